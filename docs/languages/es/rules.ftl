page-player-range = { player-range }
page-players = jugadores
page-cards = cartas
page-pairs = parejas
# The whole word pushes the row onto a second line on a phone.
page-minutes = min
page-go-rules = Lee las reglas
page-go-endings = Juega finales
page-go-sheet = Imprime la guía
page-players-heading = Jugadores
page-cards-each = Cartas por jugador
page-who-draws = Las cartas siguen las flechas.
page-who-draws-step =
    { $you ->
        [yes] Tú le robas una carta a { $source }.
       *[no]
            { $from_you ->
                [yes] { $name } te roba una carta.
               *[no] { $name } le roba una carta a { $source }.
            }
    }
page-a-pair = Son pareja
page-not-a-pair = No son pareja
page-stays =
    { $count ->
        [one] Se queda
       *[other] Se quedan
    }
page-before = Antes
page-after = Después
page-house-rules = Nuestras reglas
page-choices = Ninguna fuente describe esta versión entera. Esto es lo que se ha elegido:
page-sources = Fuentes
page-source-supports = : { $supports }.
page-reviewed = Última revisión: { $date }.
site-title =
    { $titled_pack ->
        [yes] Cómo jugar a { $game }: { $pack_title }
       *[no] Reglas de { $game }: cómo jugar
    }
site-matching =
    { $pair_by ->
        [partners] dos cartas que van juntas
        [alike] dos cartas iguales
        [colour] dos cartas del mismo valor y color
       *[rank] dos cartas del mismo valor
    }
site-version =
    { $setup ->
        [own]
            { $titled_pack ->
                [yes] { $game }, con la baraja «{ $pack_title }», de { $cards } cartas.
               *[no] { $game }, con su propia baraja de { $cards } cartas.
            }
        [secret] { $game }, con una carta apartada en secreto.
        [both] { $game }, con un comodín y sin { $taken_out }.
        [joker] { $game }, con un comodín.
       *[removal] { $game }, sin { $taken_out }.
    }
    { $pair_by ->
        [colour] Las parejas son del mismo valor y color, y robas a quien está a tu { $draw_side }.
        [rank] Las parejas son del mismo valor, y robas a quien está a tu { $draw_side }.
       *[other] Robas a quien está a tu { $draw_side }.
    }
    { $goal ->
        [keep] La última carta gana.
        [race] Gana quien primero se queda sin cartas.
       *[avoid] { "" }
    }
player-range = { $fewest_players }–{ "\u2060" }{ $most_players }
page-trouble = Cuando algo sale mal
page-go-faq = Dudas
page-missing = Faltan
page-put-aside = Fuera
