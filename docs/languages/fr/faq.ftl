faq-how-many-cards =
    .question = Combien de cartes faut-il distribuer ?
    .answer = Les { $cards } cartes, une par une. Certains joueurs ont parfois une carte de plus que les autres, et ce n’est pas grave.
faq-normal-pack =
    .question = Peut-on jouer avec un jeu de 32 cartes, ou de 52 ?
    .answer =
        { $setup ->
            [own] Cette version a son propre paquet de { $cards } cartes, que tu peux [imprimer](print.md). Pour des cartes ordinaires, regarde les [variantes](house-rules/index.md).
            [secret] Oui. Avec { $full_pack } cartes, enlève les jokers, puis retire une carte sans la regarder. Il en reste { $cards }.
            [both] Oui. Avec { $full_pack } cartes, ajoute un joker et retire { $taken_out }. Cela fait { $cards } cartes.
            [joker] Oui. Ajoute un joker aux { $full_pack } cartes : cela en fait { $cards }.
           *[removal] Oui. Avec { $full_pack } cartes, enlève les jokers et retire { $taken_out }. Il reste { $cards } cartes.
        }
        Un jeu de 32 cartes, du 7 à l’as, convient bien de deux à quatre joueurs. Retire le valet de trèfle et distribue les 31 autres cartes. Une paire, c’est deux cartes de même valeur, toutes deux rouges ou toutes deux noires. Le valet de pique reste donc seul.
faq-colour =
    .question = Une paire doit-elle être d’une seule couleur, rouge ou noire ?
    .answer =
        { $by_colour ->
            [yes] Dans cette version, oui. Le cœur va avec le carreau, et le trèfle avec le pique.
           *[no] Pas dans cette version. Deux cartes de même valeur font une paire, rouges ou noires, quel que soit leur symbole.
        }
faq-what-matches =
    .question = Quelles cartes vont ensemble ?
    .answer =
        Une paire, c’est { $matching }.
        { $grouped_pack ->
            [yes] Certaines cartes ont plusieurs partenaires, et n’importe laquelle convient. { CAP($odd_kind) } n’en a pas.
           *[no] Chaque carte a une seule partenaire, sauf { $odd_kind }, qui n’en a pas.
        }
        { $two_faces ->
            [yes] Le [paquet à imprimer](print.md) donne la liste des paires.
           *[no] { "" }
        }
faq-three-of-a-kind =
    .question = Que faire avec trois ou quatre cartes de même valeur ?
    .answer =
        { $by_colour ->
            [yes] Avec trois cartes de même valeur, pose les deux rouges ou les deux noires, et garde l’autre. Quatre font deux paires : une rouge et une noire.
           *[no] Si trois cartes vont ensemble, poses-en deux au choix et garde la troisième. Quatre font deux paires : pose-les toutes.
        }
faq-which-card =
    .question = Quelle carte est { $odd_name } ?
    .answer =
        { $odd_group ->
            [secret] Au début, personne ne le sait. C’est la carte qui reste sans partenaire, à cause de celle qu’on a retirée en secret.
            [three] Aucune en particulier. Deux { CASE($odd_kind, "many") } font toujours une paire, et la carte qui reste est { $odd_name }.
            [named] C’est la seule carte du paquet qui n’a pas de partenaire.
           *[lone] { CAP($odd_kind) }. C’est la seule carte du paquet qui n’a pas de partenaire.
        }
faq-who-loses =
    .question =
        { $goal ->
            [keep] Qui gagne ?
           *[avoid] Qui perd, et qui gagne ?
        }
    .answer =
        { $goal ->
            [keep] Le joueur qui reste avec { $odd_name } gagne. Finir en premier ne fait pas gagner et n’arrête pas la partie.
            [race] Le premier qui a fini gagne. La partie continue, et le joueur qui reste avec { $odd_name } perd.
           *[avoid] Le joueur qui reste avec { $odd_name } perd, et tous les autres sont à l’abri. Le premier qui a fini n’a pas gagné, et la partie continue sans lui.
        }
faq-tie =
    .question = Et s’il y a égalité pour la première place ?
    .answer = La victoire est partagée. Cela arrive quand tu pioches la dernière carte d’un joueur et qu’elle fait une paire avec ta dernière carte.
faq-two-players =
    .question = Peut-on jouer à deux ?
    .answer = Oui. Chacun à son tour pioche chez l’autre. À part la carte seule, toutes les cartes piochées font une paire : la partie va donc vite.
faq-who-starts =
    .question = Qui commence ?
    .answer =
        { $draw_from_next ->
            [yes] Le joueur à { $turn_side } du donneur commence. Il pioche chez son propre voisin de { $draw_side }.
           *[no] Le joueur à { $turn_side } du donneur commence. Il pioche chez le donneur.
        }
        Ensuite, on joue { $direction }.
faq-after-out =
    .question = Qui pioche quand quelqu’un a fini ?
    .answer =
        { $pass_after_out ->
            [yes] Si un joueur finit en piochant, le suivant tend ses cartes au lieu de piocher, et c’est celui d’après qui pioche. Sinon, le prochain joueur qui a des cartes pioche comme d’habitude.
           *[no] Le prochain joueur qui a des cartes, comme d’habitude. Il pioche à sa { $draw_side }, chez le joueur le plus proche qui a encore des cartes.
        }
faq-empty-from-start =
    .question = Et si je n’ai que des paires dès le début ?
    .answer =
        { $goal ->
            [keep] Alors tu as fini avant même de piocher, et on saute ta place. On ne redistribue pas.
            [race] Alors tu as fini en premier, et tu gagnes avant même de piocher. Les autres continuent.
           *[avoid] Alors tu es à l’abri avant même de piocher, et on saute ta place. On ne redistribue pas.
        }
faq-wrong-pair =
    .question = Et si quelqu’un pose une fausse paire ?
    .answer = Si les deux cartes ne vont pas ensemble, le joueur les reprend, mélange sa main, et la partie continue. Fais de même si personne ne le voit avant la fin. Quand les paires sont posées face visible, tout le monde peut vérifier.
faq-how-long =
    .question = Combien de temps dure une partie ?
    .answer = Environ { $minutes } minutes à trois joueurs. On compte { $minutes_to_deal } minutes pour distribuer et trouver les premières paires, puis { $seconds_a_draw } secondes par carte piochée. En moyenne, on pioche { $mean_draws } fois par partie.
faq-does-it-matter =
    .question = Est-ce important de bien choisir sa carte ?
    .answer = Non. Les cartes sont mélangées et face cachée : tous les choix se valent. Mais ta place compte ! À trois joueurs, { $least_seat } reste avec { $odd_name } dans { $least_chance } des parties, et { $most_seat } dans { $most_chance }. Il faut donc changer de donneur à chaque fois. [Voir toutes les probabilités](odds.md).
faq-young-children =
    .question = Comment rendre le jeu plus court et plus doux pour les petits ?
    .answer =
        { $setup ->
            [own] On peut prendre moins de paires : chacun aura peu de cartes, et la partie ira vite.
            [secret] On peut retirer des valeurs entières, par exemple tous les 2 et tous les 3 : chacun aura peu de cartes, et la partie ira vite.
           *[removal] On peut retirer des valeurs entières, sauf celle de la carte seule : chacun aura peu de cartes, et la partie ira vite.
        }
        Les plus jeunes peuvent étaler leurs cartes derrière un livre posé debout.
        { $goal ->
            [keep] Dans cette version, la carte seule fait gagner : personne n’est triste de l’avoir.
           *[avoid] On peut aussi donner un nom plus gentil à la carte seule, ou décider qu’elle fait gagner, comme à la [Dame porte-bonheur](house-rules/lucky-queen.md).
        } La [partie courte](house-rules/short-game.md) est faite pour les petits.
faq-left-over =
    .question = Et s’il reste deux cartes ou plus à la fin ?
    .answer =
        Vérifie les paires sur la table. Si l’une est fausse, celui qui l’a posée la reprend, et la partie continue.
        Si elles sont toutes bonnes, il manque des cartes au paquet et la partie est finie. Chacun montre ce qui lui reste.
        { $secret ->
            [yes] Retourne la carte retirée. Seule sa partenaire compte.
           *[no] Une seule carte compte : { $odd_kind }.
        }
        { $goal ->
            [keep] Celui qui a cette carte gagne. Si personne ne l’a, c’est match nul.
           *[avoid] Celui qui a cette carte perd. Si personne ne l’a, personne ne perd.
        }
        La réponse suivante explique comment réparer le paquet.
faq-missing-cards =
    .question = Peut-on jouer s’il manque des cartes au paquet ?
    .answer =
        Oui, quel que soit le nombre de cartes perdues. Range par paires celles que tu as.
        { $secret ->
            [yes] Mets de côté toutes celles qui restent sans partenaire. Puis mélange et retire une carte sans la regarder, comme d’habitude.
           *[no] Parmi celles qui restent sans partenaire, gardes-en une seule et mets les autres de côté. Ce sera la carte seule, alors garde { $odd_kind } si tu peux. Si toutes ont une partenaire, mets-en une de côté, n’importe laquelle.
        }
faq-bought-pack =
    .question = Comment jouer avec un jeu illustré acheté en magasin ?
    .answer = Il a déjà sa carte seule : enlève seulement la notice et les cartes blanches. Deux images qui vont ensemble font une paire. Distribue toutes les cartes, peu importe leur nombre, et joue comme d’habitude.
faq-wrong-player =
    .question = Et si quelqu’un pioche chez le mauvais joueur, ou avant son tour ?
    .answer = S’il n’a pas regardé la carte, il la rend. Le joueur dont c’est le tour pioche alors à sa { $draw_side }. S’il l’a regardée, le coup compte, et il pose sa paire s’il en a une. On continue avec celui qui devait jouer ensuite. Aucune carte n’est perdue, donc il en restera bien une seule à la fin.
faq-card-seen =
    .question = Et si une carte tombe, ou si on la voit sans le vouloir ?
    .answer = Celui qui l’avait la reprend et mélange sa main sous la table. Puis la partie continue. Personne ne peut retrouver une carte dans une main mélangée, donc l’avoir vue ne sert à rien.
faq-huge-hand =
    .question = Et si un joueur a trop de cartes en main ?
    .answer = Cherche les paires oubliées : on peut les poser à tout moment. Avec plus de { $most_held } cartes, il y en a toujours une. Sinon, c’est le hasard de la donne, et on continue : une grosse main fait plus de paires et diminue vite. Les cartes peuvent rester derrière un livre posé debout, puis être alignées face cachée quand le voisin pioche.
