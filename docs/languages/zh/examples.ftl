example-a-pair =
    .caption =
        { $pair_by ->
            [partners] 这两张是搭档。
            [alike] 这两张一模一样。
            [colour] 点数相同，颜色也相同。
           *[rank] 点数相同就行，不用管花色和颜色。
        }
example-not-a-pair =
    .caption =
        { $own_pack ->
            [yes] 这两张配不成对。
           *[no]
                { $by_colour ->
                    [yes] 点数和颜色都得相同。
                   *[no] 点数不同，就不是一对。
                }
        }
example-colours =
    .caption =
        { $by_colour ->
            [yes] 点数相同，可是一红一黑。
           *[no] 一红一黑，照样能配对。
        }
example-king-and-queen =
    .caption = K和Q的点数不同。
example-three-of-a-kind =
    .caption = 三张一样的，任意打出两张，留下一张。
example-four-of-a-kind =
    .caption = 四张一样的，就是两对。
example-three-odd =
    .caption = 任意两张{ $odd_kind }都是一对。剩下的那张就是{ $odd_name }。
example-lone-odd =
    .caption =
        { $odd_group ->
            [named] { $odd_kind }没有搭档。
           *[other] { $odd_kind }没有搭档，它就是{ $odd_name }。
        }
example-opening-hand =
    .caption = 把手里的牌都看一遍，找出对子。
example-draw-pairs =
    .caption = 抽到的牌配成了对。
example-draw-stays =
    .caption = 抽到的牌没配成对。
example-paired-out =
    .caption = 配成一对，牌出完了。
example-taken-out =
    .caption = 最后一张被抽走，也算出完。
example-skip =
    .caption = 跳过没牌的人。
example-straight-face =
    .caption =
        { $secret ->
            [yes] 就算猜出哪张牌落单，也别盯着它看。一笑或者一叹气，大家就都知道了。
           *[no] 一笑或者一叹气，大家就知道{ $odd_kind }在你手里了。不管抽到什么，表情都别变。
        }
