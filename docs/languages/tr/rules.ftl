page-player-range = { player-range }
page-players = oyuncu
page-cards = kart
page-pairs = çift
page-minutes = dakika
page-go-rules = Kuralları oku
page-go-endings = Oyun sonlarını dene
page-go-sheet = Özeti yazdır
page-players-heading = Oyuncular
page-cards-each = Kişi başı kart
page-who-draws = Kartlar okların yönünde el değiştirir.
page-who-draws-step =
    { $you ->
        [yes] Sen { CASE($source, "abl") } çekersin.
       *[no]
            { $from_you ->
                [yes] { $name } senden çeker.
               *[no] { $name }, { CASE($source, "abl") } çeker.
            }
    }
page-a-pair = Çift
page-not-a-pair = Çift değil
page-stays = Elde kalır
page-before = Önce
page-after = Sonra
page-house-rules = Bizim kurallarımız
page-choices = Bu kuralların hepsi tek bir kaynakta yer almaz. Burada şunlar seçildi:
page-sources = Kaynaklar
page-source-supports = : { $supports }.
page-reviewed = Son gözden geçirme: { $date }.
site-title =
    { $titled_pack ->
        [yes] { $game } nasıl oynanır: { $pack_title }
       *[no] { $game } nasıl oynanır?
    }
site-matching =
    { $pair_by ->
        [partners] birbirini tamamlayan iki kart
        [alike] birbirinin aynısı iki kart
        [colour] değeri ve rengi aynı iki kart
       *[rank] değeri aynı iki kart
    }
site-version =
    { $setup ->
        [own]
            { $titled_pack ->
                [yes] { $game }. { $cards } kartlık “{ $pack_title }” destesiyle oynanır.
               *[no] { $game }. { $cards } kartlık özel destesiyle oynanır.
            }
        [secret] { $game }. Bir kart, bakılmadan çıkarılır.
        [both] { $game }. Bir joker eklenir, { $taken_out } çıkarılır.
        [joker] { $game }. Desteye bir joker eklenir.
       *[removal] { $game }. { CAP($taken_out) } çıkarılır.
    }
    { $pair_by ->
        [colour] Değeri ve rengi aynı kartlar çift olur. Herkes { CASE($draw_side, "at") } oyuncudan çeker.
        [rank] Değeri aynı kartlar çift olur. Herkes { CASE($draw_side, "at") } oyuncudan çeker.
       *[other] Herkes { CASE($draw_side, "at") } oyuncudan çeker.
    }
    { $goal ->
        [keep] Son kart kazandırır.
        [race] Elini ilk bitiren kazanır.
       *[avoid] { "" }
    }
player-range = { $fewest_players }–{ "\u2060" }{ $most_players }
page-trouble = Bir şey ters giderse
page-go-faq = Sık sorulanlar
page-missing = Eksik
page-put-aside = Kenara
