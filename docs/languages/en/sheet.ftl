### The quick-reference sheet and the pocket card. Each has to fit on its page, so be brief.

sheet-kicker = Quick reference
sheet-facts = { player-range } players · { $cards } cards · { $pairs } pairs
sheet-goal =
    { $goal ->
        [keep] Pair off the cards. Whoever is left with the odd one wins.
        [race] Pair off your cards and be first out. { sheet-goal.warning }
       *[avoid] Pair off your cards. { sheet-goal.warning }
    }
    .warning =
        { $odd_group ->
            [secret] Do not be left with the odd one.
            [three] Do not be left with the last { CASE($odd_kind, "bare") }.
           *[lone] Do not be left with { $odd_kind }.
        }

## The six steps. Each .heading is one or two words.

sheet-set-up =
    { $setup ->
        [own] Use all { $cards } cards.
        [secret] Take out the jokers and one card, unseen.
        [both] Add one joker. Take out { $taken_out }.
        [joker] Add one joker to the pack.
       *[removal] Take out the jokers and { $taken_out }.
    }
    Shuffle, and deal every card, starting on the dealer’s { $turn_side }.
    .heading = Set up
sheet-opening =
    Put down every pair, face up: { $matching }.
    { $four_alike ->
        [yes] Of three of a kind, one stays.
       *[no] { "" }
    }
    .heading = Opening pairs
sheet-draw = The player on the dealer’s { $turn_side } starts. In turn, { $direction }, take one face-down card from your { $draw_side }.
    .heading = Draw
sheet-pair = If it pairs, put both down. If not, keep it. Mix your hand. There is no second draw.
    .heading = Pair
sheet-out =
    { $goal ->
        [keep] No cards left? You are out.
        [race] No cards left? You are safe. The first out wins, and a tie is shared.
       *[avoid] No cards left? You are safe.
    }
    Play skips you and goes on.
    { $pass_after_out ->
        [yes] If your own draw took you out, the next player offers instead of drawing.
       *[no] { "" }
    }
    .heading = Out
sheet-end =
    { $odd_group ->
        [secret] The last card is { $odd_name }.
        [three] The last { CASE($odd_kind, "bare") } is { $odd_name }.
        [named] The last card is { $odd_name }.
       *[lone] { CAP($odd_kind) } is left last: it is { $odd_name }.
    }
    { $goal ->
        [keep] Whoever holds it wins.
       *[avoid] Whoever holds it loses.
    }
    .heading = End

## Round the steps

sheet-who-draws = Who draws from whom
# $version is a whole sentence that says which rules these are.
sheet-footer = This version: { $version } No money is played for.
# A button.
sheet-print = Print
# A button. $paper is the next message.
sheet-download = Download ({ $paper })
sheet-paper =
    { $paper ->
        [letter] US Letter
       *[a4] A4
    }
sheet-left-over =
    More than one card left over? Take back any wrong pair. If a card is missing,
    { $secret ->
        [yes] only the partner of the card taken out counts.
       *[no] only { $odd_kind } counts.
    }
# Beside a QR code that leads to the site's rules page.
sheet-scan = Scan for the full rules
