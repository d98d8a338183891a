working-show = Pokaż obliczenia
working-imagine = Wyobraź sobie wiele gier od tego miejsca, w których los rozkłada się po równo. Niech będzie ich { $games }.
working-way = Tak kończy się ten ruch w { $count } z { $games } gier.
working-pairs =
    { $paired ->
        [yes] Para idzie na stół.
       *[no] Nie ma pary.
    }
working-kept =
    { $sure ->
        [none] { CAP($odd_name) } nie zostaje ci w żadnej z nich.
        [all] { CAP($odd_name) } zostaje ci za każdym razem.
       *[some]
            { $about ->
                [yes] { CAP($odd_name) } zostaje ci w około { $count } z nich.
               *[no] { CAP($odd_name) } zostaje ci w { $count } z nich.
            }
    }
working-total =
    { $about ->
        [yes] Razem: { $odd_name } zostaje ci w około { $count } z { $games } gier.
       *[no] Razem: { $odd_name } zostaje ci w { $count } z { $games } gier.
    }
working-again =
    { $swapped ->
        [yes] Pętla! To układ, który wskazuje strzałka, ale teraz na twoim miejscu jest { $name } i ma twoje dawne prawdopodobieństwo.
       *[no] Pętla! To układ, który wskazuje strzałka, więc twoje prawdopodobieństwo jest takie samo jak tam.
    }
working-open = Co dalej?
working-play = Zagraj stąd
working-fractions =
    { $loop ->
        [yes] Rozwiąż pętlę na ułamkach
       *[no] Na ułamkach
    }
working-sum = Pomnóż prawdopodobieństwo każdego ruchu przez swoje prawdopodobieństwo po nim i dodaj wyniki:
working-loop = Ten układ może się powtórzyć, więc twoje prawdopodobieństwo zależy samo od siebie. Oznacz je literą { $letter }.
working-letter = Swoje prawdopodobieństwo w następnym układzie oznacz literą { $letter }.
working-swapped = Gdy dwoje graczy zamienia się miejscami, jedno prawdopodobieństwo to 1 minus drugie, bo komuś z nich musi zostać { $odd_name }.
working-equations = Śledź ruchy, aż gra wyjdzie z pętli albo zatoczy koło:
working-solve = Po rozwiązaniu:
working-tangled = Stąd prowadzi tyle pętli, że równań jest za dużo, by je śledzić. Komputer rozwiązał wszystkie, więc te liczby są dokładne.
working-secret = Obliczenia pokazują karty wszystkich graczy. Najpierw odpowiedz na pytanie albo zagraj do końca.
working-busy = Trwa dokładne liczenie…
working-too-big = Ta końcówka ma za dużo układów, by policzyć ją dokładnie.
working-fraction = { $top } przez { $bottom }
