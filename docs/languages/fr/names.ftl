# The case "object" is for the middle of a sentence.
player-you =
    { $case ->
        [object] toi
       *[plain] Toi
    }

## Each name starts with a consonant, so that “de” never becomes “d’”.

player-robin = Léa
player-alex = Noé
player-kit = Zoé
player-jo = Sami
player-pip = Nina
player-lou = Lou
player-sam = Tom
player-max = Max

## The games, and their odd cards

game-old-maid = Vieille Fille
    .gender = feminine
game-scabby-queen = Dame galeuse
    .gender = feminine
game-baba-nuki = Baba-nuki
    .gender = masculine
game-jiji-nuki = Jiji-nuki
    .gender = masculine
game-pouilleux = Pouilleux
    .gender = masculine
game-schwarzer-peter = Pierre noir
    .gender = masculine
game-papaz-kacti = Papaz Kaçtı
    .gender = masculine
game-lucky-queen = Dame porte-bonheur
    .gender = feminine
game-short-game = Partie courte
    .gender = feminine
game-la-mona = Mona
    .gender = feminine
game-mico = Mico
    .gender = masculine
game-chou-gui-pai = { "Chou Gui Pai" }
    .gender = masculine
odd-name-old-maid = Vieille Fille
    .gender = feminine
odd-name-scabby-queen = Dame galeuse
    .gender = feminine
odd-name-baba-nuki = Baba
    .gender = masculine
odd-name-jiji-nuki = Jiji
    .gender = masculine
odd-name-pouilleux = Pouilleux
    .gender = masculine
odd-name-schwarzer-peter = Pierre noir
    .gender = masculine
odd-name-papaz-kacti = Papaz
    .gender = masculine
odd-name-lucky-queen = Dame porte-bonheur
    .gender = feminine
odd-name-la-mona = Mona
    .gender = feminine
odd-name-mico = Singe
    .gender = masculine
odd-name-chou-gui-pai = Fantôme
    .gender = masculine

## Sides and seats

side-left = gauche
side-right = droite
turns-clockwise = dans le sens des aiguilles d’une montre
turns-anticlockwise = dans le sens inverse des aiguilles d’une montre
seat =
    { $place ->
        [1] le premier joueur
        [2] le deuxième joueur
        [3] le troisième joueur
        [4] le quatrième joueur
        [5] le cinquième joueur
        [6] le sixième joueur
        [7] le septième joueur
       *[dealer] le donneur
    }
    .short =
        { $place ->
            [1] 1er
            [2] 2e
            [3] 3e
            [4] 4e
            [5] 5e
            [6] 6e
            [7] 7e
           *[dealer] Donneur
        }
