# The "inside" case is for the middle of a sentence.
player-you =
    { $case ->
        [inside] tú
       *[plain] Tú
    }
player-robin = Ana
player-alex = Leo
player-kit = Sara
player-jo = Hugo
player-pip = Eva
player-lou = Luz
player-sam = Pablo
player-max = Nico
game-old-maid = La Solterona
game-scabby-queen = La Reina Gruñona
game-baba-nuki = Baba-nuki
game-jiji-nuki = Jiji-nuki
game-pouilleux = Pouilleux
game-schwarzer-peter = Schwarzer Peter
game-papaz-kacti = { "Papaz Kaçtı" }
game-lucky-queen = La Reina de la Suerte
game-short-game = Partida corta
game-la-mona = La Mona
game-mico = Mico
game-chou-gui-pai = { "Chou Gui Pai" }
odd-name-old-maid = Solterona
    .gender = feminine
odd-name-scabby-queen = Reina Gruñona
    .gender = feminine
odd-name-baba-nuki = carta Baba
    .gender = feminine
odd-name-jiji-nuki = carta Jiji
    .gender = feminine
odd-name-pouilleux = Piojoso
    .gender = masculine
odd-name-schwarzer-peter = carta Peter
    .gender = feminine
odd-name-papaz-kacti = Papaz
    .gender = masculine
odd-name-lucky-queen = Reina de la Suerte
    .gender = feminine
odd-name-la-mona = Mona
    .gender = feminine
odd-name-mico = Mico
    .gender = masculine
odd-name-chou-gui-pai = carta Fantasma
    .gender = feminine
side-left = izquierda
side-right = derecha
# The "short" case is for the sheet and for tables.
turns-clockwise =
    { $case ->
        [short] en sentido horario
       *[plain] en el sentido de las agujas del reloj
    }
turns-anticlockwise =
    { $case ->
        [short] en sentido antihorario
       *[plain] en sentido contrario a las agujas del reloj
    }
seat =
    { $place ->
        [1] el primer jugador
        [2] el segundo jugador
        [3] el tercer jugador
        [4] el cuarto jugador
        [5] el quinto jugador
        [6] el sexto jugador
        [7] el séptimo jugador
       *[dealer] quien reparte
    }
    .short =
        { $place ->
            [1] Primero
            [2] Segundo
            [3] Tercero
            [4] Cuarto
            [5] Quinto
            [6] Sexto
            [7] Séptimo
           *[dealer] Reparte
        }
