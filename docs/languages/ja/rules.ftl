page-player-range = { player-range }
page-players = 人
page-cards = まい
page-pairs = ペア
page-minutes = 分
page-go-rules = ルールを よむ
page-go-endings = レッスンを する
page-go-sheet = いんさつする
page-players-heading = 人数
page-cards-each = 1人ぶん
page-who-draws = やじるしは カードの うごきです。
page-who-draws-step =
    { $you ->
        [yes] あなたは { $source }から ひきます。
       *[no]
            { $from_you ->
                [yes] { $name }は あなたから ひきます。
               *[no] { $name }は { $source }から ひきます。
            }
    }
page-a-pair = ペア
page-not-a-pair = ペアではない
page-stays = のこる
page-before = ひく まえ
page-after = ひいた あと
page-house-rules = わたしたちの ルール
page-choices = この あそびかたが まるごと のっている しりょうは ありません。ここでは、つぎのように きめました。
page-sources = さんこうに した しりょう
page-source-supports = ：{ $supports }。
page-reviewed = さいごに 見なおした日：{ $date }
site-title =
    { $titled_pack ->
        [yes] { $game }の あそびかた：{ $pack_title }
       *[no] { $game }のルールと あそびかた
    }
site-matching =
    { $pair_by ->
        [partners] くみに なる 2まい
        [alike] 見た目が おなじ 2まい
        [colour] すうじも いろも おなじ 2まい
       *[rank] おなじ すうじの 2まい
    }
site-version =
    { $setup ->
        [own]
            { $titled_pack ->
                [yes] 「{ $pack_title }」の カード{ $cards }まいで あそぶ「{ $game }」です。
               *[no] せんようの カード{ $cards }まいで あそぶ「{ $game }」です。
            }
        [secret] 1まいを 見ないで ぬく「{ $game }」です。
        [both] ジョーカーを 入れて、{ $taken_out }を ぬく「{ $game }」です。
        [joker] ジョーカーを 1まい 入れる「{ $game }」です。
       *[removal] { $taken_out }を ぬく「{ $game }」です。
    }{ $pair_by ->
        [colour] すうじも いろも おなじなら ペアで、{ $draw_side }の人から ひきます。
        [rank] すうじが おなじなら ペアで、{ $draw_side }の人から ひきます。
       *[other] { $draw_side }の人から ひきます。
    }{ $goal ->
        [keep] さいごの 1まいを もっていた人の かちです。
        [race] さいしょに あがった人の かちです。
       *[avoid] { "" }
    }
# The invisible characters keep the two numbers on one line.
player-range = { $fewest_players }{ "\u2060" }〜{ "\u2060" }{ $most_players }
page-trouble = こまったときは
page-go-faq = しつもん
page-missing = なくした
page-put-aside = よける
