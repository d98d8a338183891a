progress-heading = あなたの きろく
progress-played = あそんだ かず
progress-out =
    { $goal ->
        [keep] ぬけた かず
       *[avoid] あがった かず
    }
progress-kept = { $odd_name }が のこった かず
progress-remember = このたんまつに きろくを のこす
progress-reset = きろくを けす
progress-about = なにが ほぞんされるの？
progress-state-off = なにも ほぞんしていません。このページを 出ると、きろくは きえます。
progress-state-on = きろくは、このブラウザーの 中だけに のこります。
progress-state-blocked = このブラウザーでは ほぞんできません。このページを 出ると、きろくは きえます。
progress-state-newer = ほぞんされた きろくは、もっと あたらしい バージョンの ものなので、そのままに してあります。
progress-won = かった かず
progress-lessons = おわった レッスン
progress-lost = ほかの人が かった かず
