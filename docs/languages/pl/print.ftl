print-sheet = Ściąga
    .about = Cała gra na jednej stronie, do położenia na środku stołu.
print-pocket = Zasady kieszonkowe
    .about = Zasady na karcie, która mieści się w pudełku. Kilka sztuk na stronie.
print-cards = Talia kart
    .about =
        Cała talia do wycięcia: { counted-cards }. Najlepszy będzie gruby papier. { $secret ->
            [yes] Jest też jedna dodatkowa, bo przed każdym rozdaniem jedną się wyjmuje.
           *[no] { "" }
        } { $two_faces ->
            [yes] Na końcu jest lista par do sprawdzania.
           *[no] { "" }
        }
    .backs = Talia kart z rewersami
    .dense = Talia kart z ciemnymi rewersami
print-card-size = Każda karta ma { $width } × { $height } mm, jak zwykła karta do gry.
print-worksheet = Karta pracy
    .about = Pytania i końcówki do rozwiązania ołówkiem. Odpowiedzi są na osobnej stronie.
print-download = { $name }, { $paper }
print-backs-download = { $name } z rewersami, { $paper }
print-with-dense-backs = Z ciemnymi rewersami, żeby karty nie prześwitywały przez cienki papier:
print-dense-download = { $name } z ciemnymi rewersami, { $paper }
print-preview = Pierwsza strona: { $name }
print-document = { $name }: { $title }
print-file = { $game } - { $name } ({ $paper })
print-no-pdfs = Ta kopia strony nie ma plików PDF. Ściągę nadal możesz wydrukować z przeglądarki.
print-cut = Drukuj w skali 100% („rozmiar rzeczywisty”) i tnij według znaczników.
print-cut-backs = Drukuj dwustronnie (krótka krawędź) w skali 100%. Tnij według znaczników.
print-business = Drukuj w skali 100% („rozmiar rzeczywisty”) na arkuszach wizytówek.
print-business-backs = Drukuj dwustronnie (długa krawędź) w skali 100% na arkuszach wizytówek.
print-pocket-cut = Drukuj w skali 100%. Do ciasnego pudełka tnij nieco bliżej środka niż znaczniki.
print-cut-marks = Znaczniki cięcia
print-back = Rewers karty
print-scale = Ta linia ma { $length } mm.
print-sheet-number = Arkusz { $number } z { $count }
print-index-ace = A
print-index-jack = W
print-index-queen = D
print-index-king = K
print-copy = Talia { $number }
print-pocket-more = Nasze domowe zasady są na ściądze.
print-pair-list = Lista par
    .about =
        Tu sprawdzisz, czy karty do siebie pasują. { $grouped_pack ->
            [yes] Każde dwie karty z jednego wiersza tworzą parę.
           *[no] { "" }
        } { CAP($odd_kind) } nie ma pary.
print-pupil = Imię
print-set = Zestaw { $number }
print-join =
    Połącz karty w pary. { $grouped_pack ->
        [yes] Jeśli pasuje kilka kart, wybierz jedną.
       *[no] { "" }
    }
print-seating = Po tobie gra osoba po twojej { $turn_side }, i tak w kółko.
print-how =
    { $kind ->
        [seat] Zakreśl gracza.
        [cards] Zakreśl karty.
       *[choice] Zaznacz jedną odpowiedź.
    }
print-ending-pairing = Twoja kolej. Zakreśl każdą kartę { CASE($source, "gen") }, która dałaby ci parę.
print-ending-follow = Gracze ciągną po kolei te karty. Napisz, kto ciągnie każdą z nich, i skreśl pary.
print-ending-keeper = Kto ma na końcu { odd-acc }?
print-key = Odpowiedzi
print-key-ending = Do pary: { $these }. Ciągną: { $drawers }. { CAP($odd_name) } zostaje u { CASE($name, "gen") }.
print-chances = Karta pracy: prawdopodobieństwo
    .about = Dla uczniów od 11 do 16 lat: policz wyniki końcówki, uzupełnij drzewko, rozwiąż pętlę i znajdź regułę. Z odpowiedziami.
    .intro = Każda końcówka pokazuje ostatnie karty gry. Zawsze ciągnie się w ciemno. { CAP(your-chance) } to prawdopodobieństwo, że { $odd_name } zostanie u ciebie.
print-chances-tally = Rozegrajcie tę końcówkę { $games } razy w dwie osoby, prawdziwymi kartami. Ty zaczynasz. Zaznaczajcie kreskami, komu zostaje { $odd_name }.
    .heading = Sprawdź.
    .compare = Dodajcie wyniki całej klasy. { CAP(your-chance) } to około:
    .key = Wynik dwojga uczniów może się od tego różnić. Wynik całej klasy powinien być bliższy.
print-chances-tree = W każde pole po lewej wpisz prawdopodobieństwo tego ruchu. Na końcach gałęzi podano już, ile wynosi { your-chance }. Mnóż i dodawaj, aby wypełnić pola po prawej, aż do samej góry.
    .heading = Uzupełnij drzewko.
print-chances-loop = Niech { your-chance } wynosi p. Jeden z ruchów prowadzi do tego samego układu, z zamienionymi miejscami. Wypełnij pola i rozwiąż równanie.
    .heading = Rozwiąż pętlę.
print-chances-pattern = Zostało dwóch graczy i jest twój ruch. Druga osoba ma { odd-acc } oraz parę do każdej twojej karty. Uzupełnij tabelę.
    .heading = Znajdź regułę.
    .cards = Twoje karty, n
    .chance = { CAP(your-chance) }
    .same = Po rozszerzeniu
    .rule = Zapisz regułę dla n kart. Jak zmienia się { your-chance }, gdy n rośnie?
    .key = Mianownik to 2(n + 2). Licznik to n dla parzystego n, a n + 1 dla nieparzystego. Gdy n rośnie, wynik zbliża się do jednej drugiej, ale nigdy jej nie osiąga.
