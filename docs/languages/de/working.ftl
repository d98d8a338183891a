# “Chance” is only ever hoped for, and a person has no “Wahrscheinlichkeit”. Nominative or accusative.
your-chance =
    { $goal ->
        [keep] deine Chance
       *[avoid] dein Risiko
    }
# A $count of games, after “in”.
in-count =
    { $count ->
        [one] einem
       *[other] { $count }
    }
working-show = Rechenweg zeigen
working-imagine = Stell dir { $games } Spiele von hier aus vor, in denen sich der Zufall gleichmäßig verteilt.
working-way =
    { $count ->
        [one] Von { $games } Spielen läuft eines so.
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
                [yes] In ungefähr { in-count } davon hast du am Ende { CASE($odd_name, "acc") }.
               *[no] In { in-count } davon hast du am Ende { CASE($odd_name, "acc") }.
            }
    }
working-total =
    { $about ->
        [yes] Insgesamt hast du in ungefähr { in-count } der { $games } Spiele am Ende { CASE($odd_name, "acc") }.
       *[no] Insgesamt hast du in { in-count } der { $games } Spiele am Ende { CASE($odd_name, "acc") }.
    }
working-again =
    { $swapped ->
        [yes] Eine Schleife! Das ist die Stellung, auf die der Pfeil zeigt. Aber jetzt ist { $name } an deiner Stelle und übernimmt { your-chance } von dort.
       *[no] Eine Schleife! Das ist die Stellung, auf die der Pfeil zeigt. { CAP(your-chance) } ist also genauso groß wie dort.
    }
working-open = Und dann?
working-play = Ab hier spielen
working-fractions =
    { $loop ->
        [yes] Die Schleife mit Brüchen lösen
       *[no] Mit Brüchen
    }
working-sum = Rechne für jeden Zug: seine Wahrscheinlichkeit mal { your-chance } danach. Addiere die Ergebnisse:
working-loop = Diese Stellung kann wiederkommen, also hängt { your-chance } von sich selbst ab. Bezeichne diesen Wert mit { $letter }.
working-letter = Bezeichne { your-chance } in der folgenden Stellung mit { $letter }.
working-swapped = Tauschen zwei die Plätze, ist die eine Wahrscheinlichkeit 1 minus die andere, denn eine der beiden Personen hat am Ende { CASE($odd_name, "acc") }.
working-equations = Folge den Zügen, bis das Spiel die Schleife verlässt oder sich eine Stellung wiederholt:
working-solve = Aufgelöst ergibt das:
working-tangled = Von hier aus gibt es so viele Schleifen, dass man den Gleichungen nicht mehr folgen kann. Der Computer hat sie alle gelöst, die Zahlen sind also exakt.
working-secret = Der Rechenweg zeigt alle Karten. Beantworte zuerst die Frage oder spiel zu Ende.
working-busy = Die genauen Werte werden berechnet …
working-too-big = Dieses Endspiel hat zu viele Stellungen für eine genaue Rechnung.
working-fraction = { $top } durch { $bottom }
