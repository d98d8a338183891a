### Chinese nouns have no case, gender or plural. No space stands beside a digit or a letter.
### A line end would become a space, so one choice follows another on the same line.

site-language = zh-Hans
language-name = 简体中文
language-preset = chou-gui-pai
language-encoding = gbk
sentences = { $first }{ $second }
in-brackets = （{ $text }）
