### “Farbe” can mean a suit as well as a colour. Here it is only ever red or black, and a suit is a “Symbol”.

page-player-range = { player-range }
page-players = Personen
page-cards = Karten
page-pairs = Paare
page-minutes = Minuten
page-go-rules = Regeln lesen
page-go-endings = Endspiele üben
page-go-sheet = Regeln drucken
page-players-heading = Personen
page-cards-each = Karten pro Person
page-who-draws = Die Karten wandern in Pfeilrichtung.
page-who-draws-step =
    { $you ->
        [yes] Du ziehst bei { $source }.
       *[no]
            { $from_you ->
                [yes] { $name } zieht bei dir.
               *[no] { $name } zieht bei { $source }.
            }
    }
page-a-pair = Ein Paar
page-not-a-pair = Kein Paar
page-stays =
    { $count ->
        [one] Bleibt
       *[other] Bleiben
    }
page-before = Vorher
page-after = Nachher
page-house-rules = Unsere Hausregeln
page-choices = Keine Quelle beschreibt diese Variante ganz. Das haben wir festgelegt:
page-sources = Quellen
page-source-supports = : { $supports }.
page-reviewed = Zuletzt geprüft am { $date }.
site-title =
    { $titled_pack ->
        [yes] So geht { $game }: { $pack_title }
       *[no] { $game }: Regeln und Anleitung
    }
# It may hold a comma, so it always ends its clause.
site-matching =
    { $pair_by ->
        [partners] zwei Karten, die zusammengehören
        [alike] zwei gleiche Karten
        [colour] zwei Karten mit gleichem Wert, beide rot oder beide schwarz
       *[rank] zwei Karten mit gleichem Wert
    }
site-version =
    { $setup ->
        [own]
            { $titled_pack ->
                [yes] { $game } mit den { $cards } Karten aus „{ $pack_title }“.
               *[no] { $game } mit { $cards } eigenen Karten.
            }
        [secret] { $game } mit einer heimlich weggelegten Karte.
        [both] { $game } mit einem Joker, aber ohne { CASE($taken_out, "acc") }.
        [joker] { $game } mit einem Joker.
       *[removal] { $game } ohne { CASE($taken_out, "acc") }.
    }
    { $pair_by ->
        [colour] Paare haben gleichen Wert und gleiche Farbe (Rot oder Schwarz). Du ziehst bei der Person { $draw_side } von dir.
        [rank] Paare haben den gleichen Wert. Du ziehst bei der Person { $draw_side } von dir.
       *[other] Du ziehst bei der Person { $draw_side } von dir.
    }
    { $goal ->
        [keep] Die letzte Karte gewinnt.
        [race] Wer zuerst fertig ist, gewinnt.
       *[avoid] { "" }
    }
player-range = { $fewest_players }–{ "\u2060" }{ $most_players }
page-trouble = Wenn etwas schiefgeht
page-go-faq = Fragen
page-missing = Diese fehlen
page-put-aside = Beiseitelegen
