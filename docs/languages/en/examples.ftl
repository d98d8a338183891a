### Captions under pictures of cards.

example-a-pair =
    .caption =
        { $pair_by ->
            [partners] These two belong together.
            [alike] These two are the same.
            [colour] Same rank and same colour.
           *[rank] Same rank. Suit and colour do not matter.
        }
example-not-a-pair =
    .caption =
        { $own_pack ->
            [yes] These two do not match.
           *[no]
                { $by_colour ->
                    [yes] Both rank and colour must match.
                   *[no] Different ranks never pair.
                }
        }
example-colours =
    .caption =
        { $by_colour ->
            [yes] Same rank, but one is red and one is black.
           *[no] A red card and a black card pair like any others.
        }
example-king-and-queen =
    .caption = A king and a queen are different ranks.
example-three-of-a-kind =
    .caption = Of three of a kind, any two go down and one stays.
example-four-of-a-kind =
    .caption = Four of a kind are two pairs.
example-three-odd =
    .caption = Any two { CASE($odd_kind, "many") } pair. The one left over is { $odd_name }.
example-lone-odd =
    .caption =
        { $odd_group ->
            [named] { CAP($odd_kind) } has no partner.
           *[other] { CAP($odd_kind) } has no partner. It is { $odd_name }.
        }
example-opening-hand =
    .caption = Look through your whole hand for pairs.
example-draw-pairs =
    .caption = A draw that pairs.
example-draw-stays =
    .caption = A draw that does not pair.
example-paired-out =
    .caption = Out by making a pair.
# The reader takes another player's only card.
example-taken-out =
    .caption = Out because the last card is taken.
example-skip =
    .caption = An empty seat is skipped.
example-straight-face =
    .caption =
        { $secret ->
            [yes] If you work out which card is odd, do not stare at it. A grin or a groan tells everyone.
           *[no] A grin or a groan tells everyone that you hold { $odd_kind }. Look the same whatever you draw.
        }
