sheet-kicker = Kurzregeln
sheet-facts = { player-range } Personen · { $cards } Karten · { $pairs } Paare
sheet-goal =
    { $goal ->
        [keep] Lege Paare ab. Wer die Einzelkarte behält, gewinnt.
        [race] Lege Paare ab und werde zuerst fertig. { sheet-goal.warning }
       *[avoid] Lege Paare ab. { sheet-goal.warning }
    }
    .warning =
        { $odd_group ->
            [secret] Behalte nicht die Einzelkarte.
            [three]
                { GENDER($odd_kind) ->
                    [masculine] Behalte nicht den letzten { CASE($odd_kind, "weak-acc") }.
                    [neuter] Behalte nicht das letzte { CASE($odd_kind, "bare") }.
                   *[feminine] Behalte nicht die letzte { CASE($odd_kind, "bare") }.
                }
           *[lone] Behalte nicht { CASE($odd_kind, "acc") }.
        }
sheet-set-up =
    { $setup ->
        [own] Nimm alle { $cards } Karten.
        [secret] Lege die Joker und ungesehen eine Karte weg.
        [both] Nimm einen Joker dazu und { CASE($taken_out, "acc") } heraus.
        [joker] Nimm einen Joker dazu.
       *[removal] Lege die Joker sowie { CASE($taken_out, "acc") } weg.
    }
    Mische und teile alles aus. Beginne { $turn_side } vom Geber.
    .heading = Geben
sheet-opening =
    Lege alle Paare offen ab, also je { $matching }.
    { $four_alike ->
        [yes] Von drei passenden bleibt eine.
       *[no] { "" }
    }
    .heading = Erste Paare
sheet-draw = { CAP($turn_side) } vom Geber geht es los, dann { $direction }. Zieh blind eine Karte bei der Person { $draw_side } von dir.
    .heading = Ziehen
sheet-pair = Passt sie, lege das Paar ab. Sonst behalte sie. Mische deine Karten. Du ziehst nur einmal.
    .heading = Ablegen
sheet-out =
    { $goal ->
        [keep] Keine Karten mehr? Du bist fertig.
        [race] Keine Karten mehr? Du bist in Sicherheit. Wer zuerst fertig ist, gewinnt, auch zu mehreren.
       *[avoid] Keine Karten mehr? Du bist in Sicherheit.
    }
    Es geht ohne dich weiter.
    { $pass_after_out ->
        [yes] War es dein Zug, zieht die nächste Person nicht, sondern hält die Karten hin.
       *[no] { "" }
    }
    .heading = Fertig
sheet-end =
    { $odd_group ->
        [secret] Die letzte Karte ist { $odd_name }.
        [three]
            { GENDER($odd_kind) ->
                [masculine] Der letzte
                [neuter] Das letzte
               *[feminine] Die letzte
            }
            { CASE($odd_kind, "bare") } ist { $odd_name }.
        [named] Die letzte Karte ist { $odd_name }.
       *[lone] { CAP($odd_kind) } bleibt übrig und ist { $odd_name }.
    }
    { $goal ->
        [keep] Wer die Karte hat, gewinnt.
       *[avoid] Wer die Karte hat, verliert.
    }
    .heading = Ende
sheet-who-draws = Wer zieht bei wem?
sheet-footer = Diese Variante: { $version } Gespielt wird nie um Geld.
sheet-print = Drucken
sheet-download = Herunterladen ({ $paper })
sheet-paper =
    { $paper ->
        [letter] US-Format
       *[a4] A4
    }
sheet-left-over =
    Mehrere Karten übrig? Falsche Paare zurücknehmen. Fehlt eine Karte, zählt nur
    { $secret ->
        [yes] der Partner der weggelegten Karte.
       *[no] { $odd_kind }.
    }
sheet-scan = Alle Regeln: Code scannen
