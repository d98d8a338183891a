faq-how-many-cards =
    .question = Wie viele Karten werden verteilt?
    .answer = Alle { $cards }, eine nach der anderen. Manche bekommen vielleicht eine Karte mehr. Das macht nichts.
faq-normal-pack =
    .question = Geht es mit einem Skatblatt mit 32 Karten oder mit anderen Spielkarten?
    .answer =
        { $setup ->
            [own] Ja. Diese Variante hat zwar { $cards } eigene Karten, die du [drucken](print.md) kannst. In den [Hausregeln](house-rules/index.md) stehen aber auch Varianten mit { $full_pack } Karten.
            [secret] Ja, mit { $full_pack } Karten ohne Joker. Lege eine weg, ohne sie anzusehen. Dann bleiben { $cards }.
            [both] Ja, mit { $full_pack } Karten. Lege einen Joker dazu und nimm { CASE($taken_out, "acc") } heraus. Das macht { $cards } Karten.
            [joker] Ja. Lege einen Joker zu den { $full_pack } Karten. Das macht { $cards }.
           *[removal] Ja, mit { $full_pack } Karten ohne Joker. Nimm { CASE($taken_out, "acc") } heraus. Dann bleiben { $cards } Karten.
        }
        Bei einem Skatblatt mit 32 Karten nimmst du den Kreuz-Buben heraus und verteilst die übrigen 31. Ein Paar sind zwei rote oder zwei schwarze Karten mit gleichem Wert. So bleibt der Pik-Bube allein.
faq-colour =
    .question = Müssen bei einem Paar beide Karten rot oder beide schwarz sein?
    .answer =
        { $by_colour ->
            [yes] In dieser Variante ja. Herz passt zu Karo, und Kreuz passt zu Pik.
           *[no] In dieser Variante nicht. Zwei Karten mit gleichem Wert sind immer ein Paar. Symbol und Farbe sind egal.
        }
faq-what-matches =
    .question = Welche Karten passen zusammen?
    .answer =
        Ein Paar sind { $matching }.
        { $grouped_pack ->
            [yes] Manche Karten haben mehrere Partner, und jeder davon passt. { CAP($odd_kind) } hat keinen.
           *[no] Jede Karte hat genau einen Partner, nur { $odd_kind } nicht.
        }
        { $two_faces ->
            [yes] Bei den [Karten zum Drucken](print.md) ist eine Liste aller Paare dabei.
           *[no] { "" }
        }
faq-three-of-a-kind =
    .question = Was mache ich mit drei oder vier Karten mit gleichem Wert?
    .answer =
        { $by_colour ->
            [yes] Bei dreien legst du die zwei roten oder die zwei schwarzen ab. Die dritte bleibt. Vier sind zwei Paare, ein rotes und ein schwarzes.
           *[no] Bei dreien legst du zwei ab, egal welche, und behältst die dritte. Vier sind zwei Paare, die legst du alle ab.
        }
faq-which-card =
    .question = Welche Karte ist { $odd_name }?
    .answer =
        { $odd_group ->
            [secret] Das weiß zuerst niemand. Eine Karte wurde heimlich weggelegt. Es ist die Karte, der dadurch der Partner fehlt.
            [three] Keine bestimmte. Zwei { CASE($odd_kind, "many") } sind immer ein Paar, und die übrige Karte ist { $odd_name }.
            [named] Das ist die einzige Karte ohne Partner.
           *[lone] { CAP($odd_kind) }. Das ist die einzige Karte ohne Partner.
        }
faq-who-loses =
    .question =
        { $goal ->
            [keep] Wer gewinnt?
           *[avoid] Wer verliert, und wer gewinnt?
        }
    .answer =
        { $goal ->
            [keep] Wer am Ende { CASE($odd_name, "acc") } hat, gewinnt. Wer zuerst fertig ist, gewinnt nicht, und das Spiel geht weiter.
            [race] Wer zuerst fertig ist, gewinnt. Das Spiel geht weiter, und wer am Ende { CASE($odd_name, "acc") } hat, verliert.
           *[avoid] Wer am Ende { CASE($odd_name, "acc") } hat, verliert. Alle anderen sind in Sicherheit. Wer zuerst fertig ist, hat nicht gewonnen, und die anderen spielen weiter.
        }
faq-tie =
    .question = Und bei Gleichstand auf dem ersten Platz?
    .answer = Dann gewinnen beide. Das passiert, wenn du jemandem die letzte Karte wegziehst und sie zu deiner letzten Karte passt.
faq-two-players =
    .question = Kann man zu zweit spielen?
    .answer = Ja. Ihr zieht abwechselnd eine Karte voneinander. Jede Karte außer der Einzelkarte gibt ein Paar. Darum geht das Spiel schnell.
faq-who-starts =
    .question = Wer beginnt?
    .answer =
        { $draw_from_next ->
            [yes] Wer { $turn_side } vom Geber sitzt, beginnt und zieht bei der Person { $draw_side } von sich.
           *[no] Wer { $turn_side } vom Geber sitzt, beginnt und zieht beim Geber.
        }
        Dann geht es { $direction } weiter.
faq-after-out =
    .question = Wer zieht, wenn jemand fertig geworden ist?
    .answer =
        { $pass_after_out ->
            [yes] Wird jemand im eigenen Zug fertig, zieht die nächste Person nicht. Sie hält ihre Karten hin, und die übernächste zieht. Sonst zieht wie immer die nächste Person mit Karten.
           *[no] Die nächste Person mit Karten, wie immer. Sie zieht bei der ersten Person { $draw_side } von sich, die noch Karten hat.
        }
faq-empty-from-start =
    .question = Und wenn ich gleich am Anfang nur Paare habe?
    .answer =
        { $goal ->
            [keep] Dann bist du schon vor dem ersten Zug fertig und wirst übersprungen. Es wird nicht neu gegeben.
            [race] Dann bist du zuerst fertig und gewinnst schon vor dem ersten Zug. Die anderen spielen weiter.
           *[avoid] Dann bist du schon vor dem ersten Zug in Sicherheit und wirst übersprungen. Es wird nicht neu gegeben.
        }
faq-wrong-pair =
    .question = Und wenn jemand aus Versehen ein falsches Paar ablegt?
    .answer = Passen die zwei Karten nicht, nimmt die Person sie zurück und mischt ihre Karten. Dann geht es weiter. Das gilt auch, wenn es erst am Schluss auffällt. Legt die Paare offen ab, dann können alle sie prüfen.
faq-how-long =
    .question = Wie lange dauert ein Spiel?
    .answer =
        Zu dritt etwa { $minutes } Minuten. Wir rechnen { $minutes_to_deal } Minuten für das Geben und die ersten Paare und { $seconds_a_draw } Sekunden für jeden Zug. Im Durchschnitt hat ein Spiel
        { $mean_draws ->
            [one] einen Zug.
           *[other] { $mean_draws } Züge.
        }
faq-does-it-matter =
    .question = Ist es wichtig, welche Karte ich ziehe?
    .answer = Nein. Die Karten sind gemischt und verdeckt, also ist jede Wahl gleich gut. Wichtig ist aber dein Platz. Zu dritt behält { $least_seat } { CASE($odd_name, "acc") } in { $least_chance } der Spiele, { $most_seat } in { $most_chance }. Wechselt euch darum beim Geben ab. [Alle Chancen ansehen](odds.md).
faq-young-children =
    .question = Wie wird das Spiel für kleine Kinder kürzer und freundlicher?
    .answer =
        { $setup ->
            [own] Nehmt weniger Paare.
            [secret] Nehmt ganze Werte heraus, zum Beispiel alle Zweien und Dreien.
           *[removal] Nehmt ganze Werte heraus, die ihr nicht für die Einzelkarte braucht.
        }
        So haben alle weniger Karten, und es geht schnell. Kleine Kinder dürfen ihre Karten hinter ein aufgestelltes Buch legen.
        { $goal ->
            [keep] In dieser Variante gewinnt die Einzelkarte. So muss niemand traurig sein.
           *[avoid] Ihr könnt der Einzelkarte auch einen netteren Namen geben. Oder ihr macht aus, dass sie gewinnt, wie bei der [Glücksdame](house-rules/lucky-queen.md).
        } Für die Kleinen gibt es auch das [kurze Spiel](house-rules/short-game.md).
faq-left-over =
    .question = Was tun, wenn am Ende zwei oder mehr Karten übrig bleiben?
    .answer =
        Prüft die Paare auf dem Tisch. Wer ein falsches abgelegt hat, nimmt es zurück, und es geht weiter.
        Stimmen alle, dann fehlen Karten, und das Spiel ist aus. Deckt die übrigen Karten auf.
        { $secret ->
            [yes] Dreht die weggelegte Karte um. Nur ihr Partner zählt.
           *[no] Nur { $odd_kind } zählt.
        }
        { $goal ->
            [keep] Wer diese Karte hat, gewinnt. Hat sie niemand, ist es unentschieden.
           *[avoid] Wer diese Karte hat, verliert. Hat sie niemand, verliert niemand.
        }
        Wie ihr mit diesen Karten trotzdem spielen könnt, steht in der nächsten Antwort.
faq-missing-cards =
    .question = Können wir spielen, wenn Karten fehlen?
    .answer =
        Ja, egal wie viele fehlen. Sortiert eure Karten zu Paaren.
        { $secret ->
            [yes] Legt jede Karte ohne Partner beiseite. Dann mischt ihr und legt wie immer eine Karte ungesehen weg.
           *[no] Behaltet von den Karten ohne Partner genau eine als Einzelkarte, am besten { CASE($odd_kind, "acc") }. Die anderen legt ihr beiseite. Hat jede Karte einen Partner, legt ihr irgendeine beiseite.
        }
faq-bought-pack =
    .question = Wie spielt man mit gekauften Bilderkarten?
    .answer = Die Einzelkarte ist schon dabei. Nehmt nur die Anleitung und leere Karten heraus. Zwei passende Bilder sind ein Paar. Verteilt alle Karten, egal wie viele es sind, und spielt wie immer.
faq-wrong-player =
    .question = Und wenn jemand bei der falschen Person zieht oder gar nicht dran war?
    .answer = Wer die Karte noch nicht angesehen hat, gibt sie zurück. Dann zieht, wer dran ist, bei der Person { $draw_side } von sich. Wurde die Karte schon angesehen, gilt der Zug, und ein Paar wird abgelegt. Weiter geht es mit der Person, die als Nächste dran war. Keine Karte geht verloren, also bleibt am Ende wieder genau eine übrig.
faq-card-seen =
    .question = Und wenn eine Karte herunterfällt oder aus Versehen gesehen wird?
    .answer = Wer sie auf der Hand hatte, nimmt sie zurück und mischt die eigenen Karten unter dem Tisch. Dann geht es weiter. Nach dem Mischen findet sie niemand wieder. Es nützt also nichts, sie gesehen zu haben.
faq-huge-hand =
    .question = Was tun, wenn jemand zu viele Karten auf der Hand hat?
    .answer = Sucht nach übersehenen Paaren. Die dürfen jederzeit abgelegt werden. Bei mehr als { $most_held } Karten ist immer eins dabei. Sonst ist es nur Zufall, also spielt weiter: Wer viele Karten hat, bekommt öfter ein Paar und wird sie schnell los. Man darf die Karten auch hinter ein aufgestelltes Buch legen und zum Ziehen verdeckt aufreihen.
