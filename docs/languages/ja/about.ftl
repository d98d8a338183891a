source-britannica =
    .title = ブリタニカ百科事典（1911年版）「オールドメイド」（英語）
    .supports = ぜんぶ くばり、ペアを すて、さいしょに おやから ひく、むかしながらの あそびかた
source-baba-nuki =
    .title = ウィキペディア日本語版「ババ抜き」
    .supports = 日本の あそびかたと、となりの人が あがった すぐあとは ひかない きまり
source-pouilleux =
    .title = ウィキペディア フランス語版「プイユー」
    .supports = フランスの あそびかたと、その きびしい ペアの きまりや ひく むき
source-papaz-kacti =
    .title = İskambilci「にげたキングの遊び方」（英語）
    .supports = トルコの あそびかた、パパズ・カチュトゥ
source-czarny-piotrus =
    .title = Kura Domowa「Czarny Piotruś」（ポーランド語）
    .supports = あまりが 1まい ある えあわせカードで あそぶ、ポーランドの ゲーム
source-mathematics =
    .title = 「ババ抜きの数理」
    .supports = 2人で あそぶときの けいさんしき（このサイトの かくりつと あっています）
choice-pack =
    { $setup ->
        [own] カードは、ペア{ $pairs }くみと あまりの 1まいです。
        [secret] くばるたびに、1まいを 見ないで ぬきます。
        [joker] ジョーカーが あまりカードです。
       *[removal] { $taken_out }は つかいません。
    }ペアは、{ $matching }です。
choice-turns = おやの { $turn_side }どなりから はじめて { $direction }に すすみ、{ $draw_side }の人から ひきます。
choice-after-out =
    { $pass_after_out ->
        [yes] ひいた人が あがったら、つぎの人は ひかずに 手ふだを さし出します。
       *[no] だれかが あがっても、いつもどおり 手ふだの ある つぎの人が ひきます。
    }
choice-result =
    { $goal ->
        [keep] さいごの 1まいが のこった人の かちです。
        [race] さいしょに あがった人の かちで、さいごの 1まいが のこった人の まけです。
       *[avoid] さいごの 1まいが のこった人の まけです。
    }てんすうや ばつゲームは ありません。
