site-language = es
language-name = Español
language-preset = la-mona
language-encoding = windows-1252
sentences = { $first } { $second }
in-brackets = ({ $text })
