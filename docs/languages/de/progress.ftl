progress-heading = Dein Fortschritt
progress-played = Spiele gespielt
progress-out =
    { $goal ->
        [keep] Fertig geworden
       *[avoid] In Sicherheit
    }
progress-kept = { CAP(CASE($odd_name, "acc")) } behalten
progress-remember = Fortschritt auf diesem Gerät merken
progress-reset = Fortschritt löschen
progress-about = Was wird gespeichert?
progress-state-off = Nichts wird gespeichert. Dein Fortschritt bleibt, bis du die Seite verlässt.
progress-state-on = Dein Fortschritt ist nur in diesem Browser gespeichert.
progress-state-blocked = Dieser Browser speichert nichts. Dein Fortschritt bleibt, bis du die Seite verlässt.
progress-state-newer = Dein gespeicherter Fortschritt stammt von einer neueren Version dieser Seite. Er bleibt, wie er ist.
progress-won = Spiele gewonnen
progress-lessons = Übungen geschafft
progress-lost = Spiele, die jemand anderes gewonnen hat
