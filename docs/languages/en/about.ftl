### The sources of the rules, and what this version chooses. A source reads “title: supports.”

source-britannica =
    .title = “Old Maid”, Encyclopædia Britannica, 1911
    .supports = the classic game, with every card dealt, pairs put down, and the dealer offering first
source-baba-nuki =
    .title = Baba-nuki, Japanese Wikipedia
    .supports = the Japanese game, and missing a draw when your neighbour has just gone out
source-pouilleux =
    .title = Pouilleux, French Wikipedia
    .supports = the French game, with its stricter pairs and its way of drawing
source-papaz-kacti =
    .title = How to play King Escaped, İskambilci
    .supports = the Turkish game, Papaz Kaçtı
source-czarny-piotrus =
    .title = Czarny Piotruś, Kura Domowa (in Polish)
    .supports = the Polish game, with a picture pack and one odd card
source-mathematics =
    .title = The mathematics of Baba-nuki (in Japanese)
    .supports = a formula for two players, which our odds agree with
choice-pack =
    { $setup ->
        [own] The pack has { $pairs } pairs and one odd card.
        [secret] One card comes out unseen at each deal.
        [joker] A joker is the odd card.
       *[removal] The pack is without { $taken_out }.
    }
    A pair is { $matching }.
choice-turns = The player on the dealer’s { $turn_side } starts, turns go { $direction }, and you draw from your { $draw_side }.
choice-after-out =
    { $pass_after_out ->
        [yes] When a draw takes you out, the next player offers their hand instead of drawing.
       *[no] When someone goes out, the next player with cards draws as usual.
    }
choice-result =
    { $goal ->
        [keep] Whoever holds the last card wins. There are no points and no forfeits.
        [race] The first player out wins, and whoever holds the last card loses. There are no points and no forfeits.
       *[avoid] Whoever holds the last card loses. There are no points and no forfeits.
    }
