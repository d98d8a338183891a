### The players, the games and the sides of the table. Like cards, each takes a $case and may have a .gender.

# The label on the reader's own seat. Sentences about the reader choose by $you instead.
player-you = You

## The computer players. Sam is at every table. Keep the names short.

player-robin = Robin
player-alex = Alex
player-kit = Kit
player-jo = Jo
player-pip = Pip
player-lou = Lou
player-sam = Sam
# Takes the reader's seat in the narrated deal.
player-max = Max

## The fact $game, for each preset

game-old-maid = Old Maid
game-scabby-queen = Scabby Queen
game-baba-nuki = Baba-nuki
game-jiji-nuki = Jiji-nuki
game-pouilleux = Pouilleux
game-schwarzer-peter = Schwarzer Peter
game-papaz-kacti = Papaz Kaçtı
game-lucky-queen = Lucky Queen
game-short-game = Short Game
game-la-mona = La Mona
game-mico = Mico
game-chou-gui-pai = Chou Gui Pai

## What each preset calls its odd card, without an article

odd-name-old-maid = Old Maid
odd-name-scabby-queen = Scabby Queen
odd-name-baba-nuki = Baba
odd-name-jiji-nuki = Jiji
odd-name-pouilleux = Pouilleux
odd-name-schwarzer-peter = Schwarzer Peter
odd-name-papaz-kacti = Papaz
odd-name-lucky-queen = Lucky Queen
odd-name-short-game = { odd-name-old-maid }
odd-name-la-mona = Mona
odd-name-mico = Monkey
odd-name-chou-gui-pai = Ghost Card

## The facts $turn_side and $draw_side, as in “the player on your left”, and $direction

side-left = left
side-right = right
turns-clockwise = clockwise
turns-anticlockwise = anticlockwise

## Places in the order of play

# The dealer plays last. The .short form labels a bar in a chart.
seat =
    { $place ->
        [1] the first player
        [2] the second player
        [3] the third player
        [4] the fourth player
        [5] the fifth player
        [6] the sixth player
        [7] the seventh player
       *[dealer] the dealer
    }
    .short =
        { $place ->
            [1] First
            [2] Second
            [3] Third
            [4] Fourth
            [5] Fifth
            [6] Sixth
            [7] Seventh
           *[dealer] Dealer
        }
