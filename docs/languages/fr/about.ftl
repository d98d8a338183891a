source-britannica =
    .title = Article sur la Vieille Fille, Encyclopædia Britannica, 1911 (en anglais)
    .supports = le jeu classique, où l’on distribue tout, où l’on pose les paires et où le donneur tend ses cartes en premier
source-baba-nuki =
    .title = Baba-nuki, Wikipédia en japonais
    .supports = le jeu japonais, où l’on ne pioche pas quand son voisin vient de finir
source-pouilleux =
    .title = Pouilleux, Wikipédia en français
    .supports = le jeu français, avec ses paires plus strictes et sa façon de piocher
source-papaz-kacti =
    .title = Les règles du Papaz Kaçtı, İskambilci (en anglais)
    .supports = le jeu turc
source-czarny-piotrus =
    .title = Czarny Piotruś, Kura Domowa (en polonais)
    .supports = le jeu polonais, avec des cartes à images et une carte seule
source-mathematics =
    .title = Les mathématiques du Baba-nuki (en japonais)
    .supports = une formule pour deux joueurs, qui concorde avec nos calculs
choice-pack =
    { $setup ->
        [own] Le paquet compte { $pairs } paires et une carte seule.
        [secret] À chaque partie, on retire une carte en secret.
        [joker] La carte seule est un joker.
       *[removal] On joue sans { $taken_out }.
    }
    Une paire, c’est { $matching }.
choice-turns = Le joueur à { $turn_side } du donneur commence, on joue { $direction }, et tu pioches à ta { $draw_side }.
choice-after-out =
    { $pass_after_out ->
        [yes] Si tu finis en piochant, le joueur suivant tend ses cartes au lieu de piocher.
       *[no] Quand quelqu’un a fini, le prochain joueur qui a des cartes pioche comme d’habitude.
    }
choice-result =
    { $goal ->
        [keep] Celui qui garde la dernière carte gagne.
        [race] Le premier qui a fini gagne, et celui qui garde la dernière carte perd.
       *[avoid] Celui qui garde la dernière carte perd.
    }
    Il n’y a ni points ni gages.
