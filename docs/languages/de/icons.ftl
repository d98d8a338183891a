icon-cat =
    { $case ->
        [many] Katzen
       *[plain] Katze
    }
    .gender = feminine
icon-dog =
    { $case ->
        [many] Hunde
       *[plain] Hund
    }
    .gender = masculine
icon-owl =
    { $case ->
        [many] Eulen
       *[plain] Eule
    }
    .gender = feminine
icon-rabbit =
    { $case ->
        [weak-acc] Hasen
        [weak-dat] Hasen
        [many] Hasen
       *[plain] Hase
    }
    .gender = masculine
icon-fish =
    { $case ->
        [many] Fische
       *[plain] Fisch
    }
    .gender = masculine
icon-turtle =
    { $case ->
        [many] Schildkröten
       *[plain] Schildkröte
    }
    .gender = feminine
icon-duck =
    { $case ->
        [many] Enten
       *[plain] Ente
    }
    .gender = feminine
icon-elephant =
    { $case ->
        [weak-acc] Elefanten
        [weak-dat] Elefanten
        [many] Elefanten
       *[plain] Elefant
    }
    .gender = masculine
icon-penguin =
    { $case ->
        [many] Pinguine
       *[plain] Pinguin
    }
    .gender = masculine
icon-butterfly =
    { $case ->
        [many] Schmetterlinge
       *[plain] Schmetterling
    }
    .gender = masculine
icon-bee =
    { $case ->
        [many] Bienen
       *[plain] Biene
    }
    .gender = feminine
icon-snail =
    { $case ->
        [many] Schnecken
       *[plain] Schnecke
    }
    .gender = feminine
icon-pig =
    { $case ->
        [many] Schweine
       *[plain] Schwein
    }
    .gender = neuter
icon-cow =
    { $case ->
        [many] Kühe
       *[plain] Kuh
    }
    .gender = feminine
icon-ladybug =
    { $case ->
        [many] Marienkäfer
       *[plain] Marienkäfer
    }
    .gender = masculine
icon-home =
    { $case ->
        [many] Häuser
       *[plain] Haus
    }
    .gender = neuter
icon-car =
    { $case ->
        [many] Autos
       *[plain] Auto
    }
    .gender = neuter
icon-bicycle =
    { $case ->
        [many] Fahrräder
       *[plain] Fahrrad
    }
    .gender = neuter
icon-tree =
    { $case ->
        [many] Bäume
       *[plain] Baum
    }
    .gender = masculine
icon-flower =
    { $case ->
        [many] Blumen
       *[plain] Blume
    }
    .gender = feminine
icon-food-apple =
    { $case ->
        [many] Äpfel
       *[plain] Apfel
    }
    .gender = masculine
icon-star =
    { $case ->
        [many] Sterne
       *[plain] Stern
    }
    .gender = masculine
icon-umbrella =
    { $case ->
        [many] Schirme
       *[plain] Schirm
    }
    .gender = masculine
icon-ghost =
    { $case ->
        [many] Gespenster
       *[plain] Gespenst
    }
    .gender = neuter
