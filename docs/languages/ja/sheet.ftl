sheet-kicker = はや見ひょう
sheet-facts = { player-range }人・{ $cards }まい・{ $pairs }ペア
sheet-goal =
    { $goal ->
        [keep] ペアを すてよう。あまりの 1まいが のこれば かち。
        [race] ペアを すてて、いちばんに あがろう。{ sheet-goal.warning }
       *[avoid] ペアを すてよう。{ sheet-goal.warning }
    }
    .warning =
        { $odd_group ->
            [secret] あまりの 1まいが のこると まけ。
            [three] さいごの { $odd_kind }が のこると まけ。
           *[lone] { $odd_kind }が のこると まけ。
        }
sheet-set-up =
    { $setup ->
        [own] { $cards }まい ぜんぶ つかう。
        [secret] ジョーカーは つかわず、見ないで 1まい ぬく。
        [both] ジョーカーを 1まい 入れ、{ $taken_out }を ぬく。
        [joker] ジョーカーを 1まい 入れる。
       *[removal] ジョーカーは つかわず、{ $taken_out }を ぬく。
    }まぜて、おやの { $turn_side }から ぜんぶ くばる。
    .heading = じゅんび
sheet-opening =
    ペア（{ $matching }）を ぜんぶ おもてむきに すてる。{ $four_alike ->
        [yes] 3まいなら 1まい のこす。
       *[no] { "" }
    }
    .heading = はじめの ペア
sheet-draw = おやの { $turn_side }の人が さいしょ。{ $direction }に、{ $draw_side }の人から 見ないで 1まい ひく。
    .heading = ひく
sheet-pair = ペアなら すてる。ペアで なければ もっておく。手ふだを まぜる。ひくのは 1かい。
    .heading = ペア
sheet-out =
    { $goal ->
        [keep] 手ふだが なくなれば あがり。
        [race] 手ふだが なくなれば セーフ。さいしょに あがれば かち（どうじでも かち）。
       *[avoid] 手ふだが なくなれば セーフ。
    }あがった人は とばす。{ $pass_after_out ->
        [yes] ひいて あがったら、つぎの人は ひかずに さし出す。
       *[no] { "" }
    }
    .heading = あがり
sheet-end =
    { $odd_group ->
        [secret] さいごの 1まいが { $odd_name }。
        [three] さいごの { $odd_kind }が { $odd_name }。
        [named] さいごの 1まいが { $odd_name }。
       *[lone] さいごに のこる { $odd_kind }が { $odd_name }。
    }{ $goal ->
        [keep] もっている人の かち。
       *[avoid] もっている人の まけ。
    }
    .heading = おわり
sheet-who-draws = だれから ひく？
sheet-footer = これは、{ $version }お金は かけません。
sheet-print = いんさつ
sheet-download = ダウンロード（{ $paper }）
sheet-paper =
    { $paper ->
        [letter] レター
       *[a4] A4
    }
sheet-left-over =
    2まい いじょう あまったら、まちがえた ペアを もどす。カードが たりないときは、{ $secret ->
        [yes] ぬいた カードの あいてで かちまけを きめる。
       *[no] { $odd_kind }で かちまけを きめる。
    }
sheet-scan = くわしい ルールは こちら
