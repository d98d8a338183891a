sheet-kicker = Resumo das regras
sheet-facts = { player-range } jogadores · { $cards } cartas · { $pairs } pares
sheet-goal =
    { $goal ->
        [keep] Forme pares. Ganha quem ficar com a carta sem par.
        [race] Forme pares e saia primeiro. { sheet-goal.warning }
       *[avoid] Forme pares. { sheet-goal.warning }
    }
    .warning =
        { $odd_group ->
            [secret] Não fique com a carta sem par.
            [three] Não fique com { $odd_kind } que sobrar.
           *[lone] Não fique com { $odd_kind }.
        }
sheet-set-up =
    { $setup ->
        [own] Use as { $cards } cartas.
        [secret] Retire os curingas e uma carta, sem ver.
        [both] Ponha um curinga. Retire { $taken_out }.
        [joker] Ponha um curinga no baralho.
       *[removal] Deixe os curingas de fora. Retire { $taken_out }.
    }
    Embaralhe e dê todas as cartas, começando à { $turn_side } de quem distribui.
    .heading = Preparar
sheet-opening =
    Baixe todos os pares, à vista: { $matching }.
    { $four_alike ->
        [yes] De três iguais, uma fica.
       *[no] { "" }
    }
    .heading = Primeiros pares
sheet-draw = Começa quem está à { $turn_side } de quem distribuiu. No { $direction }, cada um tira, sem ver, uma carta do vizinho da { $draw_side }.
    .heading = Tirar
sheet-pair = Formou par? Baixe as duas. Se não, guarde a carta. Misture a mão. Só se tira uma vez.
    .heading = Formar par
sheet-out =
    { $goal ->
        [keep] Sem cartas? Você saiu.
        [race] Sem cartas? Você está a salvo. Ganha quem sai primeiro, com ou sem empate.
       *[avoid] Sem cartas? Você está a salvo.
    }
    O jogo segue sem você.
    { $pass_after_out ->
        [yes] Se saiu na sua jogada, o próximo oferece as cartas em vez de tirar.
       *[no] { "" }
    }
    .heading = Sair
sheet-end =
    { $odd_group ->
        [secret] A última carta é { $odd_name }.
        [three] { CAP($odd_kind) } que sobra é { $odd_name }.
        [named] A última carta é { $odd_name }.
       *[lone] No fim sobra { $odd_kind }: é { $odd_name }.
    }
    { $goal ->
        [keep] Quem tem essa carta ganha.
       *[avoid] Quem tem essa carta perde.
    }
    .heading = Fim
sheet-who-draws = Quem tira de quem
sheet-footer = Esta versão: { $version } Não se joga a dinheiro.
sheet-print = Imprimir
sheet-download = Baixar ({ $paper })
sheet-paper =
    { $paper ->
        [letter] Papel carta
       *[a4] A4
    }
sheet-left-over =
    Sobrou mais de uma carta? Recolha os pares errados. Se falta uma carta, só vale
    { $secret ->
        [yes] o par da carta retirada.
       *[no] { $odd_kind }.
    }
sheet-scan = Escaneie para ver todas as regras
