### The cases are "plain" with an article, "bare" without one, and "many" for a plural.
### A .gender is masculine, feminine, or vowel for any noun that takes l’. Typed text is plain.
### No sentence puts “de” or “à” before a card, so no article has to contract.

card =
    { $case ->
        [bare] { $name }
        [many]
            { GENDER($name) ->
                [plain] cartes « { $name } »
               *[other] { $name }
            }
       *[plain]
            { GENDER($name) ->
                [masculine] le { $name }
                [feminine] la { $name }
                [vowel] l’{ $name }
               *[plain] la carte « { $name } »
            }
    }
    .gender = { GENDER($name) }
card-kind =
    { $case ->
        [bare] { $name }
        [many] { $name }
       *[plain]
            { GENDER($name) ->
                [masculine] le { $name }
                [feminine] la { $name }
                [vowel] l’{ $name }
               *[plain] la carte « { $name } »
            }
    }
    .gender = { GENDER($name) }
card-standard = { $rank } de { $suit }
    .gender = { GENDER($rank) }
card-joker = joker
    .gender = masculine
card-odd =
    { $goal ->
        [keep] carte à la couronne
       *[avoid] { card-icon }
    }
    .gender =
        { $goal ->
            [keep] feminine
           *[avoid] { card-icon.gender }
        }
card-unknown = carte seule
    .gender = feminine
card-text =
    { $case ->
        [many] cartes « { $label } »
       *[plain] carte « { $label } »
    }
    .gender = feminine
card-icon = { $label }
    .gender = { GENDER($label) }
card-picture =
    { $case ->
        [many] images « { $label } »
       *[plain] image « { $label } »
    }
    .gender = vowel
cards-several = les { CASE($rank, "many") } de { $suits }
cards-whole-rank = les quatre { CASE($rank, "many") }
cards-none = aucune carte
rank-ace = as
    .gender = vowel
rank-two = deux
    .gender = masculine
rank-three = trois
    .gender = masculine
rank-four = quatre
    .gender = masculine
rank-five = cinq
    .gender = masculine
rank-six = six
    .gender = masculine
rank-seven = sept
    .gender = masculine
rank-eight = huit
    .gender = masculine
rank-nine = neuf
    .gender = masculine
rank-ten = dix
    .gender = masculine
rank-jack =
    { $case ->
        [many] valets
       *[plain] valet
    }
    .gender = masculine
rank-queen =
    { $case ->
        [many] dames
       *[plain] dame
    }
    .gender = feminine
rank-king =
    { $case ->
        [many] rois
       *[plain] roi
    }
    .gender = masculine
suit-spades = pique
suit-hearts = cœur
suit-clubs = trèfle
suit-diamonds = carreau
cards-low = les cartes du 2 au { $highest }
cards-unseen = une autre carte gardée secrète
