site-language = ar
language-name = العربية
language-preset = papaz-kacti
language-encoding = windows-1256
sentences = { $first } { $second }
in-brackets = ({ $text })
