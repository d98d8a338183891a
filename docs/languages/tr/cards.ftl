### A card has the cases "plain", "acc" and "gen". Typed text takes no suffix, so "kartı" carries it.
### A rank also has "many", and the forms that follow a suit: "of" (kupa kızı), "of-acc", "of-gen",
### "many-of" (kupa ve karo kızları) and "many-of-acc". After a number, a rank stays singular.
### A rank is "değer", a suit "simge", a partner "eş" and a pair "çift".

card = { $name }
card-kind = { $name }
    .gender = { GENDER($name) }
card-standard =
    { $case ->
        [acc] { $suit } { CASE($rank, "of-acc") }
        [gen] { $suit } { CASE($rank, "of-gen") }
       *[plain] { $suit } { CASE($rank, "of") }
    }
card-joker =
    { $case ->
        [acc] jokeri
        [gen] jokerin
       *[plain] joker
    }
card-odd =
    { $goal ->
        [keep]
            { $case ->
                [acc] taçlı kartı
                [gen] taçlı kartın
               *[plain] taçlı kart
            }
       *[avoid] { card-icon }
    }
card-unknown =
    { $case ->
        [acc] eşsiz kartı
        [gen] eşsiz kartın
       *[plain] eşsiz kart
    }
card-word =
    { $case ->
        [acc] kartını
        [gen] kartının
       *[plain] kartı
    }
card-text = “{ $label }” { card-word }
card-icon = { $label } { card-word }
card-picture = “{ $label }” { card-word }
cards-several =
    { $case ->
        [acc] { $suits } { CASE($rank, "many-of-acc") }
       *[plain] { $suits } { CASE($rank, "many-of") }
    }
cards-whole-rank =
    { $case ->
        [acc] bütün { CASE($rank, "many-of") }
       *[plain] bütün { CASE($rank, "many") }
    }
cards-none = sıfır kart
rank-ace =
    { $case ->
        [acc] ası
        [gen] asın
        [of] ası
        [of-acc] asını
        [of-gen] asının
        [many] aslar
        [many-of] asları
        [many-of-acc] aslarını
       *[plain] as
    }
rank-two =
    { $case ->
        [acc] ikiliyi
        [gen] ikilinin
        [of] ikilisi
        [of-acc] ikilisini
        [of-gen] ikilisinin
        [many] ikililer
        [many-of] ikilileri
        [many-of-acc] ikililerini
       *[plain] ikili
    }
rank-three =
    { $case ->
        [acc] üçlüyü
        [gen] üçlünün
        [of] üçlüsü
        [of-acc] üçlüsünü
        [of-gen] üçlüsünün
        [many] üçlüler
        [many-of] üçlüleri
        [many-of-acc] üçlülerini
       *[plain] üçlü
    }
rank-four =
    { $case ->
        [acc] dörtlüyü
        [gen] dörtlünün
        [of] dörtlüsü
        [of-acc] dörtlüsünü
        [of-gen] dörtlüsünün
        [many] dörtlüler
        [many-of] dörtlüleri
        [many-of-acc] dörtlülerini
       *[plain] dörtlü
    }
rank-five =
    { $case ->
        [acc] beşliyi
        [gen] beşlinin
        [of] beşlisi
        [of-acc] beşlisini
        [of-gen] beşlisinin
        [many] beşliler
        [many-of] beşlileri
        [many-of-acc] beşlilerini
       *[plain] beşli
    }
rank-six =
    { $case ->
        [acc] altılıyı
        [gen] altılının
        [of] altılısı
        [of-acc] altılısını
        [of-gen] altılısının
        [many] altılılar
        [many-of] altılıları
        [many-of-acc] altılılarını
       *[plain] altılı
    }
rank-seven =
    { $case ->
        [acc] yediliyi
        [gen] yedilinin
        [of] yedilisi
        [of-acc] yedilisini
        [of-gen] yedilisinin
        [many] yedililer
        [many-of] yedilileri
        [many-of-acc] yedililerini
       *[plain] yedili
    }
rank-eight =
    { $case ->
        [acc] sekizliyi
        [gen] sekizlinin
        [of] sekizlisi
        [of-acc] sekizlisini
        [of-gen] sekizlisinin
        [many] sekizliler
        [many-of] sekizlileri
        [many-of-acc] sekizlilerini
       *[plain] sekizli
    }
rank-nine =
    { $case ->
        [acc] dokuzluyu
        [gen] dokuzlunun
        [of] dokuzlusu
        [of-acc] dokuzlusunu
        [of-gen] dokuzlusunun
        [many] dokuzlular
        [many-of] dokuzluları
        [many-of-acc] dokuzlularını
       *[plain] dokuzlu
    }
rank-ten =
    { $case ->
        [acc] onluyu
        [gen] onlunun
        [of] onlusu
        [of-acc] onlusunu
        [of-gen] onlusunun
        [many] onlular
        [many-of] onluları
        [many-of-acc] onlularını
       *[plain] onlu
    }
rank-jack =
    { $case ->
        [acc] valeyi
        [gen] valenin
        [of] valesi
        [of-acc] valesini
        [of-gen] valesinin
        [many] valeler
        [many-of] valeleri
        [many-of-acc] valelerini
       *[plain] vale
    }
rank-queen =
    { $case ->
        [acc] kızı
        [gen] kızın
        [of] kızı
        [of-acc] kızını
        [of-gen] kızının
        [many] kızlar
        [many-of] kızları
        [many-of-acc] kızlarını
       *[plain] kız
    }
rank-king =
    { $case ->
        [acc] papazı
        [gen] papazın
        [of] papazı
        [of-acc] papazını
        [of-gen] papazının
        [many] papazlar
        [many-of] papazları
        [many-of-acc] papazlarını
       *[plain] papaz
    }
suit-spades = maça
suit-hearts = kupa
suit-clubs = sinek
suit-diamonds = karo
cards-low =
    { $case ->
        [acc] 2–{ $highest } arası kartları
       *[plain] 2–{ $highest } arası kartlar
    }
cards-unseen =
    { $case ->
        [acc] kapalı bir kartı
       *[plain] kapalı bir kart
    }
