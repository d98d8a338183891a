page-players = لاعبين
page-cards =
    { $cards ->
        [few] أوراق
       *[other] ورقة
    }
page-pairs =
    { $pairs ->
        [few] أزواج
        [many] زوجًا
       *[other] زوج
    }
page-minutes =
    { $minutes ->
        [few] دقائق
       *[other] دقيقة
    }
page-go-rules = اقرأ القواعد
page-go-endings = جرّب النهايات
page-go-sheet = اطبع الملخّص
page-players-heading = اللاعبون
page-cards-each = أوراق كل لاعب
page-who-draws = تنتقل الأوراق في اتجاه الأسهم.
page-who-draws-step =
    { $you ->
        [yes] أنت تسحب من { $source }.
       *[no]
            { $from_you ->
                [yes]
                    { GENDER($name) ->
                        [feminine] { $name } تسحب منك.
                       *[masculine] { $name } يسحب منك.
                    }
               *[no]
                    { GENDER($name) ->
                        [feminine] { $name } تسحب من { $source }.
                       *[masculine] { $name } يسحب من { $source }.
                    }
            }
    }
page-a-pair = زوج
page-not-a-pair = ليستا زوجًا
page-stays =
    { $count ->
        [two] تبقيان
       *[other] تبقى
    }
page-before = قبل
page-after = بعد
page-house-rules = قواعدنا الخاصة
page-choices = لا يجمع مصدر واحد كل قواعد هذه الطريقة. وهذا ما اخترناه:
page-sources = المصادر
page-source-supports = : { $supports }.
page-reviewed = آخر مراجعة: { $date }.
site-title =
    { $titled_pack ->
        [yes] كيف نلعب «{ $game }»: { $pack_title }
       *[no] قواعد لعبة «{ $game }» وطريقة لعبها
    }
# A nominative dual, so every sentence uses it as a subject or a predicate.
site-matching =
    { $pair_by ->
        [partners] ورقتان تكمّل إحداهما الأخرى
        [alike] ورقتان متماثلتان
        [colour] ورقتان لهما نفس القيمة واللون
       *[rank] ورقتان لهما نفس القيمة
    }
site-version =
    { $setup ->
        [own]
            { $titled_pack ->
                [yes]
                    { $cards ->
                        [few] «{ $game }»، بمجموعة «{ $pack_title }» وفيها { $cards } أوراق.
                       *[other] «{ $game }»، بمجموعة «{ $pack_title }» وفيها { $cards } ورقة.
                    }
               *[no]
                    { $cards ->
                        [few] «{ $game }»، بمجموعة خاصة فيها { $cards } أوراق.
                       *[other] «{ $game }»، بمجموعة خاصة فيها { $cards } ورقة.
                    }
            }
        [secret] «{ $game }»، بعد إبعاد ورقة لا يراها أحد.
        [both] «{ $game }»، بعد إضافة جوكر وإبعاد { $taken_out }.
        [joker] «{ $game }»، بعد إضافة جوكر.
       *[removal] «{ $game }»، بعد إبعاد { $taken_out }.
    }
    { $pair_by ->
        [colour] لورقتَي الزوج نفس القيمة واللون، وتسحب ممّن على { CASE($draw_side, "your") }.
        [rank] لورقتَي الزوج نفس القيمة، وتسحب ممّن على { CASE($draw_side, "your") }.
       *[other] تسحب ممّن على { CASE($draw_side, "your") }.
    }
    { $goal ->
        [keep] صاحب آخر ورقة يفوز.
        [race] أول من يخرج يفوز.
       *[avoid] { "" }
    }
player-range = { $fewest_players }–{ "\u2060" }{ $most_players }
page-trouble = إذا حدث خطأ
page-go-faq = أسئلة
page-missing = ضائعة
page-put-aside = توضع جانبًا
