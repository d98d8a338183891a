sheet-kicker = Guía rápida
sheet-facts = { player-range } jugadores · { $cards } cartas · { $pairs } parejas
sheet-goal =
    { $goal ->
        [keep] Haz parejas. Gana quien se queda con la carta suelta.
        [race] Haz parejas y termina antes que nadie. { sheet-goal.warning }
       *[avoid] Haz parejas. { sheet-goal.warning }
    }
    .warning =
        { $odd_group ->
            [secret] No te quedes con la carta suelta.
            [three] No te quedes con { odd-the-last }.
           *[lone] No te quedes con { $odd_kind }.
        }
sheet-set-up =
    { $setup ->
        [own] Usa las { $cards } cartas.
        [secret] Quita los comodines y una carta, sin mirarla.
        [both] Añade un comodín. Quita { $taken_out }.
        [joker] Añade un comodín a la baraja.
       *[removal] Deja fuera los comodines. Quita { $taken_out }.
    }
    Mezcla y da todas las cartas, desde la { $turn_side } de quien reparte.
    .heading = Prepara
sheet-opening =
    Baja tus parejas boca arriba: { $matching }.
    { $four_alike ->
        [yes] De un trío, te quedas una.
       *[no] { "" }
    }
    .heading = Primeras parejas
sheet-draw = Se empieza a la { $turn_side } de quien reparte y se sigue { CASE($direction, "short") }. Roba una carta a ciegas al jugador de tu { $draw_side }.
    .heading = Roba
sheet-pair = Si hace pareja, baja las dos. Si no, guárdala. Mezcla tu mano. No se roba otra vez.
    .heading = Empareja
sheet-out =
    { $goal ->
        [keep] ¿Sin cartas? Estás fuera.
        [race] ¿Sin cartas? Estás a salvo. Gana quien termina primero, con o sin empate.
       *[avoid] ¿Sin cartas? Estás a salvo.
    }
    El juego sigue sin ti.
    { $pass_after_out ->
        [yes] Si sales al robar, el siguiente ofrece en vez de robar.
       *[no] { "" }
    }
    .heading = Fuera
sheet-end =
    { $odd_group ->
        [secret] La última que queda es { $odd_name }.
        [three] Al final, { odd-the-last } es { $odd_name }.
        [named] La última que queda es { $odd_name }.
       *[lone] Al final queda { $odd_kind }: es { $odd_name }.
    }
    { $goal ->
        [keep] Gana quien tiene esa carta.
       *[avoid] Pierde quien tiene esa carta.
    }
    .heading = Final
sheet-who-draws = Quién roba a quién
sheet-footer = Esta versión: { $version } No se juega por dinero.
sheet-print = Imprimir
sheet-download = Descargar ({ $paper })
sheet-paper =
    { $paper ->
        [letter] Papel carta
       *[a4] A4
    }
sheet-left-over =
    ¿Sobra más de una carta? Recoge las parejas mal hechas. Si falta una carta, solo cuenta
    { $secret ->
        [yes] la pareja de la carta apartada.
       *[no] { $odd_kind }.
    }
sheet-scan = Escanea para ver todas las reglas
