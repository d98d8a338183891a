sheet-kicker = Ściąga
sheet-facts = { player-range } graczy · { counted-cards } · { counted-pairs }
sheet-goal =
    { $goal ->
        [keep] Zbieraj pary. Komu zostanie karta bez pary, ten wygrywa.
        [race] Pozbądź się kart przed innymi. { sheet-goal.warning }
       *[avoid] Zbieraj pary. { sheet-goal.warning }
    }
    .warning =
        { $odd_group ->
            [secret] Nie zostań z kartą bez pary.
            [three]
                Unikaj { GENDER($odd_kind) ->
                    [masculine] ostatniego
                   *[feminine] ostatniej
                } { CASE($odd_kind, "gen") }.
           *[lone] Unikaj { CASE($odd_kind, "gen") }.
        }
sheet-set-up =
    { $setup ->
        [own] Weź całą talię ({ counted-cards }).
        [secret] Wyjmij jokery i jedną kartę w ciemno.
        [both] Dodaj jokera. Wyjmij { CASE($taken_out, "acc") }.
        [joker] Dodaj do talii jednego jokera.
       *[removal] Wyjmij jokery oraz { CASE($taken_out, "acc") }.
    } Potasuj i rozdaj wszystko, zaczynając po { $turn_side } ręce rozdającego.
    .heading = Rozdanie
sheet-opening =
    Wyłóż wszystkie pary, odkryte. Para to { $matching }. { $four_alike ->
        [yes] Z trzech takich jedna zostaje.
       *[no] { "" }
    }
    .heading = Pierwsze pary
sheet-draw = Zaczyna gracz po { $turn_side } ręce rozdającego. Po kolei, { $direction }, bierzcie w ciemno kartę od gracza po { $draw_side }.
    .heading = Ciągnięcie
sheet-pair = Jest para? Wyłóż ją. Nie ma? Zatrzymaj kartę. Pomieszaj karty. Ciągniesz tylko raz.
    .heading = Para
sheet-out =
    { $goal ->
        [keep] Nie masz kart? Wychodzisz z gry.
        [race] Nie masz kart? Nic ci nie grozi. Pierwszy bez kart wygrywa, także przy remisie.
       *[avoid] Nie masz kart? Nic ci nie grozi.
    } Reszta gra bez ciebie. { $pass_after_out ->
        [yes] Jeśli wychodzisz w swoim ruchu, następny nie ciągnie, tylko podsuwa swoje karty.
       *[no] { "" }
    }
    .heading = Bez kart
sheet-end =
    { $odd_group ->
        [secret] Ostatnia karta to { $odd_name }.
        [three]
            { GENDER($odd_kind) ->
                [masculine] Ostatni
               *[feminine] Ostatnia
            } { $odd_kind } to { $odd_name }.
        [named] Ostatnia karta to { $odd_name }.
       *[lone] Na końcu zostaje { $odd_kind }: to { $odd_name }.
    } { $goal ->
        [keep] Kto ma tę kartę, wygrywa.
       *[avoid] Kto ma tę kartę, przegrywa.
    }
    .heading = Koniec
sheet-who-draws = Kto od kogo ciągnie
sheet-footer = Ta wersja: { $version } Nie gra się na pieniądze.
sheet-print = Drukuj
sheet-download = Pobierz ({ $paper })
sheet-paper =
    { $paper ->
        [letter] format USA
       *[a4] A4
    }
sheet-left-over =
    Zostało kilka kart? Cofnij błędne pary. Jeśli brakuje karty, liczy się tylko
    { $secret ->
        [yes] ta, która pasuje do wyjętej.
       *[no] { $odd_kind }.
    }
sheet-scan = Zeskanuj, by poznać pełne zasady
