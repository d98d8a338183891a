print-sheet = はや見ひょう
    .about = あそびかたを 1ページに まとめました。テーブルの まん中に どうぞ。
print-pocket = ポケットルール
    .about = はこに 入る 大きさの ルールカードです。1ページで なんまいも できます。
print-cards = カードセット
    .about =
        きりとって つかう カード{ $cards }まいです。あつい かみが おすすめです。{ $secret ->
            [yes] くばるたびに 1まい ぬくので、そのぶんも 1まい ついています。
           *[no] { "" }
        }{ $two_faces ->
            [yes] さいごに、こたえあわせに つかう ペアの ひょうが あります。
           *[no] { "" }
        }
    .backs = カードセット（うらの もようつき）
    .dense = カードセット（うらの こい もようつき）
print-card-size = カードは { $width }×{ $height }ミリで、トランプと おなじ 大きさです。
print-worksheet = ワークシート
    .about = えんぴつで とく もんだいです。こたえは べつの ページに あります。
print-download = { $name }、{ $paper }
print-backs-download = { $name }、うらの もようつき、{ $paper }
print-with-dense-backs = うすい かみでも すけない、こい もようつき：
print-dense-download = { $name }、うらの こい もようつき、{ $paper }
print-preview = { $name }の 1ページ目
print-document = { $name }：{ $title }
print-file = { $game } - { $name }（{ $paper }）
print-no-pdfs = このサイトには PDFが ありません。はや見ひょうは、ブラウザーから いんさつできます。

# The margins speak to whoever works the printer.
print-cut = 100%（実際のサイズ）で印刷し、印に沿って切ります。
print-cut-backs = 100%・両面（短辺とじ）で印刷し、印に沿って切ります。
print-business = 名刺用紙に100%（実際のサイズ）で印刷します。
print-business-backs = 名刺用紙に100%・両面（長辺とじ）で印刷します。
print-pocket-cut = 100%（実際のサイズ）で印刷します。箱がきついときは印の少し内側を切ります。
print-cut-marks = 切り取りの印
print-back = カードの うら
print-scale = この線は{ $length }ミリです。
print-sheet-number = { $number }／{ $count }枚目

print-index-ace = A
print-index-jack = J
print-index-queen = Q
print-index-king = K
print-copy = セット{ $number }
print-pocket-more = わたしたちの ルールは、はや見ひょうに あります。
print-pair-list = ペアの ひょう
    .about =
        ペアに なるか どうか、この ひょうで たしかめましょう。{ $grouped_pack ->
            [yes] おなじ だんの カードは、どの 2まいでも ペアです。
           *[no] { "" }
        }{ $odd_kind }には あいてが いません。
print-pupil = 名まえ
print-set = だい{ $number }かい
print-join =
    ペアに なる カードを せんで むすびましょう。{ $grouped_pack ->
        [yes] あいてが いくつも あるときは、1つ えらびます。
       *[no] { "" }
    }
print-seating = じゅんばんは、あなたの { $turn_side }の人へ すすみます。
print-how =
    { $kind ->
        [seat] 1人を ○で かこみましょう。
        [cards] カードを ○で かこみましょう。
       *[choice] こたえ 1つに しるしを つけましょう。
    }
print-ending-pairing = あなたの ばんです。{ $source }の カードのうち、あなたの 手ふだと ペアに なるものを ぜんぶ ○で かこみましょう。
print-ending-follow = この じゅんに カードが ひかれます。ひく人の 名まえを かいて、ペアは ×で けしましょう。
print-ending-keeper = さいごに { $odd_name }が のこるのは だれ？
print-key = こたえ
print-key-ending = ペアに なる カード：{ $these }。ひく人：{ $drawers }。{ $odd_name }が のこる人：{ $name }。
print-chances = 確率のワークシート
    .about = 11〜16歳向け。実験して数え、樹形図をうめ、くり返しを解き、きまりを見つけます。解答つき。
    .intro = どの図も、ゲームの最後の場面です。カードはいつも見ないで引きます。「あなたの確率」は、あなたに{ $odd_name }が残る確率です。
print-chances-tally = 2人組になり、本物のカードでこの場面を{ $games }回遊びましょう。先に引くのはあなたです。{ $odd_name }がどちらに残ったかを記録します。
    .heading = 実験しよう。
    .compare = クラス全員の結果を合わせましょう。あなたの確率は、およそ：
    .key = 2人だけの結果はばらつきます。クラスの合計は、もっと近くなるはずです。
print-chances-tree = 左の□には、そのカードを引く確率を書きます。最後に引いたあとのあなたの確率は、書いてあります。かけ算とたし算で、右の□をいちばん上までうめましょう。
    .heading = 樹形図をうめよう。
print-chances-loop = あなたの確率をpとします。引くカードによっては、立場が入れかわって同じ場面にもどります。□をうめて、方程式を解きましょう。
    .heading = くり返しを解こう。
print-chances-pattern = 残りは2人で、あなたの番です。相手は{ $odd_name }と、あなたの手札とペアになるカードをすべて持っています。表を完成させましょう。
    .heading = きまりを見つけよう。
    .cards = 手札の枚数 n
    .chance = あなたの確率
    .same = 同じ大きさの分数
    .rule = n枚のときの式を書きましょう。nが大きくなると、確率はどうなりますか。
    .key = 分母は2(n + 2)です。分子は、nが偶数ならn、奇数ならn + 1です。nが大きくなると確率は2分の1に近づきますが、2分の1にはなりません。
