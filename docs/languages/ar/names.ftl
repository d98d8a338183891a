### A side's cases are "plain" with the article, "bare" before a noun, "your" and "his".
### Where a verb agrees with $odd_name, a sentence puts ورقة before it, which fits any typed name.

# Its gender lets a sentence tell the reader from the other players.
player-you = أنت
    .gender = reader
player-robin = ليلى
    .gender = feminine
player-alex = عمر
    .gender = masculine
player-kit = مريم
    .gender = feminine
player-jo = زياد
    .gender = masculine
player-pip = سلمى
    .gender = feminine
player-lou = كريم
    .gender = masculine
player-sam = سامي
    .gender = masculine
player-max = ماجد
    .gender = masculine

# Egypt's own game, الشايب, leaves a king, so its name goes to the preset that does the same.
game-old-maid = العجوز
game-scabby-queen = البنت المشاكسة
game-baba-nuki = بابا نوكي
game-jiji-nuki = جيجي نوكي
game-pouilleux = الولد المنكوش
game-schwarzer-peter = بيتر الأسود
game-papaz-kacti = الشايب
game-lucky-queen = البنت المحظوظة
game-short-game = الجولة القصيرة
game-la-mona = لا مونا
game-mico = ميكو
game-chou-gui-pai = تشو غوي باي

odd-name-old-maid = العجوز
odd-name-scabby-queen = البنت المشاكسة
odd-name-baba-nuki = الجدّة
odd-name-jiji-nuki = الجدّ
odd-name-pouilleux = الولد المنكوش
odd-name-schwarzer-peter = بيتر الأسود
# The card is a شايب too. This gender lets a sentence say the word only once.
odd-name-papaz-kacti = الشايب
    .gender = king
odd-name-lucky-queen = البنت المحظوظة
odd-name-la-mona = مونا
odd-name-mico = القرد
odd-name-chou-gui-pai = الشبح

side-left =
    { $case ->
        [bare] يسار
        [your] يسارك
        [his] يساره
       *[plain] اليسار
    }
side-right =
    { $case ->
        [bare] يمين
        [your] يمينك
        [his] يمينه
       *[plain] اليمين
    }
turns-clockwise = مع عقارب الساعة
turns-anticlockwise = عكس عقارب الساعة

seat =
    { $place ->
        [1] اللاعب الأول
        [2] اللاعب الثاني
        [3] اللاعب الثالث
        [4] اللاعب الرابع
        [5] اللاعب الخامس
        [6] اللاعب السادس
        [7] اللاعب السابع
       *[dealer] الموزّع
    }
    .short =
        { $place ->
            [1] الأول
            [2] الثاني
            [3] الثالث
            [4] الرابع
            [5] الخامس
            [6] السادس
            [7] السابع
           *[dealer] الموزّع
        }
