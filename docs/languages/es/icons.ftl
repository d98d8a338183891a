icon-cat =
    { $case ->
        [many] gatos
       *[plain] gato
    }
    .gender = masculine
icon-dog =
    { $case ->
        [many] perros
       *[plain] perro
    }
    .gender = masculine
icon-owl =
    { $case ->
        [many] búhos
       *[plain] búho
    }
    .gender = masculine
icon-rabbit =
    { $case ->
        [many] conejos
       *[plain] conejo
    }
    .gender = masculine
icon-fish =
    { $case ->
        [many] peces
       *[plain] pez
    }
    .gender = masculine
icon-turtle =
    { $case ->
        [many] tortugas
       *[plain] tortuga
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
        [many] pingüinos
       *[plain] pingüino
    }
    .gender = masculine
icon-butterfly =
    { $case ->
        [many] mariposas
       *[plain] mariposa
    }
    .gender = feminine
icon-bee =
    { $case ->
        [many] abejas
       *[plain] abeja
    }
    .gender = feminine
icon-snail =
    { $case ->
        [many] caracoles
       *[plain] caracol
    }
    .gender = masculine
icon-pig =
    { $case ->
        [many] cerdos
       *[plain] cerdo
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
        [many] mariquitas
       *[plain] mariquita
    }
    .gender = feminine
icon-home = casa
    .gender = feminine
icon-car = auto
    .gender = masculine
icon-bicycle = bicicleta
    .gender = feminine
icon-tree = árbol
    .gender = masculine
icon-flower = flor
    .gender = feminine
icon-food-apple = manzana
    .gender = feminine
icon-star = estrella
    .gender = feminine
icon-umbrella = paraguas
    .gender = masculine
icon-ghost = fantasma
    .gender = masculine
