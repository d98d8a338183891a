print-sheet = Aide-mémoire
    .about = Tout le jeu sur une page, à poser au milieu de la table.
print-pocket = Règles de poche
    .about = Les règles sur une carte qui tient dans la boîte, en plusieurs exemplaires par page.
print-cards = Un paquet de cartes
    .about =
        Les { $cards } cartes, prêtes à découper. Mieux vaut du papier épais.
        { $secret ->
            [yes] Il y en a une de plus, car on en retire une à chaque partie.
           *[no] { "" }
        }
        { $two_faces ->
            [yes] À la fin, une liste permet de vérifier les paires.
           *[no] { "" }
        }
    .backs = Un paquet de cartes avec dos
    .dense = Un paquet de cartes avec dos foncés
print-card-size = Chaque carte mesure { $width } × { $height } mm, comme une carte à jouer.
print-worksheet = Fiche d’exercices
    .about = Des questions et des fins de partie à faire au crayon. Le corrigé est sur une page à part.
print-download = { $name }, { $paper }
print-backs-download = { $name } avec dos, { $paper }
print-with-dense-backs = Avec dos foncés, pour qu’on ne voie rien à travers un papier fin :
print-dense-download = { $name } avec dos foncés, { $paper }
print-preview = Première page : { $name }
print-document = { $name } : { $title }
print-file = { $game } - { $name } ({ $paper })
print-no-pdfs = Cette copie du site n’a pas de PDF. L’aide-mémoire s’imprime quand même depuis le navigateur.
print-cut = Imprimez à 100 % (« taille réelle »), puis coupez aux repères.
print-cut-backs = Imprimez à 100 % en recto verso, bord court. Coupez aux repères.
print-business = Imprimez à 100 % (« taille réelle ») sur planches de cartes de visite.
print-business-backs = Imprimez à 100 % en recto verso, bord long, sur planches de cartes de visite.
print-pocket-cut = Imprimez à 100 % (« taille réelle »). Boîte étroite ? Coupez un peu en deçà des repères.
print-cut-marks = Repères de coupe
print-back = Le dos d’une carte
print-scale = Ce trait mesure { $length } mm.
print-sheet-number = Feuille { $number } sur { $count }
print-index-ace = 1
print-index-jack = V
print-index-queen = D
print-index-king = R
print-copy = Jeu { $number }
print-pocket-more = Nos règles maison sont sur l’aide-mémoire.
print-pair-list = Les paires
    .about =
        Cette liste sert à vérifier une paire.
        { $grouped_pack ->
            [yes] Deux cartes d’une même ligne font toujours une paire.
           *[no] { "" }
        }
        { CAP($odd_kind) } n’a pas de partenaire.
print-pupil = Prénom
print-set = Série { $number }
print-join =
    Relie chaque carte à sa partenaire.
    { $grouped_pack ->
        [yes] Si plusieurs cartes conviennent, choisis-en une.
       *[no] { "" }
    }
print-seating = Après toi, c’est à ton voisin de { $turn_side }, et ainsi de suite.
print-how =
    { $kind ->
        [seat] Entoure un joueur.
        [cards] Entoure les cartes.
       *[choice] Coche une réponse.
    }
print-ending-pairing = C’est ton tour. Entoure chaque carte de { $source } qui ferait une paire avec une des tiennes.
print-ending-follow = On pioche ces cartes, dans cet ordre. Écris qui pioche chacune, et barre les paires.
print-ending-keeper = Qui reste avec { $odd_name } ?
print-key = Corrigé
print-key-ending = Pour faire une paire : { $these }. Qui pioche : { CASE($drawers, "object") }. Qui reste avec { $odd_name } : { CASE($name, "object") }.
print-chances = Fiche de probabilités
    .about = De 11 à 16 ans : compter les résultats d’une fin de partie, compléter un arbre, résoudre une boucle et trouver une règle. Avec corrigé.
    .intro = Chaque fin de partie montre les dernières cartes en jeu. On pioche toujours sans voir, et « ta probabilité » est celle de rester avec { $odd_name }.
print-chances-tally = Joue cette fin de partie { $games } fois, à deux, avec de vraies cartes. Tu pioches en premier. Note qui reste avec { $odd_name }.
    .heading = Essaie.
    .compare = Additionne les résultats de toute la classe. Ta probabilité est d’environ :
    .key = Les résultats d’un seul binôme varient. Le total de la classe devrait être plus proche.
print-chances-tree = Dans chaque case de gauche, écris la probabilité de ce tirage. Ta probabilité après les derniers tirages est donnée. Multiplie et additionne pour remplir les cases de droite, jusqu’en haut.
    .heading = Complète l’arbre.
print-chances-loop = Appelle p ta probabilité. Un des tirages ramène à la même position, les places échangées. Remplis les cases, puis résous l’équation.
    .heading = Résous la boucle.
print-chances-pattern = Il reste deux joueurs, et c’est ton tour. L’autre a { $odd_name } et la partenaire de chacune de tes cartes. Complète le tableau.
    .heading = Trouve la règle.
    .cards = Tes cartes, n
    .chance = Ta probabilité
    .same = Autre écriture
    .rule = Écris une règle pour n cartes. Que devient ta probabilité quand n grandit ?
    .key = Le dénominateur est 2(n + 2). Le numérateur est n si n est pair, et n + 1 si n est impair. Quand n grandit, la probabilité s’approche d’un demi sans jamais l’atteindre.
