source-britannica =
    .title = „Stara panna”, Encyclopædia Britannica, 1911 (po angielsku)
    .supports = klasyczna gra, w której rozdaje się wszystkie karty, wykłada pary, a pierwszą kartę ciągnie od rozdającego
source-baba-nuki =
    .title = Baba-nuki, japońska Wikipedia
    .supports = gra japońska i utrata ruchu, gdy sąsiad właśnie wyszedł z gry
source-pouilleux =
    .title = Pouilleux, francuska Wikipedia
    .supports = gra francuska, jej surowsze zasady par i sposób ciągnięcia
source-papaz-kacti =
    .title = Jak grać w „Król uciekł”, İskambilci (po angielsku)
    .supports = turecka gra Papaz Kaçtı
source-czarny-piotrus =
    .title = Czarny Piotruś, Kura Domowa
    .supports = gra talią z obrazkami i jedną kartą bez pary
source-mathematics =
    .title = Matematyka gry Baba-nuki (po japońsku)
    .supports = wzór dla dwóch graczy, z którym zgadzają się nasze obliczenia
choice-pack =
    { $setup ->
        [own] Talia ma { counted-pairs } i jedną kartę bez pary.
        [secret] Przed każdym rozdaniem wyjmuje się w ciemno jedną kartę.
        [joker] Kartą bez pary jest joker.
       *[removal] Z talii wyjmuje się { CASE($taken_out, "acc") }.
    } Para to { $matching }.
choice-turns = Zaczyna gracz po { $turn_side } ręce rozdającego, gra toczy się { $direction }, a ciągniesz od gracza po swojej { $draw_side } stronie.
choice-after-out =
    { $pass_after_out ->
        [yes] Gdy wychodzisz z gry w swoim ruchu, następny gracz nie ciągnie, tylko podsuwa swoje karty.
       *[no] Gdy ktoś wyjdzie z gry, jak zwykle ciągnie następny gracz, który ma karty.
    }
choice-result =
    { $goal ->
        [keep] Komu zostanie ostatnia karta, ten wygrywa.
        [race] Kto pierwszy pozbędzie się kart, wygrywa, a komu zostanie ostatnia, przegrywa.
       *[avoid] Komu zostanie ostatnia karta, ten przegrywa.
    } Nie ma punktów ani kar.
