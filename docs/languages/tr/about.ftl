source-britannica =
    .title = Britannica Ansiklopedisi’nde oyunun maddesi, 1911 (İngilizce)
    .supports = bütün kartların dağıtıldığı, çiftlerin yere açıldığı ve ilk kartın dağıtandan çekildiği klasik oyun
source-baba-nuki =
    .title = Baba-nuki, Japonca Vikipedi
    .supports = Japonya’daki oyun ve komşusu elini yeni bitiren oyuncunun o sıra çekmemesi
source-pouilleux =
    .title = Pouilleux (Pasaklı Vale), Fransızca Vikipedi
    .supports = Fransa’daki oyun, daha sıkı çift kuralı ve çekme düzeni
source-papaz-kacti =
    .title = Papaz Kaçtı nasıl oynanır, İskambilci (İngilizce)
    .supports = Türkiye’deki oyun, Papaz Kaçtı
source-czarny-piotrus =
    .title = Czarny Piotruś, Kura Domowa (Lehçe)
    .supports = resimli deste ve bir eşsiz kartla oynanan Polonya oyunu
source-mathematics =
    .title = Baba-nuki’nin matematiği (Japonca)
    .supports = iki oyuncu için, bizim olasılıklarımızla uyuşan bir formül
choice-pack =
    { $setup ->
        [own] Destede { $pairs } çift ve bir eşsiz kart vardır.
        [secret] Her oyunda bir kart bakılmadan çıkarılır.
        [joker] Eşsiz kart jokerdir.
       *[removal] Desteden { $taken_out } çıkarılır.
    }
    { CAP($matching) } çift olur.
choice-turns = Dağıtanın { CASE($turn_side, "at") } oyuncu başlar, sıra { $direction } ilerler ve herkes { CASE($draw_side, "at") } oyuncudan çeker.
choice-after-out =
    { $pass_after_out ->
        [yes] Çektiğin kartla elini bitirirsen sıradaki oyuncu çekmez, kartlarını uzatır.
       *[no] Biri elini bitirince, kartı olan sıradaki oyuncu her zamanki gibi çeker.
    }
choice-result =
    { $goal ->
        [keep] Son kart kimde kalırsa o kazanır. Puan da ceza da yoktur.
        [race] Elini ilk bitiren kazanır, son kart kimde kalırsa o kaybeder. Puan da ceza da yoktur.
       *[avoid] Son kart kimde kalırsa o kaybeder. Puan da ceza da yoktur.
    }
