page-nav-index = القواعد
page-nav-practice = تدرّب
page-nav-endings = النهايات
page-nav-quiz = اختبار
page-nav-odds = الاحتمالات
page-nav-house-rules = طرق أخرى
page-nav-print = طباعة
page-nav-quick-reference = الملخّص
page-nav-privacy = الخصوصية
page-lost-title = هذه الصفحة ليست بين أوراقنا
page-lost = ربما في العنوان خطأ، أو انتقلت الصفحة. جرّب البحث، أو ابدأ من هنا.
page-lost-endings = جرّب نهاية جاهزة
page-lost-quick-reference = اطبع ملخّص القواعد
site-description = تعلّم لعبة «{ $game }» في خمس دقائق، وجرّب نهايات جاهزة، واطبع ملخّص القواعد.
site-footer = لعبة للمرح. لا نلعب على مال.
site-translated = ترجم هذا الموقعَ نموذجُ ذكاء اصطناعي، ولم يراجعه متحدث أصلي بالعربية.
site-menu = القائمة
site-languages = اللغة
site-contents = المحتويات
site-skip = انتقل إلى المحتوى
site-header = رأس الصفحة
site-navigation = التنقّل
site-tabs = التبويبات
site-search-alike =
    2, ٢, اثنان, اثنين, اتنين, لاعبان; 3, ٣, ثلاث, ثلاثة, تلاتة; 4, ٤, أربع, أربعة; 5, ٥, خمس, خمسة;
    6, ٦, ست, ستة; لاعبين, لاعبون, أشخاص; ورقة, كارت, بطاقة, أوراق, ورق, كروت, بطاقات;
    كوتشينة, كتشينة, شدة, مجموعة; اخلط, خلط, تفنيط; طفل, أطفال, للأطفال, صغار; بنت, ملكة; شايب, ملك, شيخ;
    قلب, كبة; ديناري, كاروه; يسار, شمال; يفوز, يكسب, فائز; يخسر, خاسر; قواعد, قوانين; ناقصة, ضائعة, مفقودة; بقيت, زائدة
page-group-play = العب
page-group-explore = استكشف
page-group-make = اطبع واصنع
offline-keep = احفظ على هذا الجهاز
offline-remove = احذف من هذا الجهاز
offline-size = { $size } ميغابايت، للاستخدام دون إنترنت.
offline-busy = نحفظ { $size } ميغابايت…
offline-kept = حُفظ { $size } ميغابايت. يعمل الموقع الآن دون إنترنت، ويمكنك إضافته إلى الشاشة الرئيسية.
offline-failed = تعذّر الحفظ. تحقّق من الاتصال والمساحة الفارغة، ثم حاول من جديد.
