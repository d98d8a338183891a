sheet-kicker = 速查表
sheet-facts = { player-range }人 · { $cards }张牌 · { $pairs }对
sheet-goal =
    { $goal ->
        [keep] 把牌配成对打出去。最后留下落单那张的人赢。
        [race] 把牌配成对，抢先出完。{ sheet-goal.warning }
       *[avoid] 把牌配成对打出去。{ sheet-goal.warning }
    }
    .warning =
        { $odd_group ->
            [secret] 别让落单的牌留在你手里。
            [three] 别让最后一张{ $odd_kind }留在你手里。
           *[lone] 别让{ $odd_kind }留在你手里。
        }
sheet-set-up =
    { $setup ->
        [own] { $cards }张牌全用上。
        [secret] 去掉大小王，再拿走一张，谁也不许看。
        [both] 去掉小王，留下大王，再拿走{ $taken_out }。
        [joker] 去掉小王，留下大王。
       *[removal] 去掉大小王，再拿走{ $taken_out }。
    }洗牌，从发牌人{ $turn_side }的人开始发，全部发完。
    .heading = 准备
sheet-opening =
    { $matching }是一对。把对子全部正面朝上打出。{ $four_alike ->
        [yes] 三张一样的，留下一张。
       *[no] { "" }
    }
    .heading = 先出对子
sheet-draw = 发牌人{ $turn_side }的人先抽。{ $direction }轮流，从自己{ $draw_side }的人手里抽一张，不能先看。
    .heading = 抽牌
sheet-pair = 配成对就打出，配不成就留下。把手里的牌打乱。不能再抽。
    .heading = 配对
sheet-out =
    { $goal ->
        [keep] 没牌了？你就出完了。
        [race] 没牌了？你安全了。最先出完的赢，同时出完的一起赢。
       *[avoid] 没牌了？你安全了。
    }大家跳过你接着玩。{ $pass_after_out ->
        [yes] 如果你抽牌后正好出完，下一个人不抽，把牌伸给别人抽。
       *[no] { "" }
    }
    .heading = 出完
sheet-end =
    { $odd_group ->
        [secret] 最后一张牌就是{ $odd_name }。
        [three] 最后一张{ $odd_kind }就是{ $odd_name }。
        [named] 最后一张牌就是{ $odd_name }。
       *[lone] 最后剩下{ $odd_kind }，它就是{ $odd_name }。
    }{ $goal ->
        [keep] 谁拿着它，谁就赢。
       *[avoid] 谁拿着它，谁就输。
    }
    .heading = 结束
sheet-who-draws = 谁抽谁的牌
sheet-footer = { $version }不赌钱。
sheet-print = 打印
sheet-download = 下载（{ $paper }）
sheet-paper =
    { $paper ->
        [letter] 美式信纸
       *[a4] A4
    }
sheet-left-over =
    剩下不止一张？先拿回打错的对子。如果是缺牌，只有{ $secret ->
        [yes] 拿走的那张牌的搭档才算数。
       *[no] { $odd_kind }才算数。
    }
sheet-scan = 扫码看完整规则
