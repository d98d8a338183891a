progress-heading = あなたの きろく
progress-played = あそんだ かいすう
progress-out =
    { $goal ->
        [keep] ぬけた かいすう
       *[avoid] あがった かいすう
    }
progress-kept = { $odd_name }が のこった かいすう
progress-remember = このたんまつに きろくを のこす
progress-reset = きろくを けす
progress-about = なにが ほぞんされるの？
progress-state-off = なにも ほぞんしていません。このページを 出ると、きろくは きえます。
progress-state-on = きろくは、このブラウザーの 中だけに のこります。
progress-state-blocked = このブラウザーでは ほぞんできません。このページを 出ると、きろくは きえます。
progress-state-newer = ほぞんされた きろくは、もっと あたらしい バージョンの ものなので、そのままに してあります。
progress-won = かった かいすう
progress-lessons = おわった レッスン
progress-lost = ほかの人が かった かいすう
