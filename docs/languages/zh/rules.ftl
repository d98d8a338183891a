page-player-range = { player-range }
page-players = 人
page-cards = 张牌
page-pairs = 对
page-minutes = 分钟
page-go-rules = 看看规则
page-go-endings = 试试残局
page-go-sheet = 打印速查表
page-players-heading = 人数
page-cards-each = 每人张数
page-who-draws = 牌顺着箭头的方向走。
page-who-draws-step =
    { $you ->
        [yes] 你抽{ $source }的牌。
       *[no]
            { $from_you ->
                [yes] { $name }抽你的牌。
               *[no] { $name }抽{ $source }的牌。
            }
    }
page-a-pair = 是一对
page-not-a-pair = 不是一对
page-stays = 留下
page-before = 抽牌前
page-after = 抽牌后
page-house-rules = 我们的约定
page-choices = 没有哪份资料完整记载了这种玩法。我们是这样定的：
page-sources = 参考资料
page-source-supports = ：{ $supports }。
page-reviewed = 最近核对日期：{ $date }。
site-title =
    { $titled_pack ->
        [yes] { $game }怎么玩：{ $pack_title }
       *[no] { $game }的规则和玩法
    }
site-matching =
    { $pair_by ->
        [partners] 两张互相搭配的牌
        [alike] 两张一模一样的牌
        [colour] 两张点数和颜色都相同的牌
       *[rank] 两张点数相同的牌
    }
site-version =
    { $setup ->
        [own]
            { $titled_pack ->
                [yes] { $game }，用“{ $pack_title }”这副牌，共{ $cards }张。
               *[no] { $game }，用一副专门的牌，共{ $cards }张。
            }
        [secret] { $game }，先拿走一张牌，谁也不许看。
        [both] { $game }，加一张大王，拿走{ $taken_out }。
        [joker] { $game }，加一张大王。
       *[removal] { $game }，先拿走{ $taken_out }。
    }{ $pair_by ->
        [colour] 点数和颜色都相同才是一对，从你{ $draw_side }的人手里抽牌。
        [rank] 点数相同就是一对，从你{ $draw_side }的人手里抽牌。
       *[other] 从你{ $draw_side }的人手里抽牌。
    }{ $goal ->
        [keep] 留下最后一张牌的人赢。
        [race] 最先出完牌的人赢。
       *[avoid] { "" }
    }
player-range = { $fewest_players }{ "\u2060" }～{ "\u2060" }{ $most_players }
page-trouble = 出了状况怎么办
page-go-faq = 常见问题
page-missing = 丢了
page-put-aside = 放到一边
