site-language = pt
language-name = Português
language-preset = mico
language-encoding = windows-1252
sentences = { $first } { $second }
in-brackets = ({ $text })
