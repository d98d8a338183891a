working-show = Hesabı göster
working-imagine = Buradan başlayan ve şansın eşit dağıldığı { $games } oyun düşün.
working-way = { $games } oyundan { $count } tanesi böyle gider.
working-pairs =
    { $paired ->
        [yes] Bir çift açılır.
       *[no] Çift olmaz.
    }
working-kept =
    { $sure ->
        [none] { CAP($odd_name) } hiçbirinde sende kalmaz.
        [all] { CAP($odd_name) } her seferinde sende kalır.
       *[some]
            { $about ->
                [yes] { CAP($odd_name) } bunların yaklaşık { $count } tanesinde sende kalır.
               *[no] { CAP($odd_name) } bunların { $count } tanesinde sende kalır.
            }
    }
working-total =
    { $about ->
        [yes] Toplamda { $odd_name }, { $games } oyunun yaklaşık { $count } tanesinde sende kalır.
       *[no] Toplamda { $odd_name }, { $games } oyunun { $count } tanesinde sende kalır.
    }
working-again =
    { $swapped ->
        [yes] Bir döngü! Bu, okun gösterdiği konum. Ama şimdi senin yerinde { $name } var ve senin olasılığın ona geçti.
       *[no] Bir döngü! Bu, okun gösterdiği konum. Yani olasılığın oradakiyle aynı.
    }
working-open = Sonra ne olur?
working-play = Buradan oyna
working-fractions =
    { $loop ->
        [yes] Döngüyü kesirlerle çöz
       *[no] Kesirlerle
    }
working-sum = Her çekişin olasılığını, ondan sonraki olasılığınla çarp ve topla:
working-loop = Bu konum yeniden gelebilir, yani olasılığın kendisine bağlıdır. Ona { $letter } diyelim.
working-letter = Aşağıdaki konumdaki olasılığına { $letter } diyelim.
working-swapped = İki oyuncu yer değiştirince bir olasılık, 1 eksi öteki olur. Çünkü { $odd_name } ikisinden birinde kalır.
working-equations = Oyun döngüden çıkana ya da başa dönene kadar çekişleri izle:
working-solve = Çözüm:
working-tangled = Buradan o kadar çok döngü çıkıyor ki denklemler izlenemeyecek kadar çok. Bilgisayar hepsini çözdü, yani bu sayılar kesindir.
working-secret = Hesap bütün elleri gösterir. Önce soruyu yanıtla ya da sonuna kadar oyna.
working-busy = Kesin olasılıklar hesaplanıyor…
working-too-big = Bu oyun sonunda kesin hesap için çok fazla konum var.
working-fraction = { $top } bölü { $bottom }
