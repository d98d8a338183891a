### The cases are "plain" (nominative), "acc" and "dat", each with its article, and "zu" (zum, zur).
### "bare" has no article, and "many" is the nominative or accusative plural.
### After an article a name is asked for in "weak" (nominative), "weak-acc" or "weak-dat".
### Typed text has no gender, so it is introduced as “die Karte „…“”.

card =
    { $case ->
        [bare] { $name }
        [many]
            { GENDER($name) ->
                [plain] Karten „{ $name }“
               *[other] { $name }
            }
        [acc]
            { GENDER($name) ->
                [masculine] den { CASE($name, "weak-acc") }
                [feminine] die { CASE($name, "weak-acc") }
                [neuter] das { CASE($name, "weak-acc") }
               *[plain] die Karte „{ $name }“
            }
        [dat]
            { GENDER($name) ->
                [masculine] dem { CASE($name, "weak-dat") }
                [feminine] der { CASE($name, "weak-dat") }
                [neuter] dem { CASE($name, "weak-dat") }
               *[plain] der Karte „{ $name }“
            }
        [zu]
            { GENDER($name) ->
                [masculine] zum { CASE($name, "weak-dat") }
                [feminine] zur { CASE($name, "weak-dat") }
                [neuter] zum { CASE($name, "weak-dat") }
               *[plain] zur Karte „{ $name }“
            }
       *[plain]
            { GENDER($name) ->
                [masculine] der { CASE($name, "weak") }
                [feminine] die { CASE($name, "weak") }
                [neuter] das { CASE($name, "weak") }
               *[plain] die Karte „{ $name }“
            }
    }
card-kind =
    { $case ->
        [many] { $name }
        [weak-acc] { $name }
       *[plain] { card }
    }
    .gender = { GENDER($name) }
card-standard = { $suit }-{ $rank }
    .gender = { GENDER($rank) }
card-joker = Joker
    .gender = masculine
card-odd =
    { $goal ->
        [keep] Kronenkarte
       *[avoid] { card-icon }
    }
    .gender =
        { $goal ->
            [keep] feminine
           *[avoid] { card-icon.gender }
        }
card-unknown = Einzelkarte
    .gender = feminine
card-text =
    { $case ->
        [many] Karten „{ $label }“
       *[plain] Karte „{ $label }“
    }
    .gender = feminine
card-icon = { $label }
    .gender = { GENDER($label) }
card-picture =
    { $case ->
        [many] Bilder „{ $label }“
       *[plain] Bild „{ $label }“
    }
    .gender = neuter

cards-several = die { CASE($rank, "many") } in { $suits }
cards-whole-rank = alle { CASE($rank, "many") }
cards-none = keine Karten

rank-ace =
    { $case ->
        [many] Asse
       *[plain] Ass
    }
    .gender = neuter
rank-two =
    { $case ->
        [many] Zweien
       *[plain] Zwei
    }
    .gender = feminine
rank-three =
    { $case ->
        [many] Dreien
       *[plain] Drei
    }
    .gender = feminine
rank-four =
    { $case ->
        [many] Vieren
       *[plain] Vier
    }
    .gender = feminine
rank-five =
    { $case ->
        [many] Fünfen
       *[plain] Fünf
    }
    .gender = feminine
rank-six =
    { $case ->
        [many] Sechsen
       *[plain] Sechs
    }
    .gender = feminine
rank-seven =
    { $case ->
        [many] Siebenen
       *[plain] Sieben
    }
    .gender = feminine
rank-eight =
    { $case ->
        [many] Achten
       *[plain] Acht
    }
    .gender = feminine
rank-nine =
    { $case ->
        [many] Neunen
       *[plain] Neun
    }
    .gender = feminine
rank-ten =
    { $case ->
        [many] Zehnen
       *[plain] Zehn
    }
    .gender = feminine
rank-jack =
    { $case ->
        [many] Buben
        [weak-acc] Buben
        [weak-dat] Buben
       *[plain] Bube
    }
    .gender = masculine
rank-queen =
    { $case ->
        [many] Damen
       *[plain] Dame
    }
    .gender = feminine
rank-king =
    { $case ->
        [many] Könige
       *[plain] König
    }
    .gender = masculine
suit-spades = Pik
suit-hearts = Herz
suit-clubs = Kreuz
suit-diamonds = Karo
cards-low = die Karten von 2 bis { $highest }
cards-unseen = eine weitere, verdeckte Karte
