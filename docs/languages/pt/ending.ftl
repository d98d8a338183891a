ending-lesson = Lição { $number } de { $count }
ending-before = Antes de tirar
ending-began = Como começou
ending-peek = Uma espiada:
ending-hidden = As outras mãos ficam escondidas. Repare em quantas cartas cada um tem.
ending-again = Tentar de novo
ending-full-deal = Jogar uma partida
ending-choose = Escolha um final
ending-done = concluída
ending-index = Lições
ending-question =
    { $about ->
        [first-draw] A primeira carta que você tirar vai formar par?
        [holder] Quem está com { $odd_kind } agora, com certeza?
       *[keeper] Quem tem mais chance de ficar com { $odd_name }?
    }
ending-will-pair =
    { $how ->
        [always] Com certeza
        [never] Impossível
       *[sometimes] Talvez
    }
ending-predicted-right =
    { $about ->
        [first-draw] Você acertou a chance de a primeira carta formar par.
        [holder] Você acertou quem tinha { $odd_kind } no começo.
       *[keeper] Você acertou quem tinha mais chance de ficar com { $odd_name }.
    }
ending-predicted-wrong =
    { $about ->
        [first-draw] Não é bem assim. A primeira carta ia formar par? { $answer }.
        [holder] Não é bem assim. Quem tinha { $odd_kind } no começo: { $answer }.
       *[keeper] Não é bem assim. Quem tinha mais chance de ficar com { $odd_name }: { $answer }.
    }
ending-upset = Desta vez, a sorte foi para outro lado.
ending-answer = { $question } { $answer }.
ending-see-why = Ver por quê
ending-explain = Por quê?
ending-result =
    { $you ->
        [yes] No começo, a chance de você ficar com { $odd_name } era de { $chance }.
       *[no] No começo, a chance de { $name } ficar com { $odd_name } era de { $chance }.
    }
ending-result-certain =
    { $you ->
        [yes] Desde o começo, era certo que você ficaria com { $odd_name }.
       *[no] Desde o começo, era certo que { $name } ficaria com { $odd_name }.
    }
ending-missed = Desta vez, não aconteceu o que a lição queria mostrar. As cartas precisam sair de uma certa maneira.
ending-show = Quero ver
ending-chances = As chances
ending-keeps = Quem fica com { $odd_name }
ending-knowing = Estas são as chances exatas, para quem conhece todas as mãos.
