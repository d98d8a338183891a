### What is remembered of a reader's progress.

progress-heading = Your progress
progress-played = Games played
# Games in which the reader got rid of all their cards.
progress-out =
    { $goal ->
        [keep] Times out
       *[avoid] Times safe
    }
progress-kept = Times left with { $odd_name }
progress-remember = Remember my progress on this device
progress-reset = Reset progress
progress-about = What is stored?
progress-state-off = Nothing is stored. Your progress lasts until you leave this page.
progress-state-on = Your progress is kept in this browser only.
progress-state-blocked = This browser will not store anything, so your progress lasts until you leave this page.
progress-state-newer = Your saved progress comes from a newer version of this site, so it has been left alone.
progress-won = Games won
progress-lessons = Lessons finished
# Under rules where the last card wins.
progress-lost = Games that another player won
