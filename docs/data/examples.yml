- id: a-pair
  hand: a a
  caption:
    two-faces: These two belong together.
    own-pack: These two are the same.
    by-colour: Same rank and same colour.
    else: Same rank. Suit and colour do not matter.

- id: not-a-pair
  hand: a b
  caption:
    own-pack: These two do not match.
    by-colour: Both rank and colour must match.
    else: Different ranks never pair.

- id: colours
  when: standard-pack
  hand: 7H 7S
  caption:
    by-colour: Same rank, but one is red and one is black.
    else: A red card and a black card pair like any others.

- id: king-and-queen
  when: standard-pack
  hand: KS QS
  caption: A king and a queen are different ranks.

- id: three-of-a-kind
  when: four-alike
  hand: a a a
  caption: Of three of a kind, any two go down and one stays.

- id: four-of-a-kind
  when: four-alike
  hand: a a a a
  caption: Four of a kind are two pairs.

- id: three-odd
  when: three-odd
  hand: odd odd odd
  caption: Any two {odd_kinds} pair. The one left over is the {odd_name}.

- id: lone-odd
  when: lone-odd
  hand: odd
  caption: The {odd_kind} has no partner. It is the {odd_name}.

- id: opening-hand
  hand: a b a c b
  caption: Look through your whole hand for pairs.

- id: draw-pairs
  must: [everyone-in, a-choice, not you-hold-one-card]
  shows: [first, pairs, goes-on]
  caption: A draw that pairs.

- id: draw-stays
  must: [everyone-in, a-choice]
  shows: [first, stays]
  caption: A draw that does not pair.

- id: paired-out
  must: [everyone-in, a-choice]
  shows: [first, drawer-out, goes-on]
  caption: Out by making a pair.

- id: taken-out
  must: [everyone-in, not you-hold-one-card]
  shows: [first, source-out, goes-on]
  caption: Out because your last card is taken.

- id: skip
  must: [neighbour-empty]
  shows: [first, skips, goes-on]
  caption: An empty seat is skipped.

- id: straight-face
  hand: a odd b
  caption:
    secret: If you work out which card is odd, do not stare at it. A grin or a groan tells everyone.
    else: A grin or a groan tells everyone that you hold the {odd_kind}. Look the same whatever you draw.
