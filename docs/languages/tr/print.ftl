print-sheet = Kural özeti
    .about = Bütün oyun tek sayfada. Masanın ortasına koymak için.
print-pocket = Cep kuralları
    .about = Kutuya sığan bir kart üzerinde kurallar. Bir sayfada birkaç tane var.
print-cards = Kart destesi
    .about =
        { $cards } kartın hepsi, kesilmeye hazır. En iyisi kalın kâğıttır.
        { $secret ->
            [yes] Her oyunda bir kart çıkarıldığı için bir kart da fazladan var.
           *[no] { "" }
        }
        { $two_faces ->
            [yes] En sonda, eşleri kontrol etmek için çiftlerin listesi var.
           *[no] { "" }
        }
    .backs = Arkası desenli kart destesi
    .dense = Arkası koyu desenli kart destesi
print-card-size = Her kart { $width } × { $height } mm, yani iskambil kartı boyunda.
print-worksheet = Çalışma kâğıdı
    .about = Kalemle çözülecek sorular ve oyun sonları. Cevaplar ayrı sayfada.
print-download = { $name }, { $paper }
print-backs-download = { $name }, arkası desenli, { $paper }
print-with-dense-backs = Arkası koyu desenli (ince kâğıtta ön yüz belli olmasın diye):
print-dense-download = { $name }, arkası koyu desenli, { $paper }
print-preview = İlk sayfa: { $name }
print-document = { $name }: { $title }
print-file = { $game } - { $name } ({ $paper })
print-no-pdfs = Sitenin bu kopyasında PDF dosyaları yok. Kural özeti yine de tarayıcıdan yazdırılabilir.
print-cut = %100 (“gerçek boyut”) yazdırın, işaretlerden kesin.
print-cut-backs = Kısa kenardan çevirerek çift taraflı, %100 yazdırın. İşaretlerden kesin.
print-business = Kartvizit kâğıdına %100 (“gerçek boyut”) yazdırın.
print-business-backs = Kartvizit kâğıdına, uzun kenardan çevirerek çift taraflı, %100 yazdırın.
print-pocket-cut = %100 (“gerçek boyut”) yazdırın. Kutu darsa işaretlerin biraz içinden kesin.
print-cut-marks = Kesim işaretleri
print-back = Bir kartın arkası
print-scale = Bu çizgi { $length } mm uzunluğunda.
print-sheet-number = Yaprak { $number } / { $count }
print-index-ace = A
print-index-jack = J
print-index-queen = Q
print-index-king = K
print-copy = Deste { $number }
print-pocket-more = Bizim kurallarımız kural özetinde yazıyor.
print-pair-list = Çiftler
    .about =
        Eşleri bu listeden kontrol et.
        { $grouped_pack ->
            [yes] Aynı satırdaki herhangi iki kart çift olur.
           *[no] { "" }
        }
        { CAP(CASE($odd_kind, "gen")) } eşi yoktur.
print-pupil = Adı soyadı
print-set = Grup { $number }
print-join =
    Her kartı bir çizgiyle eşine bağla.
    { $grouped_pack ->
        [yes] Birkaç kart uyuyorsa birini seç.
       *[no] { "" }
    }
print-seating = Sıra masada senin { CASE($turn_side, "dat") } doğru ilerler.
print-how =
    { $kind ->
        [seat] Bir oyuncuyu daire içine al.
        [cards] Kartları daire içine al.
       *[choice] Bir cevabı işaretle.
    }
print-ending-pairing = Sıra sende. { CASE($source, "gen") } kartlarından, eşi sende olanları daire içine al.
print-ending-follow = Sırayla bu kartlar çekiliyor. Her birini kimin çektiğini yaz, çiftlerin üstünü çiz.
print-ending-keeper = { CAP($odd_name) } kimde kalır?
print-key = Cevap anahtarı
print-key-ending = Çift olacaklar: { $these }. Çekenler: { $drawers }. Elinde { $odd_name } kalan: { $name }.
print-chances = Olasılık çalışma kâğıdı
    .about = 11–16 yaş için: bir oyun sonunun çetelesini tut, ağacı doldur, döngüyü çöz ve örüntüyü bul. Cevap anahtarı var.
    .intro = Her oyun sonu, bir oyunun son kartlarını gösterir. Kartlar hep bakmadan çekilir. Elinde { $odd_name } kalma olasılığını, yani { working-outcome } olasılığını bulacaksın.
print-chances-tally = Bu oyun sonunu bir arkadaşınla, gerçek kartlarla { $games } kez oyna. Önce sen çekersin. { CAP($odd_name) } kimde kalıyor, çetele tut.
    .heading = Dene.
    .compare = Bütün sınıfın çetelelerini topla. Yaklaşık olasılık:
    .key = Tek bir çetele sapabilir. Sınıfın toplamı buna daha yakın olmalı.
print-chances-tree = Soldaki her kutuya o çekişin olasılığını yaz. Son çekişlerden sonraki { working-outcome } olasılığın verilmiştir. Çarpıp toplayarak sağdaki kutuları en üste kadar doldur.
    .heading = Ağacı doldur.
print-chances-loop = Senin { working-outcome } olasılığın p olsun. Çekişlerden biri, oyuncuların yeri değişmiş olarak aynı durumu geri getirir. Kutuları doldur, sonra denklemi çöz.
    .heading = Döngüyü çöz.
print-chances-pattern = İki oyuncu kaldı ve sıra sende. { CAP($odd_name) } ve senin her kartının eşi öteki oyuncuda. Tabloyu tamamla.
    .heading = Örüntüyü bul.
    .cards = Kart sayısı (n)
    .chance = Olasılık
    .same = Denk kesir
    .rule = n kart için bir kural yaz. n büyüdükçe olasılık nasıl değişir?
    .key = Payda 2(n + 2) olur. Pay, n çiftse n, tekse n + 1 olur. n büyüdükçe olasılık yarıma yaklaşır ama ona hiç ulaşmaz.
