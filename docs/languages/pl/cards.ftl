### The cases are "plain" (nominative), "gen", "acc" and "many" (nominative and accusative plural).
### A card also has "two", for a pair of cards alike: "dwa psy", "dwie sowy".
### "Kolor" can mean a suit, so a suit is "znak", red or black is "barwa", and a rank is "wartość".

card =
    { $case ->
        [two]
            { GENDER($name) ->
                [feminine] dwie
               *[other] dwa
            } { CASE($name, "many") }
       *[plain] { $name }
    }
    .gender = { GENDER($name) }
card-kind = { $name }
    .gender = { GENDER($name) }
card-standard = { $rank } { $suit }
    .gender = { GENDER($rank) }
card-joker =
    { $case ->
        [gen] jokera
        [acc] jokera
        [many] jokery
       *[plain] joker
    }
    .gender = masculine
card-word =
    { $case ->
        [gen] karty
        [acc] kartę
        [many] karty
       *[plain] karta
    }
    .gender = feminine
card-odd =
    { $goal ->
        [keep] { card-word } z koroną
       *[avoid] { card-icon }
    }
    .gender =
        { $goal ->
            [keep] feminine
           *[avoid] { card-icon.gender }
        }
card-unknown = { card-word } bez pary
    .gender = feminine
card-text = { card-word } „{ $label }”
    .gender = feminine
card-icon =
    { GENDER($label) ->
        [plain] { card-word } „{ $label }”
       *[other] { $label }
    }
    .gender =
        { GENDER($label) ->
            [masculine] masculine
            [neuter] neuter
           *[feminine] feminine
        }
card-picture = { card-word } „{ $label }”
    .gender = feminine
cards-several = { CASE($rank, "many") } { $suits }
cards-whole-rank = wszystkie { CASE($rank, "many") }
cards-none = zero kart
# "Two queens": the numeral agrees with the rank.
odd-two =
    { GENDER($odd_kind) ->
        [masculine] dwa
       *[feminine] dwie
    } { CASE($odd_kind, "many") }
odd-any-two =
    { GENDER($odd_kind) ->
        [masculine] Każde dwa
       *[feminine] Każde dwie
    } { CASE($odd_kind, "many") } tworzą parę.
# The pack's cards and pairs, counted. Nominative and accusative are alike.
counted-cards =
    { $cards ->
        [few] { $cards } karty
       *[many] { $cards } kart
    }
counted-pairs =
    { $pairs ->
        [few] { $pairs } pary
       *[many] { $pairs } par
    }
rank-ace =
    { $case ->
        [gen] asa
        [acc] asa
        [many] asy
       *[plain] as
    }
    .gender = masculine
rank-two =
    { $case ->
        [gen] dwójki
        [acc] dwójkę
        [many] dwójki
       *[plain] dwójka
    }
    .gender = feminine
rank-three =
    { $case ->
        [gen] trójki
        [acc] trójkę
        [many] trójki
       *[plain] trójka
    }
    .gender = feminine
rank-four =
    { $case ->
        [gen] czwórki
        [acc] czwórkę
        [many] czwórki
       *[plain] czwórka
    }
    .gender = feminine
rank-five =
    { $case ->
        [gen] piątki
        [acc] piątkę
        [many] piątki
       *[plain] piątka
    }
    .gender = feminine
rank-six =
    { $case ->
        [gen] szóstki
        [acc] szóstkę
        [many] szóstki
       *[plain] szóstka
    }
    .gender = feminine
rank-seven =
    { $case ->
        [gen] siódemki
        [acc] siódemkę
        [many] siódemki
       *[plain] siódemka
    }
    .gender = feminine
rank-eight =
    { $case ->
        [gen] ósemki
        [acc] ósemkę
        [many] ósemki
       *[plain] ósemka
    }
    .gender = feminine
rank-nine =
    { $case ->
        [gen] dziewiątki
        [acc] dziewiątkę
        [many] dziewiątki
       *[plain] dziewiątka
    }
    .gender = feminine
rank-ten =
    { $case ->
        [gen] dziesiątki
        [acc] dziesiątkę
        [many] dziesiątki
       *[plain] dziesiątka
    }
    .gender = feminine
rank-jack =
    { $case ->
        [gen] waleta
        [acc] waleta
        [many] walety
       *[plain] walet
    }
    .gender = masculine
rank-queen =
    { $case ->
        [gen] damy
        [acc] damę
        [many] damy
       *[plain] dama
    }
    .gender = feminine
rank-king =
    { $case ->
        [gen] króla
        [acc] króla
        [many] króle
       *[plain] król
    }
    .gender = masculine
suit-spades = pik
suit-hearts = kier
suit-clubs = trefl
suit-diamonds = karo
cards-low = karty od 2 do { $highest }
cards-unseen =
    { $case ->
        [acc] jedną zakrytą kartę
       *[plain] jedna zakryta karta
    }
