progress-heading = O seu progresso
progress-played = Partidas jogadas
progress-out =
    { $goal ->
        [keep] Vezes em que saiu
       *[avoid] Vezes a salvo
    }
progress-kept = Vezes com { $odd_name } no fim
progress-remember = Guardar meu progresso neste aparelho
progress-reset = Apagar o progresso
progress-about = O que fica guardado?
progress-state-off = Nada fica guardado. O seu progresso dura até você sair desta página.
progress-state-on = O seu progresso fica guardado só neste navegador.
progress-state-blocked = Este navegador não guarda nada, então o seu progresso dura até você sair desta página.
progress-state-newer = O progresso guardado veio de uma versão mais nova deste site, por isso ficou como estava.
progress-won = Vitórias
progress-lessons = Lições concluídas
progress-lost = Partidas que outro jogador ganhou
