site-language = pl
language-name = Polski
language-preset = schwarzer-peter
language-encoding = windows-1250
sentences = { $first } { $second }
in-brackets = ({ $text })
