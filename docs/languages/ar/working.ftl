# "Your chance". احتمالك alone would mean "your patience".
working-chance =
    { $goal ->
        [keep] احتمال فوزك
       *[avoid] احتمال خسارتك
    }
working-show = اعرض خطوات الحل
working-imagine = تخيّل جولات تبدأ من هنا ويتوزّع فيها الحظ بالتساوي، وعددها { $games }.
working-way = الجولات التي تسير هكذا: { $count } من { $games }.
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
        [yes] مجموع الجولات التي تبقى فيها معك ورقة { $odd_name }: نحو { $count } من { $games }.
       *[no] مجموع الجولات التي تبقى فيها معك ورقة { $odd_name }: { $count } من { $games }.
    }
working-again =
    { $swapped ->
        [yes] إنها حلقة! عدنا إلى الوضع الذي يشير إليه السهم، لكن { $name } الآن في مكانك، وبالاحتمال الذي كان لك.
       *[no] إنها حلقة! عدنا إلى الوضع الذي يشير إليه السهم، ف{ working-chance } كما كان هناك.
    }
working-open = ثم ماذا؟
working-play = العب من هنا
working-fractions =
    { $loop ->
        [yes] حُلّ الحلقة بالكسور
       *[no] بالكسور
    }
working-sum = اضرب احتمال كل سحبة في { working-chance } بعدها، ثم اجمع:
working-loop = قد يتكرر هذا الوضع، ف{ working-chance } يعتمد على نفسه. لنسمّه { $letter }.
working-letter = لنسمِّ { working-chance } في الوضع التالي { $letter }.
working-swapped = حين يتبادل لاعبان مكانيهما نطرح الاحتمال من 1، لأن ورقة { $odd_name } ستبقى مع أحدهما.
working-equations = تتبّع السحبات حتى يخرج اللعب من الحلقة أو يعود إلى أولها:
working-solve = وبالحل نجد:
working-tangled = الحلقات من هنا كثيرة، ومعادلاتها أكثر من أن نتتبّعها. حلّها الحاسوب كلها، فهذه الأرقام دقيقة.
working-secret = خطوات الحل تكشف أوراق الجميع. أجب عن السؤال أولًا، أو العب حتى النهاية.
working-busy = نحسب الاحتمالات الدقيقة…
working-too-big = أوضاع هذه النهاية أكثر من أن تُحسب بدقة.
working-fraction = { $top } على { $bottom }
