### A player has the cases "plain", "gen" and "abl". A game and its odd card may be typed by an
### author, so no sentence gives them a suffix.

player-you =
    { $case ->
        [gen] senin
        [abl] senden
       *[plain] Sen
    }
player-robin =
    { $case ->
        [gen] Elif’in
        [abl] Elif’ten
       *[plain] Elif
    }
player-alex =
    { $case ->
        [gen] Mert’in
        [abl] Mert’ten
       *[plain] Mert
    }
player-kit =
    { $case ->
        [gen] Duru’nun
        [abl] Duru’dan
       *[plain] Duru
    }
player-jo =
    { $case ->
        [gen] Ali’nin
        [abl] Ali’den
       *[plain] Ali
    }
player-pip =
    { $case ->
        [gen] Naz’ın
        [abl] Naz’dan
       *[plain] Naz
    }
player-lou =
    { $case ->
        [gen] Ömer’in
        [abl] Ömer’den
       *[plain] Ömer
    }
player-sam =
    { $case ->
        [gen] Can’ın
        [abl] Can’dan
       *[plain] Can
    }
player-max =
    { $case ->
        [gen] Ayşe’nin
        [abl] Ayşe’den
       *[plain] Ayşe
    }
game-old-maid = Kız Kaçtı
game-scabby-queen = Yaramaz Kız
game-baba-nuki = Baba-nuki
game-jiji-nuki = Jiji-nuki
game-pouilleux = Pasaklı Vale
game-schwarzer-peter = Kara Peter
game-papaz-kacti = { "Papaz Kaçtı" }
game-lucky-queen = Şanslı Kız
game-short-game = Kısa Oyun
game-la-mona = La Mona
game-mico = Mico
game-chou-gui-pai = { "Chou Gui Pai" }
odd-name-old-maid = Kaçak Kız
odd-name-scabby-queen = Yaramaz Kız
odd-name-baba-nuki = Nine
odd-name-jiji-nuki = Dede
odd-name-pouilleux = Pasaklı Vale
odd-name-schwarzer-peter = Kara Peter
# The card is a papaz too. This gender lets a sentence say the word only once.
odd-name-papaz-kacti = Papaz
    .gender = king
odd-name-lucky-queen = Şanslı Kız
odd-name-la-mona = Mona
odd-name-mico = Maymun
odd-name-chou-gui-pai = Hayalet
# These forms mean both "your left" and "their left". "at" is "the one on the left".
side-left =
    { $case ->
        [at] solundaki
        [abl] solundan
        [dat] soluna
        [loc] solunda
       *[plain] sol
    }
side-right =
    { $case ->
        [at] sağındaki
        [abl] sağından
        [dat] sağına
        [loc] sağında
       *[plain] sağ
    }
turns-clockwise = saat yönünde
turns-anticlockwise = saat yönünün tersine
seat =
    { $place ->
        [1] birinci oyuncu
        [2] ikinci oyuncu
        [3] üçüncü oyuncu
        [4] dördüncü oyuncu
        [5] beşinci oyuncu
        [6] altıncı oyuncu
        [7] yedinci oyuncu
       *[dealer] dağıtan oyuncu
    }
    .short =
        { $place ->
            [1] Birinci
            [2] İkinci
            [3] Üçüncü
            [4] Dördüncü
            [5] Beşinci
            [6] Altıncı
            [7] Yedinci
           *[dealer] Dağıtan
        }
