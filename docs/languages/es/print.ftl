print-sheet = Guía rápida
    .about = Todo el juego en una página, para tenerla en el centro de la mesa.
print-pocket = Reglas de bolsillo
    .about = Las reglas en una tarjeta que cabe en la caja. Salen varias por página.
print-cards = Baraja
    .about =
        Las { $cards } cartas, listas para recortar. Quedan mejor en papel grueso.
        { $secret ->
            [yes] Hay una más, porque en cada reparto se aparta una.
           *[no] { "" }
        }
        { $two_faces ->
            [yes] Al final hay una lista para comprobar las parejas.
           *[no] { "" }
        }
    .backs = Baraja con reverso
    .dense = Baraja con reverso oscuro
print-card-size = Cada carta mide { $width } × { $height } mm, como un naipe.
print-worksheet = Ficha de ejercicios
    .about = Preguntas y finales para resolver con lápiz. Las soluciones van en una página aparte.
print-download = { $name }, { $paper }
print-backs-download = { $name } con reverso, { $paper }
print-with-dense-backs = Con reverso oscuro, para que no se transparenten en papel fino:
print-dense-download = { $name } con reverso oscuro, { $paper }
print-preview = Primera página de: { $name }
print-document = { $name }: { $title }
print-file = { $game } - { $name } ({ $paper })
print-no-pdfs = Esta copia del sitio se hizo sin archivos PDF. Aun así, puedes imprimir la guía rápida desde tu navegador.
print-cut = Imprime al 100 % («tamaño real») y recorta por las marcas.
print-cut-backs = Imprime al 100 % a doble cara, por el borde corto. Recorta por las marcas.
print-business = Imprime al 100 % («tamaño real») en hojas de tarjetas de visita.
print-business-backs = Imprime al 100 % en hojas de tarjetas, a doble cara, por el borde largo.
print-pocket-cut = Imprime al 100 % («tamaño real»). Si la caja es justa, recorta algo más adentro.
print-cut-marks = Marcas de corte
print-back = El reverso de una carta
print-scale = Esta línea mide { $length } mm.
print-sheet-number = Hoja { $number } de { $count }
print-index-ace = A
print-index-jack = J
print-index-queen = Q
print-index-king = K
print-copy = Baraja { $number }
print-pocket-more = Nuestras reglas están en la guía rápida.
print-pair-list = Las parejas
    .about =
        Usa esta lista para comprobar las parejas.
        { $grouped_pack ->
            [yes] Dos cartas cualesquiera de la misma fila hacen pareja.
           *[no] { "" }
        }
        { CAP($odd_kind) } no tiene pareja.
print-pupil = Nombre
print-set = Ficha { $number }
print-join =
    Une con una línea cada carta con su pareja.
    { $grouped_pack ->
        [yes] Si sirven varias, elige una.
       *[no] { "" }
    }
print-seating = El turno pasa hacia tu { $turn_side }.
print-how =
    { $kind ->
        [seat] Rodea un jugador.
        [cards] Rodea las cartas.
       *[choice] Marca una respuesta.
    }
print-ending-pairing = Te toca. Rodea cada carta de { $source } que haría pareja con una tuya.
print-ending-follow = Se roban estas cartas, en este orden. Escribe quién roba cada una y tacha las parejas.
print-ending-keeper = ¿Quién se queda con { $odd_name }?
print-key = Soluciones
print-key-ending = Con pareja: { $these }. Quién roba: { CASE($drawers, "inside") }. Quién se queda con { $odd_name }: { CASE($name, "inside") }.
