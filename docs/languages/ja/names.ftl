player-you = あなた
# Katakana keeps a name apart from the particle after it.
player-robin = ハナ
player-alex = リク
player-kit = ユイ
player-jo = ソラ
player-pip = メイ
player-lou = レン
player-sam = ケンタ
player-max = アオイ

game-old-maid = オールドメイド
game-scabby-queen = スキャビークイーン
game-baba-nuki = ババ抜き
game-jiji-nuki = ジジ抜き
game-pouilleux = プイユー
game-schwarzer-peter = くろいペーター
game-papaz-kacti = パパズ・カチュトゥ
game-lucky-queen = ラッキークイーン
game-short-game = みじかいゲーム
game-la-mona = ラ・モナ
game-mico = ミコ
game-chou-gui-pai = チョウグイパイ

odd-name-old-maid = オールドメイド
odd-name-scabby-queen = スキャビークイーン
odd-name-baba-nuki = ババ
odd-name-jiji-nuki = ジジ
odd-name-pouilleux = プイユー
odd-name-schwarzer-peter = くろいペーター
odd-name-papaz-kacti = パパズ
odd-name-lucky-queen = ラッキークイーン
odd-name-la-mona = モナ
odd-name-mico = サル
odd-name-chou-gui-pai = おばけ

side-left = 左
side-right = 右
turns-clockwise = とけいまわり
turns-anticlockwise = はんとけいまわり

# The one extra case, "kana", is for pages that a child reads.
seat =
    { $case ->
        [kana]
            { $place ->
                [dealer] おや
               *[other] { $place }ばん目の人
            }
       *[plain]
            { $place ->
                [dealer] 親
               *[other] { $place }番目の人
            }
    }
    .short =
        { $place ->
            [dealer] 親
           *[other] { $place }番目
        }
