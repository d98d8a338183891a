player-you = Du
player-robin = Mia
player-alex = Ben
player-kit = Lina
player-jo = Finn
player-pip = Emma
player-lou = Ida
player-sam = Tom
player-max = Paul

game-old-maid = Alte Jungfer
game-scabby-queen = Struppige Dame
game-baba-nuki = Baba-nuki
game-jiji-nuki = Jiji-nuki
game-pouilleux = Pouilleux
game-schwarzer-peter = Schwarzer Peter
game-papaz-kacti = Papaz Kaçtı
game-lucky-queen = Glücksdame
game-short-game = Kurzes Spiel
game-la-mona = La Mona
game-mico = Mico
game-chou-gui-pai = { "Chou Gui Pai" }

odd-name-old-maid =
    { $case ->
        [weak-dat] Alten Jungfer
       *[plain] Alte Jungfer
    }
    .gender = feminine
odd-name-scabby-queen =
    { $case ->
        [weak-dat] Struppigen Dame
       *[plain] Struppige Dame
    }
    .gender = feminine
odd-name-baba-nuki = Baba
    .gender = feminine
odd-name-jiji-nuki = Jiji
    .gender = masculine
odd-name-pouilleux = Pouilleux
    .gender = masculine
odd-name-schwarzer-peter =
    { $case ->
        [weak] Schwarze Peter
        [weak-acc] Schwarzen Peter
        [weak-dat] Schwarzen Peter
       *[plain] Schwarzer Peter
    }
    .gender = masculine
odd-name-papaz-kacti = Papaz
    .gender = masculine
odd-name-lucky-queen = Glücksdame
    .gender = feminine
odd-name-la-mona = Mona
    .gender = feminine
odd-name-mico =
    { $case ->
        [weak-acc] Affen
        [weak-dat] Affen
       *[plain] Affe
    }
    .gender = masculine
odd-name-chou-gui-pai = Geisterkarte
    .gender = feminine

side-left = links
side-right = rechts
turns-clockwise = im Uhrzeigersinn
turns-anticlockwise = gegen den Uhrzeigersinn

seat =
    { $place ->
        [1] die erste Person
        [2] die zweite Person
        [3] die dritte Person
        [4] die vierte Person
        [5] die fünfte Person
        [6] die sechste Person
        [7] die siebte Person
       *[dealer] der Geber
    }
    .short =
        { $place ->
            [1] Erste
            [2] Zweite
            [3] Dritte
            [4] Vierte
            [5] Fünfte
            [6] Sechste
            [7] Siebte
           *[dealer] Geber
        }
