working-show = Voir le calcul
working-imagine = Imagine { $games } parties à partir d’ici, avec un hasard bien réparti.
working-way =
    { $count ->
        [one] Sur { $games } parties, 1 se passe ainsi.
       *[other] Sur { $games } parties, { $count } se passent ainsi.
    }
working-pairs =
    { $paired ->
        [yes] Une paire est posée.
       *[no] Pas de paire.
    }
working-kept =
    { $sure ->
        [none] Tu ne restes jamais avec { $odd_name }.
        [all] Tu restes avec { $odd_name } à chaque fois.
       *[some]
            { $about ->
                [yes] Tu restes avec { $odd_name } dans environ { $count } d’entre elles.
               *[no] Tu restes avec { $odd_name } dans { $count } d’entre elles.
            }
    }
working-total =
    { $about ->
        [yes] En tout, tu restes avec { $odd_name } environ { $count } fois sur { $games }.
       *[no] En tout, tu restes avec { $odd_name } { $count } fois sur { $games }.
    }
working-again =
    { $swapped ->
        [yes] Une boucle ! C’est la position que montre la flèche, mais { $name } est maintenant à ta place, avec la probabilité que tu avais.
       *[no] Une boucle ! C’est la position que montre la flèche, donc ta probabilité est la même que là-haut.
    }
working-open = Et ensuite ?
working-play = Jouer à partir d’ici
working-fractions =
    { $loop ->
        [yes] Résoudre la boucle avec des fractions
       *[no] Avec des fractions
    }
working-sum = Multiplie la probabilité de chaque tirage par ta probabilité après ce tirage, puis additionne :
working-loop = Cette position peut revenir, donc ta probabilité dépend d’elle-même. Appelle-la { $letter }.
working-letter = Appelle { $letter } ta probabilité dans la position suivante.
working-swapped = Quand deux joueurs échangent leurs places, une probabilité vaut 1 moins l’autre, car l’un des deux reste avec { $odd_name }.
working-equations = Suis les tirages jusqu’à sortir de la boucle ou en faire le tour :
working-solve = En résolvant, on trouve :
working-tangled = À partir d’ici, il y a tant de boucles que les équations sont trop nombreuses à suivre. L’ordinateur les a toutes résolues, donc ces nombres sont exacts.
working-secret = Le calcul montre toutes les mains. Réponds d’abord à la question, ou joue jusqu’au bout.
working-busy = Calcul des probabilités exactes…
working-too-big = Cette fin de partie a trop de positions pour un calcul exact.
working-fraction = { $top } sur { $bottom }
