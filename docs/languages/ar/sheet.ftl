sheet-kicker = ملخّص القواعد
sheet-facts =
    { player-range } لاعبين ·
    { $cards ->
        [few] { $cards } أوراق
       *[other] { $cards } ورقة
    }
    ·
    { $pairs ->
        [one] زوج واحد
        [two] زوجان
        [few] { $pairs } أزواج
        [many] { $pairs } زوجًا
       *[other] { $pairs } زوج
    }
sheet-goal =
    { $goal ->
        [keep] كوّن الأزواج. مَن تبقى معه الورقة الوحيدة يفوز.
        [race] كوّن الأزواج لتخرج أولًا. { sheet-goal.warning }
       *[avoid] تخلّص من أوراقك أزواجًا. { sheet-goal.warning }
    }
    .warning =
        { $odd_group ->
            [secret] احذر أن تبقى معك الورقة الوحيدة.
            [three] احذر أن تبقى معك آخر ورقة من { CASE($odd_kind, "many") }.
           *[lone] احذر أن تبقى معك { CASE($odd_kind, "card") }.
        }
sheet-set-up =
    { $setup ->
        [own]
            { $cards ->
                [few] استخدم { $cards } أوراق.
               *[other] استخدم { $cards } ورقة.
            }
        [secret] أبعِد أوراق الجوكر وورقة لا يراها أحد.
        [both] أضف جوكرًا واحدًا. أبعِد { $taken_out }.
        [joker] أضف جوكرًا واحدًا.
       *[removal] أبعِد أوراق الجوكر و{ $taken_out }.
    }
    اخلط ووزّع كل الأوراق، بدءًا من { CASE($turn_side, "bare") } الموزّع.
    .heading = التحضير
sheet-opening =
    أنزِل كل زوج مكشوفًا، وهو { $matching }.
    { $four_alike ->
        [yes] من ثلاث متشابهات تبقى واحدة.
       *[no] { "" }
    }
    .heading = أزواج البداية
sheet-draw = يبدأ مَن على { CASE($turn_side, "bare") } الموزّع، ويدور اللعب { $direction }. في دورك اسحب ورقة مقلوبة ممّن على { CASE($draw_side, "your") }.
    .heading = السحب
sheet-pair = إن كوّنت الورقة زوجًا فأنزِله، وإلا فاحتفظ بها. اخلط أوراقك. لا سحبة ثانية.
    .heading = تكوين زوج
sheet-out =
    { $goal ->
        [keep] انتهت أوراقك؟ لقد خرجت.
        [race] انتهت أوراقك؟ أنت في أمان. أول من يخرج يفوز، والمتعادلون يفوزون معًا.
       *[avoid] انتهت أوراقك؟ أنت في أمان.
    }
    يستمر اللعب من دونك.
    { $pass_after_out ->
        [yes] إن خرجت بسحبتك، يمدّ التالي أوراقه بدل أن يسحب.
       *[no] { "" }
    }
    .heading = الخروج
sheet-end =
    { $odd_group ->
        [secret] آخر ورقة هي { $odd_name }.
        [three]
            { GENDER($odd_name) ->
                [king] تبقى ورقة واحدة من { CASE($odd_kind, "many") }.
               *[other] آخر ورقة من { CASE($odd_kind, "many") } هي { $odd_name }.
            }
        [named] آخر ورقة هي { $odd_name }.
       *[lone]
            { GENDER($odd_name) ->
                [king] تبقى { CASE($odd_kind, "card") } وحدها.
               *[other] تبقى { CASE($odd_kind, "card") }، وهي { $odd_name }.
            }
    }
    { $goal ->
        [keep] مَن تبقى في يده يفوز.
       *[avoid] مَن تبقى في يده يخسر.
    }
    .heading = النهاية
sheet-who-draws = مَن يسحب ممّن؟
sheet-footer = طريقتنا: { $version } لا نلعب على مال.
sheet-print = طباعة
sheet-download = تنزيل ({ $paper })
sheet-paper =
    { $paper ->
        [letter] مقاس أمريكي
       *[a4] A4
    }
sheet-left-over =
    بقيت أكثر من ورقة؟ استعِد أي زوج خاطئ. وإن كانت المجموعة ناقصة فلا تُحسب إلا
    { $secret ->
        [yes] أخت الورقة المُبعَدة.
       *[no] { CASE($odd_kind, "card") }.
    }
sheet-scan = امسح الرمز لقراءة القواعد كاملة
