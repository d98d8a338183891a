player-you =
    { $case ->
        [low] você
       *[plain] Você
    }
player-robin = Bia
player-alex = Davi
player-kit = Lara
player-jo = João
player-pip = Nina
player-lou = Caio
player-sam = Téo
player-max = Malu

game-old-maid = Solteirona
game-scabby-queen = Dama Rabugenta
game-baba-nuki = Baba-nuki
game-jiji-nuki = Jiji-nuki
game-pouilleux = Pouilleux
game-schwarzer-peter = Schwarzer Peter
game-papaz-kacti = Papaz Kaçtı
game-lucky-queen = Dama da Sorte
game-short-game = Partida Curta
game-la-mona = La Mona
game-mico =
    { $case ->
        [bare] Mico
       *[plain] Jogo do Mico
    }
game-chou-gui-pai = { "Chou Gui Pai" }

odd-name-old-maid = Solteirona
    .gender = feminine
odd-name-scabby-queen = Dama Rabugenta
    .gender = feminine
# "Baba" alone means dribble.
odd-name-baba-nuki = Vovó Baba
    .gender = feminine
odd-name-jiji-nuki = Vovô Jiji
    .gender = masculine
odd-name-pouilleux = Pouilleux
    .gender = masculine
odd-name-schwarzer-peter = Schwarzer Peter
    .gender = masculine
odd-name-papaz-kacti = Papaz
    .gender = masculine
odd-name-lucky-queen = Dama da Sorte
    .gender = feminine
odd-name-la-mona = Mona
    .gender = feminine
odd-name-mico = Mico
    .gender = masculine
odd-name-chou-gui-pai = Fantasma
    .gender = masculine

side-left = esquerda
side-right = direita
turns-clockwise = sentido horário
turns-anticlockwise = sentido anti-horário

seat =
    { $place ->
        [1] o primeiro jogador
        [2] o segundo jogador
        [3] o terceiro jogador
        [4] o quarto jogador
        [5] o quinto jogador
        [6] o sexto jogador
        [7] o sétimo jogador
       *[dealer] quem dá as cartas
    }
    .short =
        { $place ->
            [1] Primeiro
            [2] Segundo
            [3] Terceiro
            [4] Quarto
            [5] Quinto
            [6] Sexto
            [7] Sétimo
           *[dealer] Dá cartas
        }
