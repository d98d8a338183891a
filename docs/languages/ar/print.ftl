print-sheet = ملخّص القواعد
    .about = اللعبة كلها في صفحة واحدة، توضع وسط الطاولة.
print-pocket = قواعد الجيب
    .about = القواعد على بطاقة تدخل في العلبة، وفي الصفحة عدة بطاقات.
print-cards = أوراق اللعب
    .about =
        كل الأوراق، وعددها { $cards }، جاهزة للقص. الورق السميك أفضل.
        { $secret ->
            [yes] ومعها ورقة زائدة، لأننا نُبعد ورقة في كل توزيع.
           *[no] { "" }
        }
        { $two_faces ->
            [yes] وفي آخرها قائمة بالأزواج للتأكد منها.
           *[no] { "" }
        }
    .backs = أوراق اللعب مع الظهر
    .dense = أوراق اللعب مع ظهر داكن
print-card-size = عرض الورقة { $width } مم وطولها { $height } مم، مثل ورقة الكوتشينة.
print-worksheet = ورقة تمارين
    .about = أسئلة ونهايات تُحلّ بالقلم. الإجابات في صفحة وحدها.
print-download = { $name }، { $paper }
print-backs-download = { $name } مع الظهر، { $paper }
print-with-dense-backs = مع ظهر داكن، حتى لا يظهر الوجه من خلال الورق الخفيف:
print-dense-download = { $name } مع ظهر داكن، { $paper }
print-preview = الصفحة الأولى من: { $name }
print-document = { $name }: { $title }
print-file = { $game } - { $name } ({ $paper })
print-no-pdfs = هذه النسخة من الموقع بلا ملفات للتنزيل. ما زال بإمكانك طباعة ملخّص القواعد من المتصفح.
print-cut = اطبع بنسبة 100% («الحجم الفعلي»)، ثم قصّ عند العلامات.
print-cut-backs = اطبع بنسبة 100% على الوجهين، مع القلب على الحافة القصيرة. قصّ عند العلامات.
print-business = اطبع بنسبة 100% («الحجم الفعلي») على ورق بطاقات العمل.
print-business-backs = اطبع بنسبة 100% على وجهَي ورق بطاقات العمل، مع القلب على الحافة الطويلة.
print-pocket-cut = اطبع بنسبة 100% («الحجم الفعلي»). للعلبة الضيقة، قصّ داخل العلامات قليلًا.
print-cut-marks = علامات القص
print-back = ظهر الورقة
print-scale = طول هذا الخط { $length } مم.
print-sheet-number = الصفحة { $number } من { $count }
# Packs in Egypt carry the Latin letters.
print-index-ace = A
print-index-jack = J
print-index-queen = Q
print-index-king = K
print-copy = نسخة { $number }
print-pocket-more = قواعدنا الخاصة في ملخّص القواعد.
print-pair-list = الأزواج
    .about =
        تأكد من الأزواج بهذه القائمة.
        { $grouped_pack ->
            [yes] أي ورقتين في صف واحد زوج.
           *[no] { "" }
        }
        { CASE($odd_kind, "card") } ليس لها أخت.
print-pupil = الاسم
print-set = نموذج { $number }
print-join =
    صِل كل ورقة بأختها.
    { $grouped_pack ->
        [yes] إن ناسبتها أكثر من ورقة، فاختر واحدة.
       *[no] { "" }
    }
print-seating = ينتقل الدور حول الطاولة نحو { CASE($turn_side, "your") }.
print-how =
    { $kind ->
        [seat] ضع دائرة حول لاعب.
        [cards] ضع دائرة حول الأوراق.
       *[choice] ضع علامة أمام إجابة واحدة.
    }
print-ending-pairing = جاء دورك. ضع دائرة حول كل ورقة مع { $source } تكوّن زوجًا مع إحدى أوراقك.
print-ending-follow = سُحبت هذه الأوراق بهذا الترتيب. اكتب مَن سحب كل ورقة، واشطب الأزواج.
print-ending-keeper = مع مَن تبقى ورقة { $odd_name }؟
print-key = الإجابات
print-key-ending = ما يكوّن زوجًا: { $these }. مَن سحب، بالترتيب: { $drawers }. مَن بقيت معه ورقة { $odd_name }: { $name }.
print-chances = تمارين في الاحتمالات
    .about = للأعمار من 11 إلى 16: سجّل نتائج نهاية، وأكمل شجرة، وحُلّ حلقة، واكتشف نمطًا. معها الإجابات.
    .intro = كل نهاية تعرض آخر أوراق في جولة. السحب دائمًا دون رؤية، والمطلوب { working-chance }، أي احتمال أن تبقى معك ورقة { $odd_name }.
print-chances-tally = العب هذه النهاية مع زميل بأوراق حقيقية. عدد المرات: { $games }. أنت تسحب أولًا. سجّل مع مَن تبقى ورقة { $odd_name }.
    .heading = جرّب.
    .compare = اجمع نتائج الصف كله. { working-chance } تقريبًا:
    .key = قد تبتعد نتيجة فريق واحد. أما مجموع الصف فيُتوقع أن يكون أقرب.
print-chances-tree = اكتب في كل مربع على اليمين احتمال تلك السحبة. { working-chance } بعد السحبات الأخيرة معطى. اضرب ثم اجمع لتملأ المربعات على اليسار حتى تصل إلى الأعلى.
    .heading = أكمل الشجرة.
print-chances-loop = سمِّ { working-chance } p. إحدى السحبات تعيد الوضع نفسه مع تبادل المكانين. املأ المربعات، ثم حُلّ المعادلة.
    .heading = حُلّ الحلقة.
print-chances-pattern = بقي لاعبان، والدور دورك. مع اللاعب الآخر ورقة { $odd_name } وأخت كل ورقة من أوراقك. أكمل الجدول.
    .heading = اكتشف النمط.
    .cards = عدد أوراقك n
    .chance = { working-chance }
    .same = كسر مكافئ
    .rule = اكتب قاعدة لعدد n من الأوراق. ماذا يحدث للاحتمال كلما كبر n؟
    .key = المقام ضعف العدد الذي يزيد على n باثنين. والبسط n إذا كان زوجيًا، والعدد الذي يليه إذا كان فرديًا. كلما كبر n اقترب الاحتمال من النصف دون أن يبلغه.
