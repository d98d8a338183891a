player-you = 你
player-robin = 小红
player-alex = 乐乐
player-kit = 朵朵
player-jo = 小刚
player-pip = 甜甜
player-lou = 豆豆
player-sam = 小明
player-max = 安安

game-old-maid = 老姑娘
game-scabby-queen = 花脸王后
game-baba-nuki = 抽婆婆牌
game-jiji-nuki = 抽神秘牌
game-pouilleux = 捉邋遢鬼
game-schwarzer-peter = 黑彼得
game-papaz-kacti = 国王跑了
game-lucky-queen = 幸运王后
game-short-game = 简短版
game-la-mona = 抽莫娜牌
game-mico = 抽猴子牌
game-chou-gui-pai = 抽鬼牌

odd-name-old-maid = 老姑娘
odd-name-scabby-queen = 花脸王后
odd-name-baba-nuki = 婆婆牌
odd-name-jiji-nuki = 神秘牌
odd-name-pouilleux = 邋遢鬼
odd-name-schwarzer-peter = 黑彼得
odd-name-papaz-kacti = 逃跑国王
odd-name-lucky-queen = 幸运王后
odd-name-la-mona = 莫娜牌
odd-name-mico = 小猴子
odd-name-chou-gui-pai = 鬼牌

side-left = 左边
side-right = 右边
turns-clockwise = 顺时针
turns-anticlockwise = 逆时针

seat =
    { $place ->
        [dealer] 发牌人
       *[other] 第{ $place }位玩家
    }
    .short =
        { $place ->
            [dealer] 发牌人
           *[other] 第{ $place }位
        }
