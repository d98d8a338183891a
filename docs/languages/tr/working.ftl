# Before "olasılığın", which alone would not say of what.
working-outcome =
    { $goal ->
        [keep] kazanma
       *[avoid] kaybetme
    }
working-show = Çözümü göster
working-imagine = Buradan başlayan { $games } oyun düşün. Her kart eşit sıklıkta çekilsin.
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
        [yes] Döngü! Okun gösterdiği duruma döndük. Ama şimdi senin yerinde { $name } var, oradaki { working-outcome } olasılığın da ona geçti.
       *[no] Döngü! Okun gösterdiği duruma döndük. Yani { working-outcome } olasılığın oradakiyle aynı.
    }
working-open = Sonra ne olur?
working-play = Buradan oyna
working-fractions =
    { $loop ->
        [yes] Döngüyü kesirlerle çöz
       *[no] Kesirlerle
    }
working-sum = Her çekişin olasılığını, o çekişten sonraki { working-outcome } olasılığınla çarp ve topla:
working-loop = Bu durum tekrarlanabilir, yani { working-outcome } olasılığın yine kendisine bağlıdır. Bu olasılığa { $letter } diyelim.
working-letter = Aşağıdaki durumda { working-outcome } olasılığına { $letter } diyelim.
working-swapped = { CAP($odd_name) } iki oyuncudan birinde kalacağı için, yerler değişince olasılık 1’den çıkarılır.
working-equations = Oyun döngüden çıkana ya da başa dönene kadar çekişleri izle:
working-solve = Çözünce şunu buluruz:
working-tangled = Buradan o kadar çok döngü çıkıyor ki denklemleri tek tek izleyemeyiz. Bilgisayar hepsini çözdü, yani bu sayılar kesindir.
working-secret = Çözüm bütün elleri gösterir. Önce soruyu cevapla ya da sonuna kadar oyna.
working-busy = Kesin olasılıklar hesaplanıyor…
working-too-big = Bu oyun sonunda kesin hesap için çok fazla durum var.
working-fraction = { $top } bölü { $bottom }
