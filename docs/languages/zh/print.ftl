print-sheet = 速查表
    .about = 一页纸讲完所有规则，可以立在桌子中间。
print-pocket = 口袋规则卡
    .about = 能放进牌盒的规则小卡片，一页有好几张。
print-cards = 一副牌
    .about =
        全部{ $cards }张牌，剪下来就能玩。用厚纸最好。{ $secret ->
            [yes] 另外还多一张，因为每局都要拿走一张。
           *[no] { "" }
        }{ $two_faces ->
            [yes] 最后附有配对表，方便核对。
           *[no] { "" }
        }
    .backs = 一副牌（带牌背）
    .dense = 一副牌（带深色牌背）
print-card-size = 每张牌{ $width }×{ $height }毫米，和扑克牌一样大。
print-worksheet = 练习单
    .about = 用铅笔做的题目和残局。答案在单独的一页上。
print-download = { $name }，{ $paper }
print-backs-download = { $name }，带牌背，{ $paper }
print-with-dense-backs = 带深色牌背，用薄纸也不会透出牌面：
print-dense-download = { $name }，带深色牌背，{ $paper }
print-preview = { $name }的第一页
print-document = { $name }：{ $title }
print-file = { $game } - { $name }（{ $paper }）
print-no-pdfs = 本站的这个副本没有生成PDF文件。速查表仍然可以用浏览器打印。
print-cut = 按100%（“实际大小”）打印，再沿标记剪开。
print-cut-backs = 按100%双面打印，选择短边翻转。沿标记剪开。
print-business = 用名片纸按100%（“实际大小”）打印。
print-business-backs = 用名片纸按100%双面打印，选择长边翻转。
print-pocket-cut = 按100%（“实际大小”）打印。牌盒较紧时，可沿标记内侧剪。
print-cut-marks = 裁剪标记
print-back = 牌的背面
print-scale = 这条线长{ $length }毫米。
print-sheet-number = 第{ $number }页，共{ $count }页
print-index-ace = A
print-index-jack = J
print-index-queen = Q
print-index-king = K
print-copy = 第{ $number }副
print-pocket-more = 我们的约定见速查表。
print-pair-list = 配对表
    .about =
        用这张表核对配得对不对。{ $grouped_pack ->
            [yes] 同一行里的任意两张牌都是一对。
           *[no] { "" }
        }{ $odd_kind }没有搭档。
print-pupil = 姓名
print-set = 第{ $number }套
print-join =
    连一连：把每张牌和它的搭档连起来。{ $grouped_pack ->
        [yes] 如果有好几张都行，选一张就好。
       *[no] { "" }
    }
print-seating = 大家轮流抽，你抽完就轮到你{ $turn_side }的人。
print-how =
    { $kind ->
        [seat] 圈出一个人。
        [cards] 把牌圈出来。
       *[choice] 给一个答案打钩。
    }
print-ending-pairing = 轮到你了。在{ $source }的牌里，圈出所有能和你的牌配对的。
print-ending-follow = 下面的牌按顺序被抽走。写出每张是谁抽的，再把对子划掉。
print-ending-keeper = 谁最后留下了{ $odd_name }？
print-key = 参考答案
print-key-ending = 能配对的牌：{ $these }。抽牌的人依次是：{ $drawers }。留下{ $odd_name }的人：{ $name }。
print-chances = 概率练习单
    .about = 适合11至16岁：统计残局的结果，填树状图，解循环，找规律。附答案。
    .intro = 每个残局都是一局牌的最后几张。抽牌时都不能看。“你的概率”是指最后你留下{ $odd_name }的概率。
print-chances-tally = 和同伴用真的牌把这个残局玩{ $games }次，你先抽。记下每次是谁留下{ $odd_name }。
    .heading = 试一试。
    .compare = 把全班的结果加起来。你的概率大约是：
    .key = 一组的结果会有偏差，全班的总数应该更接近。
print-chances-tree = 在左边的方框里写出抽到那张牌的概率。最后一次抽牌后你的概率已经给出。先乘后加，填好右边的方框，一直填到最上面。
    .heading = 填树状图。
print-chances-loop = 设你的概率为p。有一种抽法会回到同样的局面，只是两人换了位置。填好方框，再解方程。
    .heading = 解循环。
print-chances-pattern = 只剩两个人，轮到你抽。对方拿着{ $odd_name }，还有你每张牌的搭档。把表填完整。
    .heading = 找规律。
    .cards = 你的牌数n
    .chance = 你的概率
    .same = 也可以写成
    .rule = 写出n张牌时的规律。n越来越大时，你的概率会怎样？
    .key = 分母是2(n + 2)。n是偶数时分子是n，是奇数时分子是n + 1。n越大，概率越接近二分之一，但永远达不到。
