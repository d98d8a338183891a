faq-how-many-cards =
    .question = Ile kart się rozdaje?
    .answer = Wszystkie, czyli { $cards }, po jednej. Niektórzy mogą dostać o jedną kartę więcej i to nic złego.
faq-normal-pack =
    .question = Czy można grać zwykłą talią?
    .answer =
        { $setup ->
            [own] Ta wersja ma własną talię ({ counted-cards }), którą możesz [wydrukować](print.md). Jak grać zwykłymi kartami, przeczytasz w [odmianach gry](house-rules/index.md).
            [secret] Tak. Odłóż jokery i wyjmij w ciemno jedną kartę. Masz wtedy { counted-cards }.
            [both] Tak. Dodaj jednego jokera i wyjmij { CASE($taken_out, "acc") }. Masz wtedy { counted-cards }.
            [joker] Tak. Do { $full_pack } kart dodaj jednego jokera. Masz wtedy { counted-cards }.
           *[removal] Tak. Odłóż jokery i wyjmij { CASE($taken_out, "acc") }. Masz wtedy { counted-cards }.
        }
faq-colour =
    .question = Czy karty w parze muszą być obie czerwone albo obie czarne?
    .answer =
        { $by_colour ->
            [yes] W tej wersji tak. Kier łączy się z karem, a trefl z pikiem.
           *[no] W tej wersji nie. Każde dwie karty tej samej wartości to para, bez względu na znak i barwę.
        }
faq-what-matches =
    .question = Które karty tworzą parę?
    .answer =
        Para to { $matching }. { $grouped_pack ->
            [yes] Do niektórych kart pasuje kilka innych i każda z nich jest dobra. { CAP($odd_kind) } nie pasuje do żadnej.
           *[no] Do każdej karty pasuje dokładnie jedna inna. Wyjątek to { $odd_kind }.
        } { $two_faces ->
            [yes] Do [talii do druku](print.md) dołączona jest lista par.
           *[no] { "" }
        }
faq-three-of-a-kind =
    .question = Co zrobić, gdy pasują do siebie trzy albo cztery karty?
    .answer =
        { $by_colour ->
            [yes] Z trzech kart tej samej wartości wykładasz dwie w jednej barwie, a trzecia zostaje. Cztery to dwie pary: czerwona i czarna.
           *[no] Z trzech wykładasz dowolne dwie, a trzecią zatrzymujesz. Cztery to dwie pary, więc wykładasz wszystkie.
        }
faq-which-card =
    .question = Która karta to { $odd_name }?
    .answer =
        { $odd_group ->
            [secret] Na początku nikt tego nie wie. To karta, która straciła parę, gdy jedną wyjęto w ciemno.
            [three] Nie wiadomo z góry. { odd-any-two } Ta karta, która zostanie, to { $odd_name }.
            [named] To jedyna karta w talii, która nie ma pary.
           *[lone] { CAP($odd_kind) }. To jedyna karta w talii, która nie ma pary.
        }
faq-who-loses =
    .question =
        { $goal ->
            [keep] Kto wygrywa?
           *[avoid] Kto przegrywa, a kto wygrywa?
        }
    .answer =
        { $goal ->
            [keep] Wygrywa ten, komu zostanie { $odd_name }. Kto pierwszy pozbędzie się kart, nie wygrywa, a gra toczy się dalej.
            [race] Wygrywa ten, kto pierwszy pozbędzie się kart. Gra toczy się dalej, a przegrywa ten, komu zostanie { $odd_name }.
           *[avoid] Przegrywa ten, komu zostanie { $odd_name }. Reszcie nic nie grozi. Kto pierwszy pozbędzie się kart, nie jest zwycięzcą, a gra toczy się dalej bez niego.
        }
faq-tie =
    .question = A jeśli na pierwszym miejscu jest remis?
    .answer = Zwycięstwo jest wspólne. Tak bywa, gdy wyciągniesz ostatnią kartę sąsiada, a ona pasuje do twojej ostatniej karty.
faq-two-players =
    .question = Czy można grać w dwie osoby?
    .answer = Tak. Na zmianę bierzecie karty od siebie nawzajem. Każda karta oprócz tej bez pary daje parę, więc gra idzie szybko.
faq-who-starts =
    .question = Kto zaczyna?
    .answer =
        Zaczyna gracz po { $turn_side } ręce rozdającego. { $draw_from_next ->
            [yes] Ciągnie od gracza po swojej { $draw_side } stronie.
           *[no] Ciągnie od rozdającego.
        } Potem gra toczy się { $direction }.
faq-after-out =
    .question = Kto ciągnie, gdy ktoś wyjdzie z gry?
    .answer =
        { $pass_after_out ->
            [yes] Jeśli ktoś wyjdzie z gry w swoim ruchu, następny gracz nie ciągnie, tylko podsuwa swoje karty, a ciągnie gracz po nim. W innym razie jak zwykle ciągnie następny gracz, który ma karty.
           *[no] Jak zwykle następny gracz, który ma karty. Ciągnie od najbliższej osoby po swojej { $draw_side }, która jeszcze je ma.
        }
faq-empty-from-start =
    .question = A jeśli wszystkie moje karty od razu utworzą pary?
    .answer =
        { $goal ->
            [keep] Wychodzisz z gry przed pierwszym ruchem i inni cię pomijają. Rozdanie jest ważne.
            [race] Wychodzisz z gry przed innymi i wygrywasz jeszcze przed pierwszym ruchem. Reszta gra dalej.
           *[avoid] Już przed pierwszym ruchem nic ci nie grozi i inni cię pomijają. Rozdanie jest ważne.
        }
faq-wrong-pair =
    .question = A jeśli ktoś wyłoży parę przez pomyłkę?
    .answer = Jeśli karty do siebie nie pasują, bierze je z powrotem, miesza swoje karty i gra toczy się dalej. Zróbcie tak samo, gdy wyda się to dopiero na końcu. Pary kładzie się odkryte, żeby każdy mógł je sprawdzić.
faq-how-long =
    .question = Ile trwa jedna gra?
    .answer =
        Przy trzech graczach około { $minutes } { $minutes ->
            [one] minuty
           *[other] minut
        }. Liczymy { $minutes_to_deal } { $minutes_to_deal ->
            [few] minuty
           *[many] minut
        } na rozdanie i pierwsze pary, a potem { $seconds_a_draw } { $seconds_a_draw ->
            [few] sekundy
           *[many] sekund
        } na każdy ruch. Gra ma średnio { $mean_draws ->
            [one] { $mean_draws } ruch
            [few] { $mean_draws } ruchy
           *[many] { $mean_draws } ruchów
        }.
faq-does-it-matter =
    .question = Czy to ważne, którą kartę wezmę?
    .answer = Nie. Karty są pomieszane i zakryte, więc każdy wybór daje te same szanse. Ważne jest za to miejsce. Przy trzech graczach { $least_seat } ma na końcu { odd-acc } w { $least_chance } gier, a { $most_seat } w { $most_chance }. Dlatego rozdawajcie po kolei. [Zobacz wszystkie szanse](odds.md).
faq-young-children =
    .question = Co zrobić, żeby gra była krótsza i milsza dla małych dzieci?
    .answer =
        { $setup ->
            [own] Weź mniej par.
            [secret] Wyjmij wszystkie karty kilku wartości, na przykład dwójki i trójki.
           *[removal] Wyjmij wszystkie karty kilku wartości, innych niż wartość karty bez pary.
        } Kart w ręce będzie mało, a gra pójdzie szybko. Maluchy mogą kłaść karty za postawioną książką. { $goal ->
            [keep] W tej wersji karta bez pary wygrywa, więc nikomu nie jest przykro.
           *[avoid] Możecie też nadać karcie bez pary milszą nazwę albo umówić się, że wygrywa, jak w grze [Szczęśliwa Dama](house-rules/lucky-queen.md).
        } Z myślą o maluchach powstała [Krótka gra](house-rules/short-game.md).
faq-left-over =
    .question = A jeśli na końcu zostaną dwie karty albo więcej?
    .answer =
        Sprawdźcie pary na stole. Kto wyłożył błędną, bierze ją z powrotem i gra toczy się dalej.
        Jeśli wszystkie są dobre, w talii brakuje kart i gra jest skończona. Pokażcie karty, które zostały.
        { $secret ->
            [yes] Odkryjcie wyjętą kartę. Liczy się tylko ta, która do niej pasuje.
           *[no] Liczy się tylko { $odd_kind }.
        }
        { $goal ->
            [keep] Kto ma tę kartę, wygrywa. Jeśli nikt jej nie ma, jest remis.
           *[avoid] Kto ma tę kartę, przegrywa. Jeśli nikt jej nie ma, nikt nie przegrywa.
        }
        Jak grać taką talią, wyjaśnia następna odpowiedź.
faq-missing-cards =
    .question = Czy można grać, gdy w talii brakuje kart?
    .answer =
        Tak, nieważne, ile się zgubiło. Ułóż w pary karty, które masz.
        { $secret ->
            [yes] Odłóż wszystkie, które zostały bez pary. Potem potasuj i jak zwykle wyjmij w ciemno jedną kartę.
           *[no] Z tych, które zostały bez pary, zatrzymaj tylko jedną, a resztę odłóż. To będzie wasza karta bez pary, więc jeśli możesz, zatrzymaj { CASE($odd_kind, "acc") }. Jeśli każda karta ma parę, odłóż jedną dowolną.
        }
faq-bought-pack =
    .question = Jak grać kupioną talią z obrazkami?
    .answer = Taka talia ma już kartę bez pary, więc wyjmij tylko instrukcję i puste karty. Dwa pasujące obrazki to para. Rozdaj wszystkie karty, bez względu na to, ile ich jest, i grajcie jak zwykle.
faq-wrong-player =
    .question = A jeśli ktoś weźmie kartę od niewłaściwego gracza albo poza kolejnością?
    .answer = Jeśli jej nie obejrzał, oddaje ją. Wtedy ten, czyja jest kolej, ciągnie od gracza po swojej { $draw_side } stronie. Jeśli już obejrzał, ruch się liczy, a parę trzeba wyłożyć. Dalej gra ten, kto miał być następny. Żadna karta nie ginie, więc na końcu i tak zostanie jedna.
faq-card-seen =
    .question = A jeśli karta spadnie albo ktoś ją przypadkiem zobaczy?
    .answer = Właściciel bierze ją z powrotem i miesza swoje karty pod stołem. Gra toczy się dalej. Wśród pomieszanych kart nikt jej nie znajdzie, więc nie szkodzi, że ktoś ją widział.
faq-huge-hand =
    .question = A jeśli jeden gracz ma za dużo kart w ręce?
    .answer = Poszukajcie przeoczonych par. Można je wyłożyć w każdej chwili. Gdy kart jest więcej niż { $most_held }, zawsze jakaś się znajdzie. Jeśli par nie ma, to tylko przypadek, więc grajcie dalej: kto ma dużo kart, częściej trafia pary i szybko się ich pozbywa. Karty można trzymać za postawioną książką, a do losowania układać zakryte w rzędzie.
