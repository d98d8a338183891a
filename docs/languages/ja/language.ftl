### What a child reads is kana and the easiest kanji, with spaces between phrases, as in a first
### school book. The maker and the odds are ordinary adult Japanese.
### A line end would become a space, so one choice follows another on the same line.

site-language = ja
language-name = 日本語
language-preset = baba-nuki
language-encoding = shift-jis
sentences = { $first }{ $second }
format-or = { $most } か { $last }
in-brackets = （{ $text }）
