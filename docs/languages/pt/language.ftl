site-language = pt
language-name = Português
language-preset = old-maid
language-encoding = windows-1252
sentences = { $first } { $second }
