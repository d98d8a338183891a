working-show = Ver el cálculo
working-imagine = Imagina { $games } partidas desde aquí, con la suerte repartida por igual.
working-way =
    { $count ->
        [one] De { $games } partidas, 1 sigue este camino.
       *[other] De { $games } partidas, { $count } siguen este camino.
    }
working-pairs =
    { $paired ->
        [yes] Se baja una pareja.
       *[no] No hay pareja.
    }
working-kept =
    { $sure ->
        [none] En ninguna te quedas con { $odd_name }.
        [all] Te quedas con { $odd_name } siempre.
       *[some]
            { $about ->
                [yes] Te quedas con { $odd_name } en aproximadamente { $count } de ellas.
               *[no] Te quedas con { $odd_name } en { $count } de ellas.
            }
    }
working-total =
    { $about ->
        [yes] En total, te quedas con { $odd_name } en aproximadamente { $count } de las { $games } partidas.
       *[no] En total, te quedas con { $odd_name } en { $count } de las { $games } partidas.
    }
working-again =
    { $swapped ->
        [yes] ¡Un bucle! Es la posición que señala la flecha, pero ahora { $name } está en tu lugar y tiene la probabilidad que tenías tú.
       *[no] ¡Un bucle! Es la posición que señala la flecha, así que tu probabilidad es la misma que allí.
    }
working-open = ¿Y después?
working-play = Jugar desde aquí
working-fractions =
    { $loop ->
        [yes] Resolver el bucle con fracciones
       *[no] Con fracciones
    }
working-sum = Multiplica la probabilidad de cada jugada por tu probabilidad después de ella, y suma:
working-loop = Esta posición puede repetirse, así que tu probabilidad depende de sí misma. Llámala { $letter }.
working-letter = Llama { $letter } a tu probabilidad en la posición siguiente.
working-swapped = Si dos jugadores se cambian de asiento, una probabilidad es 1 menos la otra, porque uno de los dos se queda con { $odd_name }.
working-equations = Sigue las jugadas hasta que la partida salga del bucle o dé la vuelta:
working-solve = Al resolver se obtiene:
working-tangled = Desde aquí hay tantos bucles que las ecuaciones son demasiadas para seguirlas. La máquina las ha resuelto todas, así que estas cifras son exactas.
working-secret = El cálculo enseña todas las manos. Responde antes a la pregunta o juega hasta el final.
working-busy = Calculando las probabilidades exactas…
working-too-big = Este final tiene demasiadas posiciones para un cálculo exacto.
working-fraction = { $top } sobre { $bottom }
