progress-heading = Tu progreso
progress-played = Partidas jugadas
progress-out =
    { $goal ->
        [keep] Veces fuera
       *[avoid] Veces a salvo
    }
progress-kept = Veces con { $odd_name } al final
progress-remember = Recordar mi progreso en este dispositivo
progress-reset = Borrar progreso
progress-about = ¿Qué se guarda?
progress-state-off = No se guarda nada. Tu progreso dura hasta que salgas de esta página.
progress-state-on = Tu progreso se guarda solo en este navegador.
progress-state-blocked = Este navegador no deja guardar nada, así que tu progreso dura hasta que salgas de esta página.
progress-state-newer = Tu progreso guardado viene de una versión más nueva de este sitio, así que no se ha tocado.
progress-won = Partidas ganadas
progress-lessons = Lecciones terminadas
progress-lost = Partidas que ganó otro jugador
