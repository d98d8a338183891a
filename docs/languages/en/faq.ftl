### Questions that people ask. An .answer is Markdown, and its links keep their addresses.

faq-how-many-cards =
    .question = How many cards do you deal?
    .answer = All { $cards }, one at a time. Some players may get one card more than others, and that is fine.
faq-normal-pack =
    .question = Can you play with a normal pack of cards?
    .answer =
        { $setup ->
            [own] This version has its own pack of { $cards } cards, which you can [print](print.md). For ordinary playing cards, see the [house rules](house-rules/index.md).
            [secret] Yes. Leave out the jokers, and take one card out without looking at it. That leaves { $cards }.
            [both] Yes. Add one joker and take out { $taken_out }. That makes { $cards } cards.
            [joker] Yes. Add one joker to the { $full_pack } cards, which makes { $cards }.
           *[removal] Yes. Leave out the jokers and take out { $taken_out }. That leaves { $cards } cards.
        }
faq-colour =
    .question = Do pairs have to be the same colour?
    .answer =
        { $by_colour ->
            [yes] In this version, yes. Hearts pair with diamonds, and clubs pair with spades.
           *[no] Not in this version. Any two cards of one rank are a pair, whatever their suit or colour.
        }
faq-what-matches =
    .question = Which cards match?
    .answer =
        A pair is { $matching }.
        { $grouped_pack ->
            [yes] Some cards have several partners, and any one of them will do. { CAP($odd_kind) } has none.
           *[no] Each card has exactly one partner, except { $odd_kind }.
        }
        { $two_faces ->
            [yes] The [printed pack](print.md) comes with a list of the pairs.
           *[no] { "" }
        }
faq-three-of-a-kind =
    .question = What do you do with three or four of a kind?
    .answer =
        { $by_colour ->
            [yes] With three, the two of one colour go down and the other stays. Four are two pairs, one red and one black.
           *[no] With three, put any two down and keep the third. Four of a kind are two pairs, so they all go down.
        }
faq-which-card =
    .question = Which card is { $odd_name }?
    .answer =
        { $odd_group ->
            [secret] Nobody knows at first. It is the card left without a partner by the one that was taken out unseen.
            [three] No particular one. Any two { CASE($odd_kind, "many") } pair, and whichever is left over is { $odd_name }.
            [named] It is the only card with no partner in the pack.
           *[lone] { CAP($odd_kind) }. It is the only card with no partner in the pack.
        }
faq-who-loses =
    .question =
        { $goal ->
            [keep] Who wins?
           *[avoid] Who loses, and who wins?
        }
    .answer =
        { $goal ->
            [keep] The player left holding { $odd_name } wins. Going out first does not win, and it does not end the game.
            [race] The first player out wins. The game goes on, and the player left holding { $odd_name } loses.
           *[avoid] The player left holding { $odd_name } loses, and everyone else is safe. The first player out is not a winner, and the game goes on without them.
        }
faq-tie =
    .question = What if there is a tie for first out?
    .answer = Both share the win. It happens when a player’s last card is taken, and pairs with the drawer’s last card.
faq-two-players =
    .question = Can two people play?
    .answer = Yes. You take turns to draw from each other. Every draw makes a pair unless it is the odd card, so the game is quick.
faq-who-starts =
    .question = Who starts?
    .answer =
        { $draw_from_next ->
            [yes] The player on the dealer’s { $turn_side } goes first, and draws from the player on their own { $draw_side }. Turns then go { $direction }.
           *[no] The player on the dealer’s { $turn_side } goes first, and draws from the dealer. Turns then go { $direction }.
        }
faq-after-out =
    .question = Who draws after someone goes out?
    .answer =
        { $pass_after_out ->
            [yes] If a player goes out on their own draw, the next player offers their hand instead of drawing, and the one after them draws. Otherwise the next player with cards draws as usual.
           *[no] The next player with cards, as usual. They draw from the nearest player on their { $draw_side } who still has cards.
        }
faq-empty-from-start =
    .question = What if all my cards pair up straight away?
    .answer =
        { $goal ->
            [keep] Then you are out before the first draw, and play skips you. The deal stands.
            [race] Then you are first out, and you win before the first draw. The others play on.
           *[avoid] Then you are safe before the first draw, and play skips you. The deal stands.
        }
faq-wrong-pair =
    .question = What if someone puts down a pair by mistake?
    .answer =
        If the two cards do not match, that player takes them back and mixes their hand, and play goes on.
        Do the same if nobody notices until the end. Putting pairs down face up lets everyone check.
faq-how-long =
    .question = How long does a game take?
    .answer =
        About { $minutes } minutes for three players. That allows { $minutes_to_deal } minutes to deal and
        find the first pairs, then { $seconds_a_draw } seconds for each draw, and on average a game has
        { $mean_draws ->
            [one] one draw.
           *[other] { $mean_draws } draws.
        }
faq-does-it-matter =
    .question = Does it matter which card you take?
    .answer = No. The cards are mixed and face down, so every pick has the same chances. Your seat does matter. With three players, { $least_seat } ends with { $odd_name } in { $least_chance } of games and { $most_seat } in { $most_chance }. So move the deal on each time. [See all the odds](odds.md).
faq-young-children =
    .question = How can I make it shorter and kinder for young children?
    .answer =
        { $setup ->
            [own] Use fewer pairs, so that hands are small and the game is quick.
            [secret] Take out whole ranks, such as all the twos and threes, so that hands are small and the game is quick.
           *[removal] Take out whole ranks that you do not need for the odd card, so that hands are small and the game is quick.
        }
        Let small hands lay their cards behind a propped-up book.
        { $goal ->
            [keep] In this version the odd card wins, so nobody is left feeling bad.
           *[avoid] You can also give the odd card a nicer name, or agree that whoever holds it wins, as in [Lucky Queen](house-rules/lucky-queen.md).
        } The [short game](house-rules/short-game.md) is made for them.
faq-left-over =
    .question = What if two or more odd cards are left at the end?
    .answer =
        Check the pairs on the table. If one is wrong, its owner takes it back, and play goes on.
        If they are all right, cards are missing from the pack, and the game is over. Show the cards that are left.
        { $secret ->
            [yes] Turn over the card that was taken out. Only its partner counts.
           *[no] Only { $odd_kind } counts.
        }
        { $goal ->
            [keep] Whoever holds that card wins. If nobody does, it is a draw.
           *[avoid] Whoever holds that card loses. If nobody does, nobody loses.
        }
        The next answer mends the pack.
faq-missing-cards =
    .question = Can we play if cards are missing from the pack?
    .answer =
        Yes, however many are lost. Sort the cards that you have into pairs.
        { $secret ->
            [yes] Put aside every card that is left with no partner. Then shuffle, and take one card out unseen as usual.
           *[no] Of the cards left with no partner, keep just one, and put the others aside. That one is your odd card, so keep { $odd_kind } if you can. If every card has a partner, put any one card aside.
        }
faq-bought-pack =
    .question = How do you play with a shop-bought picture pack?
    .answer = It comes with its own odd card, so take out only the instructions and any blank cards. Two matching pictures are a pair. Deal all the cards, however many there are, and play as usual.
faq-wrong-player =
    .question = What if someone draws from the wrong player, or out of turn?
    .answer = If they have not looked at the card, they give it back. The player whose turn it is then draws from their { $draw_side }. If they have looked, the draw stands, and any pair goes down. Carry on with whoever was next. No card is lost, so the game still ends with one odd card.
faq-card-seen =
    .question = What if a card is dropped, or seen by accident?
    .answer = Its owner takes it back, and mixes their hand under the table. Then play goes on. Nobody can find a card in a mixed hand, so seeing it was no help.
# $most_held is the biggest hand that can have no pair in it.
faq-huge-hand =
    .question = What if one player has a huge hand, with too many cards to hold?
    .answer = Look through it for missed pairs, which can go down at any time. A hand of more than { $most_held } always has one. Otherwise it is just the luck of the deal, so play on: a big hand pairs more often, and soon shrinks. The cards can lie behind a propped-up book, and go face down in a row for the draw.
