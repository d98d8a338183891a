icon-cat =
    { $case ->
        [many] gatos
       *[plain] gato
    }
    .gender = masculine
icon-dog =
    { $case ->
        [many] cachorros
       *[plain] cachorro
    }
    .gender = masculine
icon-owl =
    { $case ->
        [many] corujas
       *[plain] coruja
    }
    .gender = feminine
icon-rabbit =
    { $case ->
        [many] coelhos
       *[plain] coelho
    }
    .gender = masculine
icon-fish =
    { $case ->
        [many] peixes
       *[plain] peixe
    }
    .gender = masculine
icon-turtle =
    { $case ->
        [many] tartarugas
       *[plain] tartaruga
    }
    .gender = feminine
icon-duck =
    { $case ->
        [many] patos
       *[plain] pato
    }
    .gender = masculine
icon-elephant =
    { $case ->
        [many] elefantes
       *[plain] elefante
    }
    .gender = masculine
icon-penguin =
    { $case ->
        [many] pinguins
       *[plain] pinguim
    }
    .gender = masculine
icon-butterfly =
    { $case ->
        [many] borboletas
       *[plain] borboleta
    }
    .gender = feminine
icon-bee =
    { $case ->
        [many] abelhas
       *[plain] abelha
    }
    .gender = feminine
icon-snail =
    { $case ->
        [many] caracóis
       *[plain] caracol
    }
    .gender = masculine
icon-pig =
    { $case ->
        [many] porcos
       *[plain] porco
    }
    .gender = masculine
icon-cow =
    { $case ->
        [many] vacas
       *[plain] vaca
    }
    .gender = feminine
icon-ladybug =
    { $case ->
        [many] joaninhas
       *[plain] joaninha
    }
    .gender = feminine
icon-home = casa
    .gender = feminine
icon-car = carro
    .gender = masculine
icon-bicycle = bicicleta
    .gender = feminine
icon-tree = árvore
    .gender = feminine
icon-flower = flor
    .gender = feminine
icon-food-apple = maçã
    .gender = feminine
icon-star = estrela
    .gender = feminine
icon-umbrella = guarda-chuva
    .gender = masculine
icon-ghost = fantasma
    .gender = masculine
