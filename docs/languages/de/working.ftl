working-show = Rechenweg zeigen
working-imagine = Stell dir { $games } Spiele von hier aus vor, in denen sich der Zufall gleichmäßig verteilt.
working-way =
    { $count ->
        [one] Von { $games } Spielen läuft 1 so.
       *[other] Von { $games } Spielen laufen { $count } so.
    }
working-pairs =
    { $paired ->
        [yes] Ein Paar wird abgelegt.
       *[no] Kein Paar.
    }
working-kept =
    { $sure ->
        [none] In keinem davon hast du am Ende { CASE($odd_name, "acc") }.
        [all] Du hast am Ende jedes Mal { CASE($odd_name, "acc") }.
       *[some]
            { $about ->
                [yes] In etwa { $count } davon hast du am Ende { CASE($odd_name, "acc") }.
               *[no] In { $count } davon hast du am Ende { CASE($odd_name, "acc") }.
            }
    }
working-total =
    { $about ->
        [yes] Insgesamt hast du in etwa { $count } der { $games } Spiele am Ende { CASE($odd_name, "acc") }.
       *[no] Insgesamt hast du in { $count } der { $games } Spiele am Ende { CASE($odd_name, "acc") }.
    }
working-again =
    { $swapped ->
        [yes] Eine Schleife! Das ist die Stellung, auf die der Pfeil zeigt. Aber jetzt ist { $name } an deiner Stelle und hat die Wahrscheinlichkeit, die du hattest.
       *[no] Eine Schleife! Das ist die Stellung, auf die der Pfeil zeigt. Deine Wahrscheinlichkeit ist also dieselbe wie dort.
    }
working-open = Und dann?
working-play = Ab hier spielen
working-fractions =
    { $loop ->
        [yes] Die Schleife mit Brüchen lösen
       *[no] Mit Brüchen
    }
working-sum = Multipliziere die Wahrscheinlichkeit jedes Zugs mit deiner Wahrscheinlichkeit danach und addiere:
working-loop = Diese Stellung kann wiederkommen, also hängt deine Wahrscheinlichkeit von sich selbst ab. Nenne sie { $letter }.
working-letter = Nenne deine Wahrscheinlichkeit in der nächsten Stellung { $letter }.
working-swapped = Tauschen zwei die Plätze, ist die eine Wahrscheinlichkeit 1 minus die andere, denn eine der beiden Personen hat am Ende { CASE($odd_name, "acc") }.
working-equations = Folge den Zügen, bis das Spiel die Schleife verlässt oder wieder herumkommt:
working-solve = Aufgelöst ergibt das:
working-tangled = Von hier aus gibt es so viele Schleifen, dass man den Gleichungen nicht mehr folgen kann. Der Computer hat sie alle gelöst, die Zahlen sind also exakt.
working-secret = Der Rechenweg zeigt alle Karten. Beantworte zuerst die Frage oder spiel zu Ende.
working-busy = Die genauen Werte werden berechnet …
working-too-big = Dieses Endspiel hat zu viele Stellungen für eine genaue Rechnung.
working-fraction = { $top } durch { $bottom }
