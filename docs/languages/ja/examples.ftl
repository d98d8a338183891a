example-a-pair =
    .caption =
        { $pair_by ->
            [partners] この 2まいで ひとくみです。
            [alike] この 2まいは おなじです。
            [colour] すうじも いろも おなじです。
           *[rank] すうじが おなじ。マークや いろは かんけい ありません。
        }
example-not-a-pair =
    .caption =
        { $own_pack ->
            [yes] この 2まいは ペアに なりません。
           *[no]
                { $by_colour ->
                    [yes] すうじも いろも おなじで ないと いけません。
                   *[no] すうじが ちがうと ペアに なりません。
                }
        }
example-colours =
    .caption =
        { $by_colour ->
            [yes] すうじは おなじでも、あかと くろです。
           *[no] あかと くろでも ペアに なります。
        }
example-king-and-queen =
    .caption = キングと クイーンは、べつの すうじです。
example-three-of-a-kind =
    .caption = 3まい そろったら、どれか 2まいを すてて 1まい のこします。
example-four-of-a-kind =
    .caption = 4まい そろったら、ペアが 2くみです。
example-three-odd =
    .caption = { $odd_kind }は どの 2まいでも ペア。のこった 1まいが { $odd_name }です。
example-lone-odd =
    .caption =
        { $odd_group ->
            [named] { $odd_kind }には あいてが いません。
           *[other] { $odd_kind }には あいてが いません。これが { $odd_name }です。
        }
example-opening-hand =
    .caption = 手ふだを よく 見て、ペアを さがしましょう。
example-draw-pairs =
    .caption = ひいて ペアに なったとき。
example-draw-stays =
    .caption = ひいて ペアに ならなかったとき。
example-paired-out =
    .caption = ペアが できて あがり。
example-taken-out =
    .caption = さいごの 1まいを ひかれた人も あがり。
example-skip =
    .caption = あがった人は とばします。
example-straight-face =
    .caption =
        { $secret ->
            [yes] あまりカードが わかっても、じっと 見ないこと。にやにやしたり がっかりしたりすると、ばれてしまいます。
           *[no] にやにやしたり がっかりしたりすると、{ $odd_kind }を もっていると ばれてしまいます。なにを ひいても、おなじ かおで いましょう。
        }
