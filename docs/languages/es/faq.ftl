faq-how-many-cards =
    .question = ¿Cuántas cartas se reparten?
    .answer = Las { $cards }, de una en una. Puede que unos jugadores reciban una carta más que otros, y no pasa nada.
faq-normal-pack =
    .question = ¿Se puede jugar con la baraja española, o con la francesa?
    .answer =
        { $setup ->
            [own] Esta versión tiene su propia baraja de { $cards } cartas, que puedes [imprimir](print.md). Para jugar con una baraja francesa, mira las [variantes](house-rules/index.md).
            [secret] Sí. Con la francesa, quita los comodines y aparta una carta sin mirarla. Quedan { $cards }.
            [both] Sí. Con la francesa, añade un comodín y quita { $taken_out }. Así hay { $cards } cartas.
            [joker] Sí. Con la francesa, añade un comodín a las { $full_pack } cartas, y tendrás { $cards }.
           *[removal] Sí. Con la francesa, deja fuera los comodines y quita { $taken_out }. Quedan { $cards } cartas.
        }
        Con la baraja española de 40 cartas, que no tiene reinas, aparta una sin mirarla y reparte las otras 39. Una pareja son dos cartas del mismo número, como dos sotas o dos caballos. En Argentina se quita el as de oros, y el as que sobra es la carta suelta.
faq-colour =
    .question = ¿Las parejas tienen que ser del mismo color?
    .answer =
        { $by_colour ->
            [yes] En esta versión, sí. Los corazones van con los diamantes, y los tréboles con las picas.
           *[no] En esta versión, no. Dos cartas del mismo valor son pareja, sea cual sea su palo o su color.
        }
faq-what-matches =
    .question = ¿Qué cartas hacen pareja?
    .answer =
        Una pareja son { $matching }.
        { $grouped_pack ->
            [yes] Algunas cartas tienen varias parejas posibles, y sirve cualquiera. { CAP($odd_kind) } no tiene ninguna.
           *[no] Cada carta tiene una sola pareja, menos { $odd_kind }.
        }
        { $two_faces ->
            [yes] La [baraja para imprimir](print.md) trae una lista de las parejas.
           *[no] { "" }
        }
faq-three-of-a-kind =
    .question = ¿Qué se hace con tres o cuatro cartas del mismo valor?
    .answer =
        { $by_colour ->
            [yes] Con tres, bajas las dos del mismo color y te quedas la otra. Cuatro son dos parejas, una roja y una negra.
           *[no] Con tres, bajas dos cualesquiera y te quedas la tercera. Cuatro son dos parejas, así que las bajas todas.
        }
faq-which-card =
    .question = ¿Qué carta es { $odd_name }?
    .answer =
        { $odd_group ->
            [secret] Al principio nadie lo sabe. Es la que se queda sin pareja por la carta que se apartó sin mirar.
            [three] Ninguna en especial. { odd-any-two } La carta que sobra es { $odd_name }.
            [named] Es la única carta de la baraja que no tiene pareja.
           *[lone] { CAP($odd_kind) }. Es la única carta de la baraja que no tiene pareja.
        }
faq-who-loses =
    .question =
        { $goal ->
            [keep] ¿Quién gana?
           *[avoid] ¿Quién pierde y quién gana?
        }
    .answer =
        { $goal ->
            [keep] Gana quien se queda con { $odd_name }. Quedarse sin cartas antes que nadie no es ganar, ni pone fin a la partida.
            [race] Gana quien primero se queda sin cartas. La partida sigue, y pierde quien se queda con { $odd_name }.
           *[avoid] Pierde quien se queda con { $odd_name }, y el resto está a salvo. Quien se queda antes sin cartas no gana, y los demás siguen jugando.
        }
faq-tie =
    .question = ¿Y si hay empate en el primer lugar?
    .answer = Se comparte la victoria. Pasa cuando a alguien le roban su última carta, y esta hace pareja con la última de quien roba.
faq-two-players =
    .question = ¿Pueden jugar dos personas?
    .answer = Sí. Se roban cartas por turnos. Cada carta robada hace pareja, salvo la carta suelta, así que la partida es rápida.
faq-who-starts =
    .question = ¿Quién empieza?
    .answer =
        { $draw_from_next ->
            [yes] Empieza el jugador a la { $turn_side } de quien reparte, y le roba a quien tiene a su propia { $draw_side }.
           *[no] Empieza el jugador a la { $turn_side } de quien reparte, y le roba a quien repartió.
        }
        Luego el turno pasa { $direction }.
faq-after-out =
    .question = ¿Quién roba cuando alguien sale?
    .answer =
        { $pass_after_out ->
            [yes] Si un jugador sale al robar, el siguiente ofrece sus cartas en vez de robar, y roba quien va después. Si no, el siguiente jugador con cartas roba como siempre.
           *[no] El siguiente jugador con cartas, como siempre. Le roba al jugador más cercano a su { $draw_side } que aún tenga cartas.
        }
faq-empty-from-start =
    .question = ¿Y si todas mis cartas son parejas desde el principio?
    .answer =
        { $goal ->
            [keep] Entonces quedas fuera antes de la primera jugada, y el juego sigue sin ti. El reparto vale.
            [race] Entonces terminas primero y ganas antes de la primera jugada. Los demás siguen jugando.
           *[avoid] Entonces estás a salvo antes de la primera jugada, y el juego sigue sin ti. El reparto vale.
        }
faq-wrong-pair =
    .question = ¿Y si alguien baja una pareja por error?
    .answer =
        Si las dos cartas no son pareja, quien las bajó las recoge y mezcla su mano, y el juego sigue.
        Haz lo mismo si nadie se da cuenta hasta el final. Las parejas se bajan boca arriba para que todos puedan comprobarlas.
faq-how-long =
    .question = ¿Cuánto dura una partida?
    .answer =
        Unos { $minutes } minutos con tres jugadores. Contamos { $minutes_to_deal } minutos para repartir y
        buscar las primeras parejas, y { $seconds_a_draw } segundos por jugada. En promedio, una partida tiene
        { $mean_draws ->
            [one] una jugada.
           *[other] { $mean_draws } jugadas.
        }
faq-does-it-matter =
    .question = ¿Importa qué carta robas?
    .answer = No. Las cartas están mezcladas y boca abajo, así que todas dan las mismas probabilidades. Lo que sí importa es dónde te sientas. Con tres jugadores, { $least_seat } se queda con { $odd_name } en el { $least_chance } de las partidas, y { $most_seat }, en el { $most_chance }. Por eso conviene turnarse para repartir. [Mira todas las probabilidades](odds.md).
faq-young-children =
    .question = ¿Cómo hacerlo más corto y amable para los más pequeños?
    .answer =
        { $setup ->
            [own] Usa menos parejas: habrá pocas cartas en cada mano y la partida será rápida.
            [secret] Quita todas las cartas de algunos valores, como los doses y los treses: habrá pocas cartas en cada mano y la partida será rápida.
           *[removal] Quita todas las cartas de algunos valores, pero no las del valor de la carta suelta: habrá pocas cartas en cada mano y la partida será rápida.
        }
        Si les cuesta sujetar las cartas, pueden dejarlas detrás de un libro puesto de pie.
        { $goal ->
            [keep] En esta versión la carta suelta gana, así que nadie se queda triste.
           *[avoid] También puedes darle a la carta suelta un nombre más simpático, o acordar que gana quien la tenga, como en [La Reina de la Suerte](house-rules/lucky-queen.md).
        } La [partida corta](house-rules/short-game.md) está pensada para los más pequeños.
faq-left-over =
    .question = ¿Y si al final sobran dos o más cartas?
    .answer =
        Revisa las parejas de la mesa. Si hay una mal hecha, quien la bajó la recoge y el juego sigue.
        Si todas están bien, faltan cartas en la baraja y la partida termina. Se enseñan las cartas que quedan.
        { $secret ->
            [yes] Dale la vuelta a la carta apartada. Solo cuenta su pareja.
           *[no] Solo cuenta { $odd_kind }.
        }
        { $goal ->
            [keep] Gana quien tiene esa carta. Si nadie la tiene, es un empate.
           *[avoid] Pierde quien tiene esa carta. Si nadie la tiene, nadie pierde.
        }
        La respuesta siguiente explica cómo arreglar la baraja.
faq-missing-cards =
    .question = ¿Se puede jugar si faltan cartas en la baraja?
    .answer =
        Sí, por muchas que se hayan perdido. Ordena por parejas las cartas que tienes.
        { $secret ->
            [yes] Deja fuera todas las que se queden sin pareja. Luego mezcla y aparta una carta sin mirarla, como siempre.
           *[no] De las que se queden sin pareja, conserva solo una y deja fuera las demás. Esa será la carta suelta, así que conserva { $odd_kind } si puedes. Si todas tienen pareja, deja fuera una cualquiera.
        }
faq-bought-pack =
    .question = ¿Cómo se juega con una baraja infantil de dibujos?
    .answer = Ya trae su carta suelta, así que quita solo las instrucciones y las cartas en blanco. Dos dibujos que van juntos son una pareja. Reparte todas las cartas, sean cuantas sean, y juega como siempre.
faq-wrong-player =
    .question = ¿Y si alguien roba al jugador equivocado o fuera de turno?
    .answer = Si no ha mirado la carta, la devuelve. Entonces el jugador al que le toca roba a quien está a su { $draw_side }. Si ya la ha mirado, la jugada vale, y si hace pareja, la baja. Sigue quien iba después. No se pierde ninguna carta, así que al final sigue sobrando solo una.
faq-card-seen =
    .question = ¿Y si una carta se cae o se ve sin querer?
    .answer = Quien la tenía la recoge y mezcla su mano debajo de la mesa. El juego sigue. Nadie puede encontrar una carta en una mano mezclada, así que verla no sirve de nada.
faq-huge-hand =
    .question = ¿Y si un jugador tiene demasiadas cartas en la mano?
    .answer = Busca parejas olvidadas, que se pueden bajar en cualquier momento. Con más de { $most_held } cartas siempre hay alguna. Si no, es solo cosa del reparto y el juego sigue: una mano grande hace más parejas y enseguida se reduce. Las cartas pueden quedarse detrás de un libro de pie, y ponerse en fila, boca abajo, cuando otro jugador vaya a robar una.
