print-sheet = Resumo das regras
    .about = O jogo inteiro em uma página, para deixar no meio da mesa.
print-pocket = Regras de bolso
    .about = As regras num cartão que cabe na caixa, vários por página.
print-cards = Baralho
    .about =
        Todas as { $cards } cartas, prontas para recortar. Papel grosso é melhor.
        { $secret ->
            [yes] Vem mais uma, porque a cada partida uma carta é retirada.
           *[no] { "" }
        }
        { $two_faces ->
            [yes] No fim vem a lista dos pares, para conferir.
           *[no] { "" }
        }
    .backs = Baralho com verso
    .dense = Baralho com verso escuro
print-card-size = Cada carta mede { $width } × { $height } mm, como uma carta de baralho.
print-worksheet = Folha de atividades
    .about = Perguntas e finais de partida para fazer a lápis. As respostas vêm em outra página.
print-download = { $name }, { $paper }
print-backs-download = { $name } com verso, { $paper }
print-with-dense-backs = Com verso escuro, para a frente não aparecer em papel fino:
print-dense-download = { $name } com verso escuro, { $paper }
print-preview = Primeira página de: { $name }
print-document = { $name }: { $title }
print-file = { $game } - { $name } ({ $paper })
print-no-pdfs = Esta cópia do site foi feita sem PDFs. Ainda é possível imprimir o resumo das regras pelo navegador.
print-cut = Imprima em 100% (“tamanho real”) e recorte nas marcas.
print-cut-backs = Imprima em 100%, frente e verso, virando na borda curta. Recorte nas marcas.
print-business = Imprima em 100% (“tamanho real”) em folhas de cartões de visita.
print-business-backs = Imprima em 100% em folhas de cartões, frente e verso, virando na borda longa.
print-pocket-cut = Imprima em 100% (“tamanho real”). Se a caixa for justa, corte por dentro das marcas.
print-cut-marks = Marcas de corte
print-back = O verso de uma carta
print-scale = Esta linha mede { $length } mm.
print-sheet-number = Folha { $number } de { $count }
# Brazilian packs are printed with A, J, Q and K.
print-index-ace = A
print-index-jack = J
print-index-queen = Q
print-index-king = K
print-copy = Jogo { $number }
print-pocket-more = As regras da nossa casa estão no resumo das regras.
print-pair-list = Os pares
    .about =
        Use esta lista para conferir os pares.
        { $grouped_pack ->
            [yes] Duas cartas da mesma linha sempre formam um par.
           *[no] { "" }
        }
        { CAP($odd_kind) } não tem par.
print-pupil = Nome
print-set = Ficha { $number }
print-join =
    Ligue cada carta ao seu par.
    { $grouped_pack ->
        [yes] Se várias servirem, escolha uma.
       *[no] { "" }
    }
print-seating = A vez passa para a sua { $turn_side }.
print-how =
    { $kind ->
        [seat] Circule um jogador.
        [cards] Circule as cartas.
       *[choice] Marque uma resposta.
    }
print-ending-pairing = É a sua vez. Circule cada carta de { $source } que forma par com uma das suas.
print-ending-follow = Estas cartas são tiradas, nesta ordem. Escreva quem tira cada uma e risque os pares.
print-ending-keeper = Quem fica com { $odd_name }?
print-key = Respostas
print-key-ending = Com par na sua mão: { $these }. Quem tira: { CASE($drawers, "low") }. Fica com { $odd_name }: { CASE($name, "low") }.
print-chances = Atividades de probabilidade
    .about = De 11 a 16 anos: conte os resultados de um final, complete uma árvore, resolva um ciclo e ache um padrão. Com respostas.
    .intro = Cada final mostra as últimas cartas de uma partida. Sempre se tira sem ver, e “a sua probabilidade” é a de você ficar com { $odd_name }.
print-chances-tally = Jogue este final { $games } vezes, em dupla, com cartas de verdade. Você tira primeiro. Marque quem fica com { $odd_name }.
    .heading = Experimente.
    .compare = Junte os resultados da turma toda. A sua probabilidade é cerca de:
    .key = O resultado de uma só dupla varia. O total da turma deve chegar mais perto.
print-chances-tree = Em cada quadrinho da esquerda, escreva a probabilidade de tirar essa carta. A sua probabilidade depois das últimas jogadas já está dada. Multiplique e some para preencher os da direita, até chegar ao topo.
    .heading = Complete a árvore.
print-chances-loop = Chame a sua probabilidade de p. Uma jogada traz de volta a mesma posição, com os lugares trocados. Preencha os quadrinhos e resolva a equação.
    .heading = Resolva o ciclo.
print-chances-pattern = Restam dois jogadores, e é a sua vez. O outro tem { $odd_name } e o par de cada uma das suas cartas. Complete a tabela.
    .heading = Ache o padrão.
    .cards = Suas cartas, n
    .chance = Probabilidade
    .same = Equivale a
    .rule = Escreva uma regra para n cartas. O que acontece com a sua probabilidade quando n cresce?
    .key = O denominador é 2(n + 2). O numerador é n quando n é par, e n + 1 quando n é ímpar. Conforme n cresce, a probabilidade se aproxima de um meio, mas nunca chega lá.
