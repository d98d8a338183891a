progress-heading = Twoje postępy
progress-played = Rozegrane gry
progress-out =
    { $goal ->
        [keep] Wyjścia z gry
       *[avoid] Ile razy się udało
    }
progress-kept = { CAP($odd_name) } u ciebie na końcu
progress-remember = Pamiętaj moje postępy na tym urządzeniu
progress-reset = Usuń postępy
progress-about = Co jest zapisywane?
progress-state-off = Nic nie jest zapisywane. Postępy znikną, gdy opuścisz tę stronę.
progress-state-on = Twoje postępy są zapisane tylko w tej przeglądarce.
progress-state-blocked = Ta przeglądarka niczego nie zapisuje, więc postępy znikną, gdy opuścisz tę stronę.
progress-state-newer = Zapisane postępy pochodzą z nowszej wersji strony, więc zostają nietknięte.
progress-won = Wygrane gry
progress-lessons = Ukończone lekcje
progress-lost = Gry wygrane przez kogoś innego
