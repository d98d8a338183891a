sheet-kicker = Aide-mémoire
sheet-facts = { player-range } joueurs · { $cards } cartes · { $pairs } paires
sheet-goal =
    { $goal ->
        [keep] Fais des paires. Celui qui garde la carte seule gagne.
        [race] Fais des paires et finis en premier. { sheet-goal.warning }
       *[avoid] Fais des paires. { sheet-goal.warning }
    }
    .warning =
        { $odd_group ->
            [secret] Évite de garder la carte seule.
            [three]
                { GENDER($odd_kind) ->
                    [feminine] Évite de garder la dernière { CASE($odd_kind, "bare") }.
                   *[masculine] Évite de garder le dernier { CASE($odd_kind, "bare") }.
                }
           *[lone] Évite de garder { $odd_kind }.
        }
sheet-set-up =
    { $setup ->
        [own] Prends les { $cards } cartes.
        [secret] Retire les jokers, et une carte en secret.
        [both] Ajoute un joker. Retire { $taken_out }.
        [joker] Ajoute un joker au paquet.
       *[removal] Enlève les jokers. Retire { $taken_out }.
    }
    Mélange et distribue tout, en partant de la { $turn_side } du donneur.
    .heading = Préparer
sheet-opening =
    Pose chaque paire face visible : { $matching }.
    { $four_alike ->
        [yes] Trois cartes vont ensemble ? Gardes-en une.
       *[no] { "" }
    }
    .heading = Premières paires
sheet-draw = Le joueur à { $turn_side } du donneur commence, puis son voisin de { $turn_side }, etc. Pioche une carte cachée à ta { $draw_side }.
    .heading = Piocher
sheet-pair = Une paire ? Pose-la. Sinon, garde la carte. Mélange ta main. On ne pioche qu’une fois.
    .heading = Poser
sheet-out =
    { $goal ->
        [keep] Plus aucune carte ? Tu as fini.
        [race] Plus aucune carte ? Tu es à l’abri. Le premier à finir gagne, même à égalité.
       *[avoid] Plus aucune carte ? Tu es à l’abri.
    }
    On continue sans toi.
    { $pass_after_out ->
        [yes] Si tu finis en piochant, le suivant tend ses cartes sans piocher.
       *[no] { "" }
    }
    .heading = Main vide
sheet-end =
    { $odd_group ->
        [secret] La dernière carte est { $odd_name }.
        [three]
            { GENDER($odd_kind) ->
                [feminine] La dernière { CASE($odd_kind, "bare") } est { $odd_name }.
               *[masculine] Le dernier { CASE($odd_kind, "bare") } est { $odd_name }.
            }
        [named] La dernière carte est { $odd_name }.
       *[lone] Il reste { $odd_kind } : c’est { $odd_name }.
    }
    { $goal ->
        [keep] Celui qui garde cette carte gagne.
       *[avoid] Celui qui garde cette carte perd.
    }
    .heading = Fin
sheet-who-draws = Qui pioche chez qui
sheet-footer = Cette version : { $version } On ne joue pas pour de l’argent.
sheet-print = Imprimer
sheet-download = Télécharger ({ $paper })
sheet-paper =
    { $paper ->
        [letter] Lettre US
       *[a4] A4
    }
sheet-left-over =
    Il reste plusieurs cartes ? Reprends les fausses paires. S’il manque une carte, on ne compte que
    { $secret ->
        [yes] la partenaire de la carte retirée.
       *[no] { $odd_kind }.
    }
sheet-scan = Scanne pour lire toutes les règles
