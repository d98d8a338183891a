### The parts of the rules page.


## Each of these words stands under a large number: "page-player-range", $cards, $pairs and $minutes.

page-player-range = { player-range }
page-players = players
page-cards = cards
page-pairs = pairs
page-minutes = minutes

## Buttons, figures and examples

page-go-rules = Read the rules
page-go-endings = Try endings
page-go-sheet = Print the sheet
page-players-heading = Players
page-cards-each = Cards each
# Under a diagram of three players round a table.
page-who-draws = Cards move the way the arrows point.
page-who-draws-step =
    { $you ->
        [yes] You draw from { $source }.
       *[no]
            { $from_you ->
                [yes] { $name } draws from you.
               *[no] { $name } draws from { $source }.
            }
    }
page-a-pair = A pair
page-not-a-pair = Not a pair
# Under $count cards of a hand that have no partner, and so are not put down.
page-stays =
    { $count ->
        [one] Stays
       *[other] Stay
    }
# Headings for the hands before a draw and after it.
page-before = Before
page-after = After
# Above a family's own extra rules.
page-house-rules = Our house rules

## Sources

page-choices = No one source has the whole of this version. These are its choices:
page-sources = Sources
# Follows a source's linked title, with no space between.
page-source-supports = : { $supports }.
page-reviewed = Last reviewed on { $date }.

## Facts that any message can quote

# The fact $title. $pack_title is the title of a teacher's pack.
site-title =
    { $titled_pack ->
        [yes] How to play { $game }: { $pack_title }
       *[no] How to play { $game }
    }
# The fact $matching, as in “A pair is two cards of the same rank”.
# In a teacher's pack, two cards are either "alike" or "partners", such as “7 × 8” and “56”.
site-matching =
    { $pair_by ->
        [partners] two cards that belong together
        [alike] two cards that look the same
        [colour] two cards of the same rank and colour
       *[rank] two cards of the same rank
    }
# The fact $version: the rules in two or three sentences.
site-version =
    { $setup ->
        [own]
            { $titled_pack ->
                [yes] { $game }, with the “{ $pack_title }” pack of { $cards } cards.
               *[no] { $game }, with its own pack of { $cards } cards.
            }
        [secret] { $game }, with one card taken out unseen.
        [both] { $game }, with a joker in and { $taken_out } out.
        [joker] { $game }, with a joker added.
       *[removal] { $game }, with { $taken_out } taken out.
    }
    { $pair_by ->
        [colour] Pairs match in rank and colour, and you draw from your { $draw_side }.
        [rank] Pairs match in rank, and you draw from your { $draw_side }.
       *[other] You draw from your { $draw_side }.
    }
    { $goal ->
        [keep] The last card wins.
        [race] The first player out wins.
       *[avoid] { "" }
    }
# The invisible character keeps the two numbers on one line.
player-range = { $fewest_players }–{ "\u2060" }{ $most_players }
# Heads the questions about mistakes and lost cards.
page-trouble = When something goes wrong
# A link to the questions that people ask. One or two words.
page-go-faq = Questions
# Under cards that have been lost, and under their partners, which are left out of the game.
page-missing = Missing
page-put-aside = Put aside
