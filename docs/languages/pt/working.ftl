working-show = Ver o cálculo
working-imagine = Imagine { $games } partidas a partir daqui, com a sorte dividida por igual.
working-way =
    { $count ->
        [one] De { $games } partidas, 1 segue este caminho.
       *[other] De { $games } partidas, { $count } seguem este caminho.
    }
working-pairs =
    { $paired ->
        [yes] Um par vai para a mesa.
       *[no] Não forma par.
    }
working-kept =
    { $sure ->
        [none] Você não fica com { $odd_name } em nenhuma delas.
        [all] Você fica com { $odd_name } todas as vezes.
       *[some]
            { $about ->
                [yes] Você fica com { $odd_name } em cerca de { $count } delas.
               *[no] Você fica com { $odd_name } em { $count } delas.
            }
    }
working-total =
    { $about ->
        [yes] Ao todo, você fica com { $odd_name } em cerca de { $count } das { $games } partidas.
       *[no] Ao todo, você fica com { $odd_name } em { $count } das { $games } partidas.
    }
working-again =
    { $swapped ->
        [yes] Um ciclo! É a posição que a seta aponta, mas agora { $name } está no seu lugar, com a probabilidade que você tinha.
       *[no] Um ciclo! É a posição que a seta aponta, então a sua probabilidade é a mesma de lá.
    }
working-open = E depois?
working-play = Jogar daqui
working-fractions =
    { $loop ->
        [yes] Resolver o ciclo com frações
       *[no] Com frações
    }
working-sum = Multiplique a probabilidade de cada jogada pela sua probabilidade depois dela, e some:
working-loop = Esta posição pode se repetir, então a sua probabilidade depende dela mesma. Vamos chamá-la de { $letter }.
working-letter = Chame de { $letter } a sua probabilidade na posição a seguir.
working-swapped = Quando dois jogadores trocam de lugar, uma probabilidade é 1 menos a outra, porque um dos dois fica com { $odd_name }.
working-equations = Siga as jogadas até o jogo sair do ciclo ou dar a volta:
working-solve = Resolvendo:
working-tangled = A partir daqui há tantos ciclos que as equações são muitas para acompanhar. O computador resolveu todas, então estes números são exatos.
working-secret = O cálculo mostra todas as mãos. Responda antes à pergunta, ou jogue até o fim.
working-busy = Calculando as probabilidades exatas…
working-too-big = Este final tem posições demais para um cálculo exato.
working-fraction = { $top } sobre { $bottom }
