progress-heading = İlerlemen
progress-played = Oynadığın oyun
progress-out =
    { $goal ->
        [keep] Elini bitirdiğin oyun
       *[avoid] Kurtulduğun oyun
    }
progress-kept = Elinde { $odd_name } kalan oyun
progress-remember = İlerlememi bu cihazda hatırla
progress-reset = İlerlemeyi sıfırla
progress-about = Neler saklanır?
progress-state-off = Hiçbir şey saklanmıyor. Bu sayfadan çıkınca ilerlemen silinir.
progress-state-on = İlerlemen yalnız bu tarayıcıda saklanıyor.
progress-state-blocked = Bu tarayıcı hiçbir şey saklamıyor. Bu sayfadan çıkınca ilerlemen silinir.
progress-state-newer = Kayıtlı ilerlemen bu sitenin daha yeni bir sürümünden geliyor, bu yüzden ona dokunulmadı.
progress-won = Kazandığın oyun
progress-lessons = Bitirdiğin ders
progress-lost = Başkasının kazandığı oyun
