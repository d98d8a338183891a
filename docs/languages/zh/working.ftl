working-show = 看计算过程
working-imagine = 假设从这里开始玩{ $games }局，运气不好也不坏。
working-way = { $games }局里有{ $count }局是这样。
working-pairs =
    { $paired ->
        [yes] 打出一对。
       *[no] 配不成对。
    }
working-kept =
    { $sure ->
        [none] 这时你不会留下{ $odd_name }。
        [all] 这时你每次都会留下{ $odd_name }。
       *[some]
            { $about ->
                [yes] 其中大约{ $count }局是你留下{ $odd_name }。
               *[no] 其中{ $count }局是你留下{ $odd_name }。
            }
    }
working-total =
    { $about ->
        [yes] 合起来，{ $games }局里大约有{ $count }局是你留下{ $odd_name }。
       *[no] 合起来，{ $games }局里有{ $count }局是你留下{ $odd_name }。
    }
working-again =
    { $swapped ->
        [yes] 循环了！这就是箭头指的那个局面，不过现在{ $name }到了你的位置，概率和你原来的一样。
       *[no] 循环了！这就是箭头指的那个局面，所以你的概率和那里一样。
    }
working-open = 然后呢？
working-play = 从这里玩
working-fractions =
    { $loop ->
        [yes] 用分数解循环
       *[no] 用分数算
    }
working-sum = 把每种抽法的概率乘以抽完后你的概率，再相加：
working-loop = 这个局面可能再次出现，所以算你的概率时，又会用到这个概率。设它为{ $letter }。
working-letter = 设下面这个局面中你的概率为{ $letter }。
working-swapped = 两人中总有一个留下{ $odd_name }，所以换了位置以后，概率就是1减去原来的概率。
working-equations = 顺着抽牌往下走，直到离开循环或者绕回来：
working-solve = 解得：
working-tangled = 从这里开始的循环太多，方程多得看不过来。电脑已经全部解出，所以这些数是精确的。
working-secret = 计算过程会亮出所有人的牌，请先回答问题，或者玩到最后。
working-busy = 正在计算精确的概率……
working-too-big = 这个残局的局面太多，没法精确计算。
working-fraction = { $bottom }分之{ $top }
