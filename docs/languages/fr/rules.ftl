page-player-range = { $fewest_players }–{ "\u2060" }{ $most_players }
page-players = joueurs
page-cards = cartes
page-pairs = paires
page-minutes = minutes
page-go-rules = Lire les règles
page-go-endings = Fins de partie
page-go-sheet = Aide-mémoire
page-players-heading = Joueurs
page-cards-each = Cartes par joueur
page-who-draws = Les cartes passent dans le sens des flèches.
page-who-draws-step =
    { $you ->
        [yes] Tu pioches chez { $source }.
       *[no]
            { $from_you ->
                [yes] { $name } pioche chez toi.
               *[no] { $name } pioche chez { $source }.
            }
    }
page-a-pair = Une paire
page-not-a-pair = Pas une paire
page-stays =
    { $count ->
        [one] Reste
       *[other] Restent
    }
page-before = Avant
page-after = Après
page-house-rules = Nos règles maison
page-choices = Aucune source ne décrit cette version en entier. Voici nos choix :
page-sources = Sources
page-source-supports = { "\u00A0" }: { $supports }.
page-reviewed = Dernière vérification le { $date }.
site-title =
    { $titled_pack ->
        [yes] { site-how-to-play } : { $pack_title }
       *[no] { $game } : règles du jeu
    }
site-how-to-play =
    { GENDER($game) ->
        [masculine] Comment jouer au { $game }
        [feminine] Comment jouer à la { $game }
       *[plain] Comment jouer à « { $game } »
    }
site-matching =
    { $pair_by ->
        [partners] deux cartes qui vont ensemble
        [alike] deux cartes pareilles
        [colour] deux cartes de même valeur, toutes deux rouges ou toutes deux noires
       *[rank] deux cartes de même valeur
    }
site-version =
    { $setup ->
        [own]
            { $titled_pack ->
                [yes] { $game }, avec le paquet « { $pack_title } » de { $cards } cartes.
               *[no] { $game }, avec son propre paquet de { $cards } cartes.
            }
        [secret] { $game }, avec une carte retirée en secret.
        [both] { $game }, avec un joker et sans { $taken_out }.
        [joker] { $game }, avec un joker en plus.
       *[removal] { $game }, sans { $taken_out }.
    }
    { $pair_by ->
        [colour] Les paires se font par valeur et par couleur (rouge ou noire), et tu pioches à ta { $draw_side }.
        [rank] Les paires se font par valeur, et tu pioches à ta { $draw_side }.
       *[other] Tu pioches à ta { $draw_side }.
    }
    { $goal ->
        [keep] La dernière carte fait gagner.
        [race] Le premier qui a fini gagne.
       *[avoid] { "" }
    }
player-range = { $fewest_players }{ "\u00A0" }à{ "\u00A0" }{ $most_players }
page-trouble = En cas de problème
page-go-faq = Questions
page-missing = Perdues
page-put-aside = De côté
