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
print-pocket-cut = Imprime al 100 % («tamaño real»). Si la caja es estrecha, recorta algo más adentro.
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
print-set = Modelo { $number }
print-join =
    Une con una línea cada carta con su pareja.
    { $grouped_pack ->
        [yes] Si sirven varias, elige una.
       *[no] { "" }
    }
print-seating = El turno pasa hacia tu { $turn_side }.
print-how =
    { $kind ->
        [seat] Rodea a un jugador.
        [cards] Rodea las cartas.
       *[choice] Marca una respuesta.
    }
print-ending-pairing = Te toca. Rodea cada carta de { $source } que haría pareja con una tuya.
print-ending-follow = Se roban estas cartas, en este orden. Escribe quién roba cada una y tacha las parejas.
print-ending-keeper = ¿Quién se queda con { $odd_name }?
print-key = Soluciones
print-key-ending = Con pareja: { $these }. Quién roba: { CASE($drawers, "inside") }. Quién se queda con { $odd_name }: { CASE($name, "inside") }.
print-chances = Ficha de probabilidad
    .about = De 11 a 16 años: haz el recuento de un final, completa un árbol, resuelve un bucle y busca un patrón. Con soluciones.
    .intro = Cada final muestra las últimas cartas de una partida. Siempre se roba a ciegas, y «tu probabilidad» es la de que te quedes con { $odd_name }.
print-chances-tally = Juega este final { $games } veces con otra persona y cartas de verdad. Tú robas primero. Anota quién se queda con { $odd_name }.
    .heading = Pruébalo.
    .compare = Junta los recuentos de toda la clase. Tu probabilidad es más o menos:
    .key = Un solo recuento puede desviarse. El total de la clase debería acercarse más.
print-chances-tree = En cada casilla de la izquierda, escribe la probabilidad de robar esa carta. Ya tienes tu probabilidad tras las últimas jugadas. Multiplica y suma para llenar las casillas de la derecha, hasta llegar arriba.
    .heading = Completa el árbol.
print-chances-loop = Llama p a tu probabilidad. Una jugada lleva a la misma posición, con los asientos cambiados. Llena las casillas y resuelve la ecuación.
    .heading = Resuelve el bucle.
print-chances-pattern = Quedan dos jugadores y te toca. El otro tiene { $odd_name } y la pareja de cada una de tus cartas. Completa la tabla.
    .heading = Busca el patrón.
    .cards = Tus cartas, n
    .chance = Tu probabilidad
    .same = Equivale a
    .rule = Escribe una regla para n cartas. ¿Qué le pasa a tu probabilidad cuando n crece?
    .key = El denominador es 2(n + 2). El numerador es n si n es par, y n + 1 si n es impar. Al crecer n, la probabilidad se acerca a un medio, pero nunca llega.
