sheet-kicker = Kural özeti
sheet-facts = { player-range } oyuncu · { $cards } kart · { $pairs } çift
sheet-goal =
    { $goal ->
        [keep] Kartları eşleştir. Eşsiz kart kimde kalırsa o kazanır.
        [race] Kartlarını eşleştir, ilk sen bitir. { sheet-goal.warning }
       *[avoid] Kartlarını eşleştir. { sheet-goal.warning }
    }
    .warning =
        { $odd_group ->
            [secret] Eşsiz kart sende kalmasın.
            [three] Son { $odd_kind } sende kalmasın.
           *[lone] { CAP($odd_kind) } sende kalmasın.
        }
sheet-set-up =
    { $setup ->
        [own] { $cards } kartın hepsini kullan.
        [secret] Jokerleri ayır. Bakmadan bir kart çıkar.
        [both] Bir joker ekle. { CAP(CASE($taken_out, "acc")) } çıkar.
        [joker] Desteye bir joker ekle.
       *[removal] Jokerleri ayır. { CAP(CASE($taken_out, "acc")) } çıkar.
    }
    Karıştır, dağıtanın { CASE($turn_side, "abl") } başlayıp hepsini dağıt.
    .heading = Hazırlık
sheet-opening =
    Bütün çiftleri yere aç: { $matching }.
    { $four_alike ->
        [yes] Üç eş karttan biri elde kalır.
       *[no] { "" }
    }
    .heading = İlk çiftler
sheet-draw = Dağıtanın { CASE($turn_side, "at") } başlar. Sıra { $direction } ilerler. { CAP(CASE($draw_side, "abl")) } kapalı bir kart çek.
    .heading = Çek
sheet-pair = Eşi sendeyse ikisini aç. Değilse sende kalır. Elini karıştır. Bir daha çekilmez.
    .heading = Eşleştir
sheet-out =
    { $goal ->
        [keep] Kartların bitti mi? Oyundan çıktın.
        [race] Kartların bitti mi? Kurtuldun. İlk bitiren ya da bitirenler kazanır.
       *[avoid] Kartların bitti mi? Kurtuldun.
    }
    Oyun sensiz sürer.
    { $pass_after_out ->
        [yes] Kendi çekişinle bitirdiysen sıradaki çekmez, kartlarını uzatır.
       *[no] { "" }
    }
    .heading = Elin bitince
sheet-end =
    { $odd_group ->
        [secret] Son karta { $odd_name } denir.
        [three]
            { GENDER($odd_name) ->
                [king] Sona tek bir { $odd_kind } kalır.
               *[other] Son karta { $odd_name } denir.
            }
        [named] Son karta { $odd_name } denir.
       *[lone]
            { GENDER($odd_name) ->
                [king] Sona { $odd_kind } kalır.
               *[other] Sona { $odd_kind }, yani { $odd_name } kalır.
            }
    }
    { $goal ->
        [keep] Kimdeyse o kazanır.
       *[avoid] Kimdeyse o kaybeder.
    }
    .heading = Son
sheet-who-draws = Kim kimden çeker?
sheet-footer = Bu oyun: { $version } Parayla oynanmaz.
sheet-print = Yazdır
sheet-download = İndir ({ $paper })
sheet-paper =
    { $paper ->
        [letter] ABD mektup
       *[a4] A4
    }
sheet-left-over =
    Birden çok kart mı arttı? Yanlış çiftleri geri al. Kart eksikse yalnızca
    { $secret ->
        [yes] çıkarılan kartın eşi sayılır.
       *[no] { $odd_kind } sayılır.
    }
sheet-scan = Tüm kurallar için kodu okut
