faq-how-many-cards =
    .question = Kaç kart dağıtılır?
    .answer = { $cards } kartın hepsi birer birer dağıtılır. Bazı oyunculara bir kart fazla gelebilir, bu sorun değil.
faq-normal-pack =
    .question = Normal iskambil destesiyle oynanır mı?
    .answer =
        { $setup ->
            [own] Bu oyunun { $cards } kartlık kendi destesi var, onu [yazdırabilirsin](print.md). İskambil kartlarıyla oynamak için [oyunun çeşitlerine](house-rules/index.md) bak.
            [secret] Evet. Jokerleri ayır, bir kartı da bakmadan çıkar. Geriye { $cards } kart kalır.
            [both] Evet. Bir joker ekle, { CASE($taken_out, "acc") } çıkar. Toplam { $cards } kart olur.
            [joker] Evet. { $full_pack } karta bir joker ekle. Toplam { $cards } kart olur.
           *[removal] Evet. Jokerleri ayır. { CAP(CASE($taken_out, "acc")) } çıkar. Geriye { $cards } kart kalır.
        }
faq-colour =
    .question = Çiftler aynı renkte olmak zorunda mı?
    .answer =
        { $by_colour ->
            [yes] Bu oyunda evet. Kupa karoyla, sinek de maçayla çift olur.
           *[no] Bu oyunda hayır. Simgesi ve rengi ne olursa olsun, değeri aynı iki kart çifttir.
        }
faq-what-matches =
    .question = Hangi kartlar eşleşir?
    .answer =
        { CAP($matching) } çift olur.
        { $grouped_pack ->
            [yes] Bazı kartların birkaç eşi vardır, hangisi olsa olur. { CAP(CASE($odd_kind, "gen")) } hiç eşi yoktur.
           *[no] { CAP($odd_kind) } dışında her kartın tam bir eşi vardır.
        }
        { $two_faces ->
            [yes] [Yazdırılan destenin](print.md) yanında çiftlerin listesi de vardır.
           *[no] { "" }
        }
faq-three-of-a-kind =
    .question = Aynı karttan üç ya da dört tane gelirse ne yapılır?
    .answer =
        { $by_colour ->
            [yes] Üç tane varsa aynı renkteki ikisi yere açılır, öbürü elde kalır. Dört tane, biri kırmızı biri siyah iki çift eder.
           *[no] Üç tane varsa herhangi ikisini aç, üçüncüsü elinde kalsın. Dört tane iki çift eder, hepsi yere açılır.
        }
faq-which-card =
    .question =
        { GENDER($odd_name) ->
            [king] Eşsiz kart hangisi?
           *[other] { CAP($odd_name) } hangi kart?
        }
    .answer =
        { $odd_group ->
            [secret] Başta kimse bilmez. Bakılmadan çıkarılan kart yüzünden eşsiz kalan karttır.
            [three] Belli bir kart değil. Herhangi iki { $odd_kind } çift olur, geriye kalana { $odd_name } denir.
            [named] Destede eşi olmayan tek kart odur.
           *[lone] { CAP($odd_kind) }. Destede eşi olmayan tek kart odur.
        }
faq-who-loses =
    .question =
        { $goal ->
            [keep] Kim kazanır?
           *[avoid] Kim kaybeder, kim kazanır?
        }
    .answer =
        { $goal ->
            [keep] { CAP($odd_name) } kimde kalırsa o kazanır. Elini ilk bitiren kazanmaz, oyun da bitmez.
            [race] Elini ilk bitiren kazanır. Oyun sürer ve { $odd_name } kimde kalırsa o kaybeder.
           *[avoid] { CAP($odd_name) } kimde kalırsa o kaybeder, diğer herkes kurtulur. Elini ilk bitiren kazanmış sayılmaz, oyun onsuz sürer.
        }
faq-tie =
    .question = Birincilikte beraberlik olursa ne olur?
    .answer = İkisi birlikte kazanır. Bu, birinin son kartı çekilip çekenin son kartıyla çift olunca görülür.
faq-two-players =
    .question = İki kişi oynayabilir mi?
    .answer = Evet. Sırayla birbirinizden çekersiniz. Eşsiz kart dışında çekilen her kart çift olur, bu yüzden oyun çabuk biter.
faq-who-starts =
    .question = Kim başlar?
    .answer =
        { $draw_from_next ->
            [yes] Dağıtanın { CASE($turn_side, "at") } oyuncu başlar ve kendi { CASE($draw_side, "at") } oyuncudan çeker. Sonra sıra { $direction } ilerler.
           *[no] Dağıtanın { CASE($turn_side, "at") } oyuncu başlar ve dağıtandan çeker. Sonra sıra { $direction } ilerler.
        }
faq-after-out =
    .question = Biri elini bitirince kim çeker?
    .answer =
        { $pass_after_out ->
            [yes] Bir oyuncu kendi çektiği kartla elini bitirirse sıradaki oyuncu çekmez, kartlarını uzatır. Ondan sonraki oyuncu çeker. Diğer durumlarda her zamanki gibi, kartı olan sıradaki oyuncu çeker.
           *[no] Her zamanki gibi, kartı olan sıradaki oyuncu. O da { CASE($draw_side, "dat") } doğru, kartı olan ilk oyuncudan çeker.
        }
faq-empty-from-start =
    .question = Bütün kartlarım daha baştan çift olursa ne olur?
    .answer =
        { $goal ->
            [keep] Daha kimse çekmeden oyundan çıkarsın, sıran atlanır. Kartlar yeniden dağıtılmaz.
            [race] Elini ilk sen bitirmiş olursun, daha kimse çekmeden kazanırsın. Diğerleri devam eder.
           *[avoid] Daha kimse çekmeden kurtulursun, sıran atlanır. Kartlar yeniden dağıtılmaz.
        }
faq-wrong-pair =
    .question = Biri yanlış çift açarsa ne olur?
    .answer =
        İki kart eş değilse oyuncu onları geri alır, elini karıştırır ve oyun sürer.
        Hata ancak oyunun sonunda fark edilirse de aynısını yapın. Çiftler yerde açık durursa herkes kontrol edebilir.
faq-how-long =
    .question = Bir oyun ne kadar sürer?
    .answer = Üç kişiyle yaklaşık { $minutes } dakika. Dağıtmak ve ilk çiftleri bulmak için { $minutes_to_deal } dakika, her çekiş için { $seconds_a_draw } saniye saydık. Bir oyunda ortalama { $mean_draws } kez kart çekilir.
faq-does-it-matter =
    .question = Hangi kartı çektiğim fark eder mi?
    .answer = Hayır. Kartlar karışık ve kapalıdır, hangisini çekersen çek olasılık aynıdır. Ama oturduğun yer fark eder. Üç kişilik oyunda elinde { $odd_name } kalma olasılığı { $least_seat } için { $least_chance }, { $most_seat } için { $most_chance } olur. Bu yüzden kartları sırayla dağıtın. [Bütün olasılıklara bak](odds.md).
faq-young-children =
    .question = Küçük çocuklar için oyunu nasıl daha kısa ve neşeli yaparım?
    .answer =
        { $setup ->
            [own] Daha az çift kullanın. Böylece herkese az kart düşer, oyun çabuk biter.
            [secret] Bazı değerleri, örneğin bütün ikilileri ve üçlüleri çıkarın. Böylece herkese az kart düşer, oyun çabuk biter.
           *[removal] Eşsiz kart için gerekmeyen bazı değerlerin bütün kartlarını çıkarın. Böylece herkese az kart düşer, oyun çabuk biter.
        }
        Küçükler, kartlarını dik duran bir kitabın arkasına dizebilir.
        { $goal ->
            [keep] Bu oyunda eşsiz kart kazandırır, yani kimse üzülmez.
           *[avoid] Eşsiz karta daha sevimli bir ad da verebilir ya da [Şanslı Kız](house-rules/lucky-queen.md) oyunundaki gibi “Kimde kalırsa o kazanır” diyebilirsiniz.
        } [Kısa Oyun](house-rules/short-game.md) tam küçüklere göre.
faq-left-over =
    .question = Oyunun sonunda iki ya da daha çok kart artarsa ne olur?
    .answer =
        Yerdeki çiftleri kontrol edin. Yanlış çift açan onu geri alır ve oyun sürer.
        Hepsi doğruysa destede eksik kart vardır ve oyun bitmiştir. Kalan kartları gösterin.
        { $secret ->
            [yes] Çıkarılan kartı çevirin. Yalnızca onun eşi sayılır.
           *[no] Yalnızca { $odd_kind } sayılır.
        }
        { $goal ->
            [keep] O kart kimdeyse o kazanır. Kimsede yoksa oyun berabere biter.
           *[avoid] O kart kimdeyse o kaybeder. Kimsede yoksa kaybeden olmaz.
        }
        Desteyi nasıl düzelteceğiniz bir sonraki cevapta.
faq-missing-cards =
    .question = Destede eksik kart varsa oynanır mı?
    .answer =
        Evet, kaç kart kaybolmuş olursa olsun. Kalan kartları çiftlere ayırın.
        { $secret ->
            [yes] Eşsiz kalan bütün kartları kenara koyun. Sonra karıştırın ve her zamanki gibi bir kartı bakmadan çıkarın.
           *[no] Eşsiz kalanlardan yalnızca birini tutun, ötekileri kenara koyun. Oyunun eşsiz kartı o olur, bu yüzden varsa { CASE($odd_kind, "acc") } tutun. Her kartın eşi varsa herhangi bir kartı kenara koyun.
        }
faq-bought-pack =
    .question = Hazır satılan resimli destelerle nasıl oynanır?
    .answer = Eşsiz kartı zaten içindedir. Yalnızca kural kartını ve boş kartları çıkar. Birbirine uyan iki resim bir çifttir. Kaç tane olursa olsun bütün kartları dağıt ve her zamanki gibi oyna.
faq-wrong-player =
    .question = Biri yanlış oyuncudan ya da sırası gelmeden çekerse ne olur?
    .answer = Karta bakmadıysa geri verir. Sonra sırası gelen oyuncu { CASE($draw_side, "at") } komşusundan çeker. Baktıysa çekiş geçerlidir, çift olduysa yere açılır. Sıradaki oyuncuyla devam edin. Hiçbir kart kaybolmadığı için sonda yine tek kart kalır.
faq-card-seen =
    .question = Bir kart düşerse ya da yanlışlıkla görülürse ne olur?
    .answer = Sahibi kartı geri alır ve kartlarını masanın altında karıştırır. Oyun sürer. Kartlar karışınca kimse o kartı bulamaz, yani görmek işe yaramaz.
faq-huge-hand =
    .question = Bir oyuncunun elinde çok fazla kart birikirse ne olur?
    .answer = Gözden kaçan çiftleri arayın. Bunlar her an yere açılabilir. Elde { $most_held } karttan fazlası varsa mutlaka bir çift vardır. Çift yoksa kartlar öyle denk gelmiştir, oyuna devam edin. Kartı çok olan daha sık çift yapar, kartları da çabuk azalır. Kartlar dik duran bir kitabın arkasında durabilir, çekilirken de kapalı olarak yan yana dizilir.
