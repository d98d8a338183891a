site-language = pl
language-name = Polski
language-preset = old-maid
language-encoding = windows-1250
sentences = { $first } { $second }
