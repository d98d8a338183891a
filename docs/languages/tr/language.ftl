site-language = tr
language-name = Türkçe
language-preset = papaz-kacti
language-encoding = windows-1254
sentences = { $first } { $second }
in-brackets = ({ $text })
