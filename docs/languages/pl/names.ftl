player-you =
    { $case ->
        [gen] ciebie
        [acc] ciebie
       *[plain] Ty
    }
player-robin =
    { $case ->
        [gen] Oli
        [acc] Olę
       *[plain] Ola
    }
    .gender = feminine
player-alex =
    { $case ->
        [gen] Antka
        [acc] Antka
       *[plain] Antek
    }
    .gender = masculine
player-kit =
    { $case ->
        [gen] Ewy
        [acc] Ewę
       *[plain] Ewa
    }
    .gender = feminine
player-jo =
    { $case ->
        [gen] Janka
        [acc] Janka
       *[plain] Janek
    }
    .gender = masculine
player-pip =
    { $case ->
        [gen] Izy
        [acc] Izę
       *[plain] Iza
    }
    .gender = feminine
player-lou =
    { $case ->
        [gen] Leona
        [acc] Leona
       *[plain] Leon
    }
    .gender = masculine
player-sam =
    { $case ->
        [gen] Kuby
        [acc] Kubę
       *[plain] Kuba
    }
    .gender = masculine
player-max =
    { $case ->
        [gen] Maksa
        [acc] Maksa
       *[plain] Maks
    }
    .gender = masculine
game-old-maid =
    { $case ->
        [gen] Starej Panny
        [acc] Starą Pannę
       *[plain] Stara Panna
    }
    .gender = feminine
game-scabby-queen =
    { $case ->
        [gen] Pechowej Damy
        [acc] Pechową Damę
       *[plain] Pechowa Dama
    }
    .gender = feminine
game-baba-nuki = Baba-nuki
game-jiji-nuki = Jiji-nuki
game-pouilleux = Pouilleux
game-schwarzer-peter =
    { $case ->
        [gen] Czarnego Piotrusia
        [acc] Czarnego Piotrusia
       *[plain] Czarny Piotruś
    }
    .gender = masculine
game-papaz-kacti = { "Papaz Kaçtı" }
game-lucky-queen =
    { $case ->
        [gen] Szczęśliwej Damy
        [acc] Szczęśliwą Damę
       *[plain] Szczęśliwa Dama
    }
    .gender = feminine
game-short-game =
    { $case ->
        [gen] Krótkiej gry
        [acc] Krótką grę
       *[plain] Krótka gra
    }
    .gender = feminine
game-la-mona = La Mona
game-mico = Mico
game-chou-gui-pai = { "Chou Gui Pai" }
odd-name-old-maid =
    { $case ->
        [gen] Starej Panny
        [acc] Starą Pannę
       *[plain] Stara Panna
    }
    .gender = feminine
odd-name-scabby-queen =
    { $case ->
        [gen] Pechowej Damy
        [acc] Pechową Damę
       *[plain] Pechowa Dama
    }
    .gender = feminine
odd-name-baba-nuki =
    { $case ->
        [gen] Baby
        [acc] Babę
       *[plain] Baba
    }
    .gender = feminine
odd-name-jiji-nuki =
    { $case ->
        [gen] Dziadka
        [acc] Dziadka
       *[plain] Dziadek
    }
    .gender = masculine
odd-name-pouilleux =
    { $case ->
        [gen] Obdartusa
        [acc] Obdartusa
       *[plain] Obdartus
    }
    .gender = masculine
odd-name-schwarzer-peter =
    { $case ->
        [gen] Czarnego Piotrusia
        [acc] Czarnego Piotrusia
       *[plain] Czarny Piotruś
    }
    .gender = masculine
odd-name-papaz-kacti =
    { $case ->
        [gen] Papaza
        [acc] Papaza
       *[plain] Papaz
    }
    .gender = masculine
odd-name-lucky-queen =
    { $case ->
        [gen] Szczęśliwej Damy
        [acc] Szczęśliwą Damę
       *[plain] Szczęśliwa Dama
    }
    .gender = feminine
odd-name-la-mona =
    { $case ->
        [gen] Mony
        [acc] Monę
       *[plain] Mona
    }
    .gender = feminine
odd-name-mico =
    { $case ->
        [gen] Małpki
        [acc] Małpkę
       *[plain] Małpka
    }
    .gender = feminine
odd-name-chou-gui-pai =
    { $case ->
        [gen] Ducha
        [acc] Ducha
       *[plain] Duch
    }
    .gender = masculine
# A foreign or typed name takes no case, so this and the next put it in quotes.
game-acc =
    { GENDER($game) ->
        [plain] „{ $game }”
       *[other] { CASE($game, "acc") }
    }
odd-acc =
    { GENDER($odd_name) ->
        [plain] kartę „{ $odd_name }”
       *[other] { CASE($odd_name, "acc") }
    }
# A side always follows "po" or "z", which take the same form.
side-left = lewej
side-right = prawej
turns-clockwise = zgodnie z ruchem wskazówek zegara
turns-anticlockwise = przeciwnie do ruchu wskazówek zegara
seat =
    { $place ->
        [1] pierwszy gracz
        [2] drugi gracz
        [3] trzeci gracz
        [4] czwarty gracz
        [5] piąty gracz
        [6] szósty gracz
        [7] siódmy gracz
       *[dealer] rozdający
    }
    .short =
        { $place ->
            [1] Pierwszy
            [2] Drugi
            [3] Trzeci
            [4] Czwarty
            [5] Piąty
            [6] Szósty
            [7] Siódmy
           *[dealer] Rozdający
        }
