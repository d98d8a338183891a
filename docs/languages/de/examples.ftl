example-a-pair =
    .caption =
        { $pair_by ->
            [partners] Diese zwei gehören zusammen.
            [alike] Diese zwei sind gleich.
            [colour] Gleicher Wert, und beide rot oder beide schwarz.
           *[rank] Gleicher Wert. Symbol und Farbe sind egal.
        }
example-not-a-pair =
    .caption =
        { $own_pack ->
            [yes] Diese zwei passen nicht zusammen.
           *[no]
                { $by_colour ->
                    [yes] Wert und Farbe (Rot oder Schwarz) müssen gleich sein.
                   *[no] Verschiedene Werte sind nie ein Paar.
                }
        }
example-colours =
    .caption =
        { $by_colour ->
            [yes] Gleicher Wert, aber eine ist rot und eine schwarz.
           *[no] Auch eine rote und eine schwarze Karte können ein Paar sein.
        }
example-king-and-queen =
    .caption = König und Dame sind verschiedene Werte.
example-three-of-a-kind =
    .caption = Von drei passenden Karten legst du zwei ab, egal welche. Eine bleibt.
example-four-of-a-kind =
    .caption = Vier passende Karten sind zwei Paare.
example-three-odd =
    .caption = Zwei { CASE($odd_kind, "many") } sind immer ein Paar. Die übrige Karte ist { $odd_name }.
example-lone-odd =
    .caption =
        { $odd_group ->
            [named] { CAP($odd_kind) } hat keinen Partner.
           *[other] { CAP($odd_kind) } hat keinen Partner. Diese Karte ist { $odd_name }.
        }
example-opening-hand =
    .caption = Suche in all deinen Karten nach Paaren.
example-draw-pairs =
    .caption = Die gezogene Karte passt.
example-draw-stays =
    .caption = Die gezogene Karte passt nicht.
example-paired-out =
    .caption = Fertig durch ein Paar.
example-taken-out =
    .caption = Fertig, weil die letzte Karte gezogen wird.
example-skip =
    .caption = Ein leerer Platz wird übersprungen.
example-straight-face =
    .caption =
        { $secret ->
            [yes] Weißt du, welche Karte allein bleibt? Starr sie nicht an. Grinsen oder Stöhnen verrät dich.
           *[no] Grinsen oder Stöhnen verrät allen, dass du { CASE($odd_kind, "acc") } hast. Lass dir beim Ziehen nichts anmerken.
        }
