icon-cat =
    { $case ->
        [gen] kota
        [acc] kota
        [many] koty
       *[plain] kot
    }
    .gender = masculine
icon-dog =
    { $case ->
        [gen] psa
        [acc] psa
        [many] psy
       *[plain] pies
    }
    .gender = masculine
icon-owl =
    { $case ->
        [gen] sowy
        [acc] sowę
        [many] sowy
       *[plain] sowa
    }
    .gender = feminine
icon-rabbit =
    { $case ->
        [gen] królika
        [acc] królika
        [many] króliki
       *[plain] królik
    }
    .gender = masculine
icon-fish =
    { $case ->
        [gen] ryby
        [acc] rybę
        [many] ryby
       *[plain] ryba
    }
    .gender = feminine
icon-turtle =
    { $case ->
        [gen] żółwia
        [acc] żółwia
        [many] żółwie
       *[plain] żółw
    }
    .gender = masculine
icon-duck =
    { $case ->
        [gen] kaczki
        [acc] kaczkę
        [many] kaczki
       *[plain] kaczka
    }
    .gender = feminine
icon-elephant =
    { $case ->
        [gen] słonia
        [acc] słonia
        [many] słonie
       *[plain] słoń
    }
    .gender = masculine
icon-penguin =
    { $case ->
        [gen] pingwina
        [acc] pingwina
        [many] pingwiny
       *[plain] pingwin
    }
    .gender = masculine
icon-butterfly =
    { $case ->
        [gen] motyla
        [acc] motyla
        [many] motyle
       *[plain] motyl
    }
    .gender = masculine
icon-bee =
    { $case ->
        [gen] pszczoły
        [acc] pszczołę
        [many] pszczoły
       *[plain] pszczoła
    }
    .gender = feminine
icon-snail =
    { $case ->
        [gen] ślimaka
        [acc] ślimaka
        [many] ślimaki
       *[plain] ślimak
    }
    .gender = masculine
icon-pig =
    { $case ->
        [gen] świnki
        [acc] świnkę
        [many] świnki
       *[plain] świnka
    }
    .gender = feminine
icon-cow =
    { $case ->
        [gen] krowy
        [acc] krowę
        [many] krowy
       *[plain] krowa
    }
    .gender = feminine
icon-ladybug =
    { $case ->
        [gen] biedronki
        [acc] biedronkę
        [many] biedronki
       *[plain] biedronka
    }
    .gender = feminine
icon-home =
    { $case ->
        [gen] domu
        [acc] dom
        [many] domy
       *[plain] dom
    }
    .gender = masculine
icon-car =
    { $case ->
        [gen] samochodu
        [acc] samochód
        [many] samochody
       *[plain] samochód
    }
    .gender = masculine
icon-bicycle =
    { $case ->
        [gen] roweru
        [acc] rower
        [many] rowery
       *[plain] rower
    }
    .gender = masculine
icon-tree =
    { $case ->
        [gen] drzewa
        [many] drzewa
       *[plain] drzewo
    }
    .gender = neuter
icon-flower =
    { $case ->
        [gen] kwiatu
        [acc] kwiat
        [many] kwiaty
       *[plain] kwiat
    }
    .gender = masculine
icon-food-apple =
    { $case ->
        [gen] jabłka
        [many] jabłka
       *[plain] jabłko
    }
    .gender = neuter
icon-star =
    { $case ->
        [gen] gwiazdy
        [acc] gwiazdę
        [many] gwiazdy
       *[plain] gwiazda
    }
    .gender = feminine
icon-umbrella =
    { $case ->
        [gen] parasola
        [acc] parasol
        [many] parasole
       *[plain] parasol
    }
    .gender = masculine
icon-ghost =
    { $case ->
        [gen] ducha
        [acc] ducha
        [many] duchy
       *[plain] duch
    }
    .gender = masculine
