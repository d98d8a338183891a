site-language = de
language-name = Deutsch
language-preset = schwarzer-peter
language-encoding = windows-1252
sentences = { $first } { $second }
in-brackets = ({ $text })
