print-sheet = Kurzregeln
    .about = Das ganze Spiel auf einer Seite, für die Tischmitte.
print-pocket = Regelkarte
    .about = Die Regeln auf einer Karte, die in die Schachtel passt, mehrmals pro Seite.
print-cards = Spielkarten
    .about =
        Alle { $cards } Karten zum Ausschneiden, am besten auf festem Papier.
        { $secret ->
            [yes] Dazu kommt eine weitere, weil vor jedem Geben eine weggelegt wird.
           *[no] { "" }
        }
        { $two_faces ->
            [yes] Am Schluss steht eine Liste der Paare zum Nachprüfen.
           *[no] { "" }
        }
    .backs = Spielkarten mit Rückseiten
    .dense = Spielkarten mit dunklen Rückseiten
print-card-size = Jede Karte misst { $width } × { $height } mm, wie eine übliche Spielkarte.
print-worksheet = Arbeitsblatt
    .about = Fragen und Endspiele für den Bleistift. Die Lösungen stehen auf einer eigenen Seite.
print-download = { $name }, { $paper }
print-backs-download = { $name } mit Rückseiten, { $paper }
print-with-dense-backs = Mit dunklen Rückseiten, damit bei dünnem Papier nichts durchscheint:
print-dense-download = { $name } mit dunklen Rückseiten, { $paper }
print-preview = Erste Seite: { $name }
print-document = { $name }: { $title }
print-file = { $game } - { $name } ({ $paper })
print-no-pdfs = Diese Kopie der Website wurde ohne PDFs erstellt. Die Kurzregeln lassen sich trotzdem im Browser drucken.
print-cut = Mit 100 % („Tatsächliche Größe“) drucken, an den Marken schneiden.
print-cut-backs = Mit 100 % beidseitig drucken, über die kurze Kante wenden. An den Marken schneiden.
print-business = Mit 100 % („Tatsächliche Größe“) auf Visitenkartenbögen drucken.
print-business-backs = Mit 100 % beidseitig auf Visitenkartenbögen drucken, über die lange Kante wenden.
print-pocket-cut = Mit 100 % drucken. Für enge Schachteln knapp innerhalb der Marken schneiden.
print-cut-marks = Schnittmarken
print-back = Die Rückseite einer Karte
print-scale = Diese Linie ist { $length } mm lang.
print-sheet-number = Bogen { $number } von { $count }
print-index-ace = A
print-index-jack = B
print-index-queen = D
print-index-king = K
print-copy = Satz { $number }
print-pocket-more = Unsere Hausregeln stehen bei den Kurzregeln.
print-pair-list = Die Paare
    .about =
        Mit dieser Liste prüfst du ein Paar.
        { $grouped_pack ->
            [yes] Zwei Karten aus derselben Zeile sind immer ein Paar.
           *[no] { "" }
        }
        { CAP($odd_kind) } hat keinen Partner.
print-pupil = Name
print-set = Blatt { $number }
print-join =
    Verbinde jede Karte mit ihrem Partner.
    { $grouped_pack ->
        [yes] Passen mehrere, wähle eine aus.
       *[no] { "" }
    }
print-seating = Gespielt wird reihum, von dir aus nach { $turn_side }.
print-how =
    { $kind ->
        [seat] Kreise eine Person ein.
        [cards] Kreise die Karten ein.
       *[choice] Kreuze eine Antwort an.
    }
print-ending-pairing = Du bist dran. Kreise jede Karte von { $source } ein, die zu einer von deinen passt.
print-ending-follow = Diese Karten werden der Reihe nach gezogen. Schreibe dazu, wer sie zieht, und streiche die Paare durch.
print-ending-keeper = Wer hat am Ende { CASE($odd_name, "acc") }?
print-key = Lösungen
print-key-ending = Passend: { $these }. Es ziehen: { $drawers }. Wer hat { CASE($odd_name, "acc") }? { $name }.
print-chances = Arbeitsblatt Wahrscheinlichkeit
    .about = Für 11 bis 16 Jahre: ein Endspiel auszählen, ein Baumdiagramm ausfüllen, eine Schleife lösen und ein Muster finden. Mit Lösungen.
    .intro = Jedes Endspiel zeigt die letzten Karten eines Spiels. Gezogen wird immer blind. Gesucht ist { your-chance }: die Wahrscheinlichkeit, dass du am Ende { CASE($odd_name, "acc") } hast.
print-chances-tally = Spielt dieses Endspiel zu zweit { $games }-mal mit echten Karten. Du ziehst zuerst. Führt eine Strichliste, wer am Ende { CASE($odd_name, "acc") } hat.
    .heading = Probier es aus.
    .compare = Zählt die Striche der ganzen Klasse zusammen. { CAP(your-chance) } ist etwa:
    .key = Eine einzelne Strichliste weicht oft ab. Das Ergebnis der ganzen Klasse sollte näher daran liegen.
print-chances-tree = Schreib in jedes linke Kästchen die Wahrscheinlichkeit dieses Zugs. { CAP(your-chance) } nach den letzten Zügen ist gegeben. Multipliziere und addiere, um die rechten Kästchen bis ganz oben zu füllen.
    .heading = Fülle das Baumdiagramm aus.
print-chances-loop = Bezeichne { your-chance } mit p. Ein Zug führt zur selben Stellung zurück, mit vertauschten Plätzen. Fülle die Kästchen aus und löse die Gleichung.
    .heading = Löse die Schleife.
print-chances-pattern = Ihr seid noch zu zweit, und du bist dran. Die andere Person hat { CASE($odd_name, "acc") } und zu jeder deiner Karten den Partner. Ergänze die Tabelle.
    .heading = Finde das Muster.
    .cards = Deine Karten, n
    .chance = { CAP(your-chance) }
    .same = Erweitert
    .rule = Schreib eine Regel für n Karten auf. Wie ändert sich { your-chance }, wenn n größer wird?
    .key = Der Nenner ist 2(n + 2). Der Zähler ist n für gerade n und n + 1 für ungerade n. Mit wachsendem n kommt der Wert immer näher an 1/2 heran, bleibt aber stets darunter.
