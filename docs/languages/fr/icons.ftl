icon-cat =
    { $case ->
        [many] chats
       *[plain] chat
    }
    .gender = masculine
icon-dog =
    { $case ->
        [many] chiens
       *[plain] chien
    }
    .gender = masculine
icon-owl =
    { $case ->
        [many] hiboux
       *[plain] hibou
    }
    .gender = masculine
icon-rabbit =
    { $case ->
        [many] lapins
       *[plain] lapin
    }
    .gender = masculine
icon-fish =
    { $case ->
        [many] poissons
       *[plain] poisson
    }
    .gender = masculine
icon-turtle =
    { $case ->
        [many] tortues
       *[plain] tortue
    }
    .gender = feminine
icon-duck =
    { $case ->
        [many] canards
       *[plain] canard
    }
    .gender = masculine
icon-elephant =
    { $case ->
        [many] éléphants
       *[plain] éléphant
    }
    .gender = vowel
icon-penguin =
    { $case ->
        [many] manchots
       *[plain] manchot
    }
    .gender = masculine
icon-butterfly =
    { $case ->
        [many] papillons
       *[plain] papillon
    }
    .gender = masculine
icon-bee =
    { $case ->
        [many] abeilles
       *[plain] abeille
    }
    .gender = vowel
icon-snail =
    { $case ->
        [many] escargots
       *[plain] escargot
    }
    .gender = vowel
icon-pig =
    { $case ->
        [many] cochons
       *[plain] cochon
    }
    .gender = masculine
icon-cow =
    { $case ->
        [many] vaches
       *[plain] vache
    }
    .gender = feminine
icon-ladybug =
    { $case ->
        [many] coccinelles
       *[plain] coccinelle
    }
    .gender = feminine
icon-home = maison
    .gender = feminine
icon-car = voiture
    .gender = feminine
icon-bicycle = vélo
    .gender = masculine
icon-tree = arbre
    .gender = vowel
icon-flower = fleur
    .gender = feminine
icon-food-apple = pomme
    .gender = feminine
icon-star = étoile
    .gender = vowel
icon-umbrella = parapluie
    .gender = masculine
icon-ghost = fantôme
    .gender = masculine
