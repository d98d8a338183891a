page-player-range = { player-range }
page-players = graczy
page-cards =
    { $cards ->
        [few] karty
       *[many] kart
    }
page-pairs =
    { $pairs ->
        [few] pary
       *[many] par
    }
page-minutes =
    { $minutes ->
        [one] minuta
        [few] minuty
       *[many] minut
    }
page-go-rules = Poznaj zasady
page-go-endings = Zagraj końcówki
page-go-sheet = Wydrukuj ściągę
page-players-heading = Gracze
page-cards-each = Kart na osobę
page-who-draws = Karty wędrują tak, jak pokazują strzałki.
page-who-draws-step =
    { $you ->
        [yes] Ty ciągniesz od { CASE($source, "gen") }.
       *[no]
            { $from_you ->
                [yes] { $name } ciągnie od ciebie.
               *[no] { $name } ciągnie od { CASE($source, "gen") }.
            }
    }
page-a-pair = Para
page-not-a-pair = To nie para
page-stays =
    { $count ->
        [one] Zostaje
       *[other] Zostają
    }
page-before = Przed
page-after = Po
page-house-rules = Nasze domowe zasady
page-choices = Żadne źródło nie opisuje tej wersji w całości. Oto przyjęte w niej zasady:
page-sources = Źródła
page-source-supports = : { $supports }.
page-reviewed = Ostatnio sprawdzono: { $date } r.
site-title =
    { $titled_pack ->
        [yes] Jak grać w { game-acc }: { $pack_title }
       *[no] { $game }: zasady gry
    }
site-matching =
    { $pair_by ->
        [partners] dwie karty, które do siebie pasują
        [alike] dwie takie same karty
        [colour] dwie karty tej samej wartości i barwy
       *[rank] dwie karty tej samej wartości
    }
site-version =
    { $setup ->
        [own]
            { $titled_pack ->
                [yes] { $game } z talią „{ $pack_title }” ({ counted-cards }).
               *[no] { $game } z własną talią ({ counted-cards }).
            }
        [secret] { $game }. Z talii wyjmuje się w ciemno jedną kartę.
        [both] { $game }. Dodaje się jokera, a wyjmuje { CASE($taken_out, "acc") }.
        [joker] { $game }. Do talii dodaje się jokera.
       *[removal] { $game }. Z talii wyjmuje się { CASE($taken_out, "acc") }.
    } { $pair_by ->
        [colour] W parze liczą się wartość i barwa, a ciągniesz od gracza po { $draw_side }.
        [rank] W parze liczy się wartość, a ciągniesz od gracza po { $draw_side }.
       *[other] Ciągniesz od gracza po { $draw_side }.
    } { $goal ->
        [keep] Ostatnia karta wygrywa.
        [race] Kto pierwszy pozbędzie się kart, wygrywa.
       *[avoid] { "" }
    }
player-range = { $fewest_players }–{ "\u2060" }{ $most_players }
page-trouble = Gdy coś pójdzie nie tak
page-go-faq = Pytania
page-missing = Zgubione
page-put-aside = Odłóż
