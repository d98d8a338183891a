progress-heading = Tes progrès
progress-played = Parties jouées
progress-out =
    { $goal ->
        [keep] Parties terminées sans cartes
       *[avoid] Parties terminées à l’abri
    }
progress-kept = Parties terminées avec { $odd_name }
progress-remember = Garder mes progrès sur cet appareil
progress-reset = Effacer mes progrès
progress-about = Qu’est-ce qui est enregistré ?
progress-state-off = Rien n’est enregistré. Tes progrès s’effacent quand tu quittes cette page.
progress-state-on = Tes progrès sont gardés dans ce navigateur seulement.
progress-state-blocked = Ce navigateur n’enregistre rien. Tes progrès s’effacent donc quand tu quittes cette page.
progress-state-newer = Tes progrès enregistrés viennent d’une version plus récente du site. On n’y a donc pas touché.
progress-won = Parties gagnées
progress-lessons = Leçons terminées
progress-lost = Parties gagnées par un autre joueur
