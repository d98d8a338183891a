source-britannica =
    .title = Enciclopedia Británica, 1911 (en inglés)
    .supports = el juego clásico, en el que se reparten todas las cartas, se bajan las parejas y quien reparte ofrece primero
source-baba-nuki =
    .title = Baba-nuki, Wikipedia en japonés
    .supports = el juego japonés, y quedarse sin robar cuando el vecino acaba de salir
source-pouilleux =
    .title = Pouilleux, Wikipedia en francés
    .supports = el juego francés, con sus parejas más estrictas y su forma de robar
source-papaz-kacti =
    .title = Cómo jugar a Papaz Kaçtı, İskambilci (en inglés)
    .supports = el juego turco, Papaz Kaçtı
source-czarny-piotrus =
    .title = Czarny Piotruś, Kura Domowa (en polaco)
    .supports = el juego polaco, con una baraja de dibujos y una carta suelta
source-mathematics =
    .title = Las matemáticas de Baba-nuki (en japonés)
    .supports = una fórmula para dos jugadores, con la que coinciden nuestras probabilidades
choice-pack =
    { $setup ->
        [own] La baraja tiene { $pairs } parejas y una carta suelta.
        [secret] En cada reparto se aparta una carta sin mirarla.
        [joker] La carta suelta es un comodín.
       *[removal] Se juega sin { $taken_out }.
    }
    Una pareja son { $matching }.
choice-turns = Empieza el jugador a la { $turn_side } de quien reparte, el turno pasa { $direction } y robas a quien está a tu { $draw_side }.
choice-after-out =
    { $pass_after_out ->
        [yes] Si sales al robar, el siguiente jugador ofrece sus cartas en vez de robar.
       *[no] Cuando alguien sale, el siguiente jugador con cartas roba como siempre.
    }
choice-result =
    { $goal ->
        [keep] Gana quien se queda con la última carta.
        [race] Gana quien primero se queda sin cartas y pierde quien tiene la última.
       *[avoid] Pierde quien se queda con la última carta.
    }
    No hay puntos ni castigos.
