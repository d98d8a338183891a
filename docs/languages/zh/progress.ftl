progress-heading = 你的进度
progress-played = 玩过的局数
progress-out =
    { $goal ->
        [keep] 出完的次数
       *[avoid] 安全的次数
    }
progress-kept = 留下{ $odd_name }的次数
progress-remember = 在这台设备上记住我的进度
progress-reset = 清除进度
progress-about = 会保存什么？
progress-state-off = 什么都不保存。离开这一页，进度就没有了。
progress-state-on = 你的进度只保存在这个浏览器里。
progress-state-blocked = 这个浏览器不能保存东西，离开这一页，进度就没有了。
progress-state-newer = 你保存的进度来自本站较新版本，所以我们没有动它。
progress-won = 赢的局数
progress-lessons = 学完的课数
progress-lost = 别人赢的局数
