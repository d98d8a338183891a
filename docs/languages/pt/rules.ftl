page-player-range = { player-range }
page-players = jogadores
page-cards = cartas
page-pairs = pares
# The whole word pushes the row onto a second line at 320 px.
page-minutes = min
page-go-rules = Ler as regras
page-go-endings = Jogar finais
page-go-sheet = Imprimir resumo
page-players-heading = Jogadores
page-cards-each = Cartas para cada um
page-who-draws = As cartas seguem as setas.
page-who-draws-step =
    { $you ->
        [yes] Você tira uma carta de { $source }.
       *[no]
            { $from_you ->
                [yes] { $name } tira uma carta de você.
               *[no] { $name } tira uma carta de { $source }.
            }
    }
page-a-pair = É um par
page-not-a-pair = Não é um par
page-stays =
    { $count ->
        [1] Fica
       *[other] Ficam
    }
page-before = Antes
page-after = Depois
page-house-rules = As regras da nossa casa
page-choices = Nenhuma fonte traz esta versão inteira. Estas são as nossas escolhas:
page-sources = Fontes
page-source-supports = : { $supports }.
page-reviewed = Última revisão: { $date }.
site-title =
    { $titled_pack ->
        [yes] Como jogar { CASE($game, "bare") }: { $pack_title }
       *[no] { $game }: regras e como jogar
    }
site-matching =
    { $pair_by ->
        [partners] duas cartas que combinam
        [alike] duas cartas iguais
        [colour] duas cartas do mesmo valor e da mesma cor
       *[rank] duas cartas do mesmo valor
    }
site-version =
    { $setup ->
        [own]
            { $titled_pack ->
                [yes] { $game }, com o baralho “{ $pack_title }”, de { $cards } cartas.
               *[no] { $game }, com um baralho próprio de { $cards } cartas.
            }
        [secret] { $game }, com uma carta retirada em segredo.
        [both] { $game }, com um curinga e sem { $taken_out }.
        [joker] { $game }, com um curinga.
       *[removal] { $game }, sem { $taken_out }.
    }
    { $pair_by ->
        [colour] Os pares têm o mesmo valor e a mesma cor, e você tira uma carta de quem está à sua { $draw_side }.
        [rank] Os pares têm o mesmo valor, e você tira uma carta de quem está à sua { $draw_side }.
       *[other] Você tira uma carta de quem está à sua { $draw_side }.
    }
    { $goal ->
        [keep] Ganha quem fica com a última carta.
        [race] Ganha quem sai primeiro.
       *[avoid] { "" }
    }
player-range = { $fewest_players }–{ "\u2060" }{ $most_players }
page-trouble = Quando algo dá errado
page-go-faq = Dúvidas
page-missing = Faltam
page-put-aside = De fora
