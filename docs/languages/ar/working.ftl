working-show = اعرض الحساب
working-imagine = تخيّل جولات تبدأ من هنا ويتوزّع فيها الحظ بالتساوي، وعددها { $games }.
working-way = يحدث هذا في { $count } من { $games }.
working-pairs =
    { $paired ->
        [yes] ينزل زوج.
       *[no] لا يتكوّن زوج.
    }
working-kept =
    { $sure ->
        [none] لا تبقى معك ورقة { $odd_name } في أيّ منها.
        [all] تبقى معك ورقة { $odd_name } في كل مرة.
       *[some]
            { $about ->
                [yes] تبقى معك ورقة { $odd_name } في نحو { $count } منها.
               *[no] تبقى معك ورقة { $odd_name } في { $count } منها.
            }
    }
working-total =
    { $about ->
        [yes] في المجموع، تبقى معك ورقة { $odd_name } في نحو { $count } من { $games }.
       *[no] في المجموع، تبقى معك ورقة { $odd_name } في { $count } من { $games }.
    }
working-again =
    { $swapped ->
        [yes] حلقة! هذا هو الوضع الذي يشير إليه السهم، لكن { $name } الآن في مكانك، وبالاحتمال الذي كان لك.
       *[no] حلقة! هذا هو الوضع الذي يشير إليه السهم، فاحتمالك كما كان هناك.
    }
working-open = ثم ماذا؟
working-play = العب من هنا
working-fractions =
    { $loop ->
        [yes] حُلّ الحلقة بالكسور
       *[no] بالكسور
    }
working-sum = اضرب احتمال كل سحبة في احتمالك بعدها، ثم اجمع:
working-loop = قد يتكرر هذا الوضع، فاحتمالك يعتمد على نفسه. لنسمّه { $letter }.
working-letter = لنسمِّ احتمالك في الوضع التالي { $letter }.
working-swapped = حين يتبادل لاعبان مكانيهما يكون أحد الاحتمالين 1 ناقص الآخر، لأن ورقة { $odd_name } ستبقى مع أحدهما.
working-equations = تتبّع السحبات حتى يخرج اللعب من الحلقة أو يعود إلى أولها:
working-solve = وبالحل نجد:
working-tangled = الحلقات من هنا كثيرة، ومعادلاتها أكثر من أن نتتبّعها. حلّها الحاسوب كلها، فهذه الأرقام دقيقة.
working-secret = الحساب يكشف أوراق الجميع. أجب عن السؤال أولًا، أو العب حتى النهاية.
working-busy = نحسب الاحتمالات الدقيقة…
working-too-big = أوضاع هذه النهاية أكثر من أن تُحسب بدقة.
working-fraction = { $top } على { $bottom }
