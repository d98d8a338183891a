faq-how-many-cards =
    .question = Quantas cartas são distribuídas?
    .answer = Todas as { $cards }, uma de cada vez. Alguns jogadores podem receber uma carta a mais, e não faz mal.
faq-normal-pack =
    .question = É possível jogar com um baralho comum?
    .answer =
        { $setup ->
            [own] Esta versão tem um baralho próprio de { $cards } cartas, que você pode [imprimir](print.md). Para usar um baralho comum, veja as [variações](house-rules/index.md).
            [secret] Sim. Deixe os curingas de fora e retire uma carta sem olhar. Ficam { $cards }.
            [both] Sim. Acrescente um curinga e retire { $taken_out }. Ficam { $cards } cartas.
            [joker] Sim. Acrescente um curinga às { $full_pack } cartas. Ficam { $cards }.
           *[removal] Sim. Deixe os curingas de fora e retire { $taken_out }. Ficam { $cards } cartas.
        }
faq-colour =
    .question = Os pares têm de ser da mesma cor?
    .answer =
        { $by_colour ->
            [yes] Nesta versão, sim. Copas forma par com ouros, e paus com espadas.
           *[no] Nesta versão, não. Duas cartas do mesmo valor são um par, seja qual for o naipe ou a cor.
        }
faq-what-matches =
    .question = Que cartas formam par?
    .answer =
        Um par são { $matching }.
        { $grouped_pack ->
            [yes] Algumas cartas formam par com várias outras, e qualquer uma serve. { CAP($odd_kind) } não tem par.
           *[no] Cada carta forma par com uma só, menos { $odd_kind }, que não tem par.
        }
        { $two_faces ->
            [yes] O [baralho para imprimir](print.md) traz a lista dos pares.
           *[no] { "" }
        }
faq-three-of-a-kind =
    .question = O que fazer com três ou quatro cartas iguais?
    .answer =
        { $by_colour ->
            [yes] Com três, baixe as duas da mesma cor e fique com a outra. Quatro são dois pares, um vermelho e um preto.
           *[no] Com três, baixe duas quaisquer e fique com a terceira. Quatro iguais são dois pares, então todas vão para a mesa.
        }
faq-which-card =
    .question = Qual carta é { $odd_name }?
    .answer =
        { $odd_group ->
            [secret] No começo, ninguém sabe. É a carta que fica sem par por causa da que foi retirada em segredo.
            [three] Nenhuma em especial. { odd-any-two } { CAP($odd_kind) } que sobrar é { $odd_name }.
            [named] É a única carta sem par no baralho.
           *[lone] { CAP($odd_kind) }. É a única carta sem par no baralho.
        }
faq-who-loses =
    .question =
        { $goal ->
            [keep] Quem ganha?
           *[avoid] Quem perde e quem ganha?
        }
    .answer =
        { $goal ->
            [keep] Ganha quem fica com { $odd_name }. Sair primeiro não é ganhar, nem encerra o jogo.
            [race] Ganha quem sai primeiro. O jogo continua, e perde quem fica com { $odd_name }.
           *[avoid] Perde quem fica com { $odd_name }, e todos os outros ficam a salvo. Quem sai primeiro não ganha, e o jogo continua sem essa pessoa.
        }
faq-tie =
    .question = E se houver empate no primeiro lugar?
    .answer = A vitória é dividida. Isso acontece quando alguém tira a última carta de outro jogador, e ela forma par com a última carta de quem tirou.
faq-two-players =
    .question = Duas pessoas podem jogar?
    .answer = Sim. Uma tira cartas da outra, cada uma na sua vez. Toda carta tirada forma par, menos a carta sem par, então o jogo é rápido.
faq-who-starts =
    .question = Quem começa?
    .answer =
        { $draw_from_next ->
            [yes] Começa o jogador à { $turn_side } de quem deu as cartas. Ele tira uma carta do seu vizinho da { $draw_side }.
           *[no] Começa o jogador à { $turn_side } de quem deu as cartas. Ele tira uma carta de quem as distribuiu.
        }
        Depois, a vez passa no { $direction }.
faq-after-out =
    .question = Quem tira depois que alguém sai?
    .answer =
        { $pass_after_out ->
            [yes] Se alguém sai na própria jogada, o próximo jogador oferece as cartas em vez de tirar, e quem vem depois dele tira. Nos outros casos, o próximo jogador com cartas tira normalmente.
           *[no] O próximo jogador com cartas, como sempre. Ele tira uma carta do jogador mais próximo à { $draw_side } dele que ainda tem cartas.
        }
faq-empty-from-start =
    .question = E se todas as minhas cartas formarem pares logo no começo?
    .answer =
        { $goal ->
            [keep] Você sai antes da primeira jogada, e o jogo segue sem você. A partida vale.
            [race] Você sai primeiro e ganha antes da primeira jogada. Os outros continuam.
           *[avoid] Você fica a salvo antes da primeira jogada, e o jogo segue sem você. A partida vale.
        }
faq-wrong-pair =
    .question = E se alguém baixar um par errado?
    .answer = Se as duas cartas não formam par, elas voltam para a mão, que é misturada, e o jogo continua. Faça o mesmo se ninguém perceber até o fim. Com os pares virados para cima, todos podem conferir.
faq-how-long =
    .question = Quanto tempo dura uma partida?
    .answer =
        Cerca de { $minutes } minutos, com três jogadores. São { $minutes_to_deal } minutos para dar as cartas e achar os primeiros pares, mais { $seconds_a_draw } segundos por jogada. Em média, uma partida tem
        { $mean_draws ->
            [1] uma jogada.
           *[other] { $mean_draws } jogadas.
        }
faq-does-it-matter =
    .question = Faz diferença qual carta eu tiro?
    .answer = Não. As cartas estão misturadas e viradas para baixo, então toda escolha dá na mesma. O que faz diferença é o seu lugar. Com três jogadores, { $least_seat } fica com { $odd_name } em { $least_chance } das partidas, e { $most_seat }, em { $most_chance }. Por isso, troque quem dá as cartas a cada partida. [Veja todas as probabilidades](odds.md).
faq-young-children =
    .question = Como deixar o jogo mais curto e mais leve para crianças pequenas?
    .answer =
        { $setup ->
            [own] Use menos pares.
            [secret] Retire todas as cartas de alguns valores, como o 2 e o 3.
           *[removal] Retire todas as cartas de alguns valores, mas não o da carta sem par.
        }
        Assim cada um segura poucas cartas, e o jogo é rápido. As crianças podem pôr as cartas atrás de um livro em pé.
        { $goal ->
            [keep] Nesta versão, a carta sem par ganha, e ninguém fica triste.
           *[avoid] Você também pode dar um nome mais simpático à carta sem par, ou combinar que ganha quem ficar com ela, como em [Dama da Sorte](house-rules/lucky-queen.md).
        } A [partida curta](house-rules/short-game.md) foi feita para os pequenos.
faq-left-over =
    .question = E se sobrarem duas ou mais cartas no fim?
    .answer =
        Confira os pares da mesa. Se algum estiver errado, volta para a mão de quem o baixou, e o jogo continua.
        Se todos estiverem certos, faltam cartas no baralho e o jogo acabou. Mostrem as cartas que sobraram.
        { $secret ->
            [yes] Vire a carta que foi retirada. Só vale o par dela.
           *[no] Só vale { $odd_kind }.
        }
        { $goal ->
            [keep] Quem tem essa carta ganha. Se ninguém tem, é empate.
           *[avoid] Quem tem essa carta perde. Se ninguém tem, ninguém perde.
        }
        A próxima resposta ensina a consertar o baralho.
faq-missing-cards =
    .question = Dá para jogar se faltam cartas no baralho?
    .answer =
        Sim, não importa quantas se perderam. Separe em pares as cartas que você tem.
        { $secret ->
            [yes] Deixe de fora todas as que ficarem sem par. Depois embaralhe e retire uma carta sem olhar, como sempre.
           *[no] Das que ficarem sem par, guarde só uma e deixe as outras de fora. Essa será a carta sem par do jogo, então guarde { $odd_kind } se puder. Se todas tiverem par, deixe uma qualquer de fora.
        }
faq-bought-pack =
    .question = Como jogar com um baralho de figuras comprado pronto?
    .answer = Ele já vem com a carta sem par, então retire só as instruções e as cartas em branco. Duas figuras que combinam formam um par. Dê todas as cartas, quantas forem, e jogue como sempre.
faq-wrong-player =
    .question = E se alguém tirar carta do jogador errado, ou fora da vez?
    .answer = Se a pessoa não olhou a carta, devolve. Aí quem está na vez tira uma carta do jogador à sua { $draw_side }. Se já olhou, a jogada vale, e o par, se houver, vai para a mesa. Continua quem seria o próximo. Nenhuma carta se perde, então no fim ainda sobra só uma.
faq-card-seen =
    .question = E se uma carta cair ou for vista sem querer?
    .answer = Quem estava com ela pega de volta e mistura a mão embaixo da mesa. O jogo continua. Ninguém acha uma carta numa mão misturada, então ter visto não ajuda.
faq-huge-hand =
    .question = E se um jogador ficar com cartas demais na mão?
    .answer = Procure pares esquecidos, que podem ir para a mesa a qualquer momento. Com mais de { $most_held } cartas, sempre há algum. Se não houver, foi só o acaso, e o jogo segue: uma mão grande forma mais pares e logo diminui. As cartas podem ficar atrás de um livro em pé, e em fila, viradas para baixo, na hora de tirar.
