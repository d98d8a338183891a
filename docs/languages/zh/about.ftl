source-britannica =
    .title = 《不列颠百科全书》1911年版的本游戏词条（英文）
    .supports = 传统玩法，即发完所有的牌，打出对子，先从发牌人手里抽牌
source-baba-nuki =
    .title = 日文维基百科的“ババ抜き”词条
    .supports = 日本玩法，以及上家刚出完牌时少抽一次的规则
source-pouilleux =
    .title = 法文维基百科的“Pouilleux”词条
    .supports = 法国玩法，包括更严格的配对和抽牌方向
source-papaz-kacti =
    .title = İskambilci网站的《“国王跑了”怎么玩》（英文）
    .supports = 土耳其玩法“国王跑了”
source-czarny-piotrus =
    .title = Kura Domowa网站的《Czarny Piotruś》（波兰文）
    .supports = 波兰的玩法，用图画牌，其中一张落单
source-mathematics =
    .title = 《抽鬼牌里的数学》（日文）
    .supports = 两人对局的公式，与我们算出的概率一致
choice-pack =
    { $setup ->
        [own] 这副牌有{ $pairs }对，另有一张落单的牌。
        [secret] 每局先拿走一张牌，谁也不许看。
        [joker] 大王是落单的牌。
       *[removal] 这副牌里没有{ $taken_out }。
    }{ $matching }是一对。
choice-turns = 从发牌人{ $turn_side }的人开始，按{ $direction }方向轮流，从自己{ $draw_side }的人手里抽牌。
choice-after-out =
    { $pass_after_out ->
        [yes] 你抽牌后正好出完，下一个人就不抽牌，把自己的牌伸给别人抽。
       *[no] 有人出完牌后，下一个有牌的人照常抽牌。
    }
choice-result =
    { $goal ->
        [keep] 留下最后一张牌的人赢。
        [race] 最先出完牌的人赢，留下最后一张牌的人输。
       *[avoid] 留下最后一张牌的人输。
    }不计分，也没有惩罚。
