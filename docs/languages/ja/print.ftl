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
