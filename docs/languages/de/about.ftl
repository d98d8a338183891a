source-britannica =
    .title = Encyclopædia Britannica von 1911, Artikel über die Alte Jungfer (auf Englisch)
    .supports = das klassische Spiel, bei dem alle Karten verteilt und Paare abgelegt werden und zuerst beim Geber gezogen wird
source-baba-nuki =
    .title = Baba-nuki, japanische Wikipedia
    .supports = das japanische Spiel und das Aussetzen, wenn die Person nebenan gerade fertig geworden ist
source-pouilleux =
    .title = Pouilleux, französische Wikipedia
    .supports = das französische Spiel mit seinen strengeren Paaren und seiner Art zu ziehen
source-papaz-kacti =
    .title = Spielanleitung bei İskambilci (auf Englisch)
    .supports = das türkische Spiel Papaz Kaçtı
source-czarny-piotrus =
    .title = Czarny Piotruś, Kura Domowa (auf Polnisch)
    .supports = das polnische Spiel mit Bilderpaaren und einer Einzelkarte
source-mathematics =
    .title = Die Mathematik von Baba-nuki (auf Japanisch)
    .supports = eine Formel für zwei Personen, zu der unsere Zahlen passen
choice-pack =
    { $setup ->
        [own] Es gibt { $pairs } Paare und eine Einzelkarte.
        [secret] Vor jedem Geben wird eine Karte heimlich weggelegt.
        [joker] Ein Joker ist die Einzelkarte.
       *[removal] Gespielt wird ohne { CASE($taken_out, "acc") }.
    }
    Ein Paar sind { $matching }.
choice-turns = Wer { $turn_side } vom Geber sitzt, beginnt. Es geht { $direction } weiter, und du ziehst bei der Person { $draw_side } von dir.
choice-after-out =
    { $pass_after_out ->
        [yes] Wirst du in deinem Zug fertig, zieht die nächste Person nicht, sondern hält ihre Karten hin.
       *[no] Wird jemand fertig, zieht wie immer die nächste Person mit Karten.
    }
choice-result =
    { $goal ->
        [keep] Wer die letzte Karte hat, gewinnt.
        [race] Wer zuerst fertig ist, gewinnt. Wer die letzte Karte hat, verliert.
       *[avoid] Wer die letzte Karte hat, verliert.
    }
    Es gibt keine Punkte und keine Strafen.
