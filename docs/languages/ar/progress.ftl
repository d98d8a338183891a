progress-heading = تقدّمك
progress-played = جولات لعبتها
progress-out =
    { $goal ->
        [keep] مرات الخروج
       *[avoid] مرات النجاة
    }
progress-kept = مرات بقاء { $odd_name } معك
progress-remember = تذكّر تقدّمي على هذا الجهاز
progress-reset = مسح التقدّم
progress-about = ماذا نحفظ؟
progress-state-off = لا نحفظ شيئًا. يبقى تقدّمك حتى تغادر هذه الصفحة.
progress-state-on = تقدّمك محفوظ في هذا المتصفح فقط.
progress-state-blocked = هذا المتصفح لا يحفظ شيئًا، فيبقى تقدّمك حتى تغادر هذه الصفحة.
progress-state-newer = تقدّمك المحفوظ من نسخة أحدث من هذا الموقع، فتركناه كما هو.
progress-won = مرات الفوز
progress-lessons = دروس أكملتها
progress-lost = جولات فاز بها لاعب آخر
