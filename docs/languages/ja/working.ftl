working-show = けいさんを 見る
working-imagine = ここから { $games }かい あそび、うんが かたよらなかったと します。
working-way = { $games }かいの うち { $count }かいは こう なります。
working-pairs =
    { $paired ->
        [yes] ペアが できます。
       *[no] ペアは できません。
    }
working-kept =
    { $sure ->
        [none] このとき、あなたに { $odd_name }は のこりません。
        [all] このとき、かならず あなたに { $odd_name }が のこります。
       *[some]
            { $about ->
                [yes] そのうち やく{ $count }かい、あなたに { $odd_name }が のこります。
               *[no] そのうち { $count }かい、あなたに { $odd_name }が のこります。
            }
    }
working-total =
    { $about ->
        [yes] あわせると、{ $games }かいの うち やく{ $count }かい、あなたに { $odd_name }が のこります。
       *[no] あわせると、{ $games }かいの うち { $count }かい、あなたに { $odd_name }が のこります。
    }
working-again =
    { $swapped ->
        [yes] くりかえしです！やじるしの さきと おなじ ばめんですが、こんどは { $name }が あなたの たちばに なり、かくりつも 入れかわります。
       *[no] くりかえしです！やじるしの さきと おなじ ばめんなので、かくりつも おなじです。
    }
working-open = そのつぎは？
working-play = ここから あそぶ
working-fractions =
    { $loop ->
        [yes] ぶんすうで くりかえしを とく
       *[no] ぶんすうで かんがえる
    }
working-sum = それぞれの カードを ひく かくりつに、そのあとの あなたの かくりつを かけて、たします。
working-loop = この ばめんは また 出てくるので、あなたの かくりつを { $letter }と おいて しきを つくります。
working-letter = つぎの ばめんでの あなたの かくりつを { $letter }と します。
working-swapped = { $odd_name }は 2人の どちらかに のこります。だから たちばが 入れかわると、かくりつは 1から ひいた かずに なります。
working-equations = くりかえしから ぬけるか、もとに もどるまで たどると、こう なります。
working-solve = これを とくと、こう なります。
working-tangled = ここからは くりかえしが おおく、しきが おおすぎて たどれません。コンピューターが ぜんぶ といたので、この かずは せいかくです。
working-secret = けいさんでは みんなの 手ふだが 見えます。さきに こたえるか、さいごまで あそんでください。
working-busy = せいかくな かくりつを けいさんしています…
working-too-big = ばめんが おおすぎて、せいかくには けいさんできません。
working-fraction = { $bottom }ぶんの{ $top }
