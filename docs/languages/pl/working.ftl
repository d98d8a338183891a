# "Szansa" is only ever hoped for, and a person has no "prawdopodobieństwo". Always the nominative.
your-chance =
    { $goal ->
        [keep] twoja szansa
       *[avoid] twoje ryzyko
    }
working-show = Pokaż obliczenia
working-imagine = Wyobraź sobie, że od tego miejsca gracie { $games } razy, a los rozkłada się po równo.
working-way = Tak kończy się ten ruch w { $count } z { $games } gier.
working-pairs =
    { $paired ->
        [yes] Para trafia na stół.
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
        [yes] Pętla! To układ, który wskazuje strzałka, ale teraz na twoim miejscu jest { $name }. { CAP(your-chance) } z tamtego układu przechodzi na tę osobę.
       *[no] Pętla! To układ, który wskazuje strzałka, więc { your-chance } wynosi tyle samo co tam.
    }
working-open = Co dalej?
working-play = Zagraj stąd
working-fractions =
    { $loop ->
        [yes] Rozwiąż pętlę za pomocą ułamków
       *[no] Za pomocą ułamków
    }
working-sum = Dla każdego ruchu policz: jego prawdopodobieństwo razy { your-chance } po nim. Dodaj wyniki:
working-loop = Ten układ może się powtórzyć, więc { your-chance } pojawi się po obu stronach równania. Oznacz tę liczbę literą { $letter }.
working-letter = Niech { your-chance } w poniższym układzie wynosi { $letter }.
working-swapped = Gdy dwaj gracze zamieniają się miejscami, jedno prawdopodobieństwo to 1 minus drugie, bo jednemu z nich musi zostać { $odd_name }.
working-equations = Śledź ruchy, aż gra wyjdzie z pętli albo zatoczy koło:
working-solve = Po rozwiązaniu:
working-tangled = Stąd prowadzi tyle pętli, że równań jest za dużo, by je śledzić. Komputer rozwiązał wszystkie, więc te liczby są dokładne.
working-secret = Obliczenia pokazują karty wszystkich graczy. Najpierw odpowiedz na pytanie albo zagraj do końca.
working-busy = Trwa dokładne liczenie…
working-too-big = Ta końcówka ma za dużo układów, by policzyć ją dokładnie.
working-fraction = { $top } przez { $bottom }
