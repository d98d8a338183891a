source-britannica =
    .title = Verbete sobre o jogo, Enciclopédia Britânica, 1911 (em inglês)
    .supports = o jogo clássico, em que se dão todas as cartas, se baixam os pares e quem distribuiu oferece as cartas primeiro
source-baba-nuki =
    .title = Baba-nuki, Wikipédia em japonês
    .supports = o jogo japonês, e ficar sem tirar quando o vizinho acaba de sair
source-pouilleux =
    .title = Pouilleux, Wikipédia em francês
    .supports = o jogo francês, com pares mais exigentes e outro modo de tirar
source-papaz-kacti =
    .title = Como jogar Papaz Kaçtı, İskambilci (em inglês)
    .supports = o jogo turco, Papaz Kaçtı
source-czarny-piotrus =
    .title = Czarny Piotruś, Kura Domowa (em polonês)
    .supports = o jogo polonês, com um baralho de figuras e uma carta sem par
source-mathematics =
    .title = A matemática do Baba-nuki (em japonês)
    .supports = uma fórmula para dois jogadores, que confere com as nossas probabilidades
choice-pack =
    { $setup ->
        [own] O baralho tem { $pairs } pares e uma carta sem par.
        [secret] A cada partida, uma carta é retirada em segredo.
        [joker] A carta sem par é um curinga.
       *[removal] O baralho fica sem { $taken_out }.
    }
    Um par são { $matching }.
choice-turns = Começa quem está à { $turn_side } de quem deu as cartas, a vez passa no { $direction } e você tira uma carta de quem está à sua { $draw_side }.
choice-after-out =
    { $pass_after_out ->
        [yes] Se você sai na sua própria jogada, o próximo jogador oferece as cartas em vez de tirar.
       *[no] Quando alguém sai, o próximo jogador com cartas tira normalmente.
    }
choice-result =
    { $goal ->
        [keep] Ganha quem fica com a última carta.
        [race] Ganha quem sai primeiro, e perde quem fica com a última carta.
       *[avoid] Perde quem fica com a última carta.
    }
    Não há pontos nem castigos.
