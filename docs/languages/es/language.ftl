site-language = es
language-name = Español
language-preset = old-maid
language-encoding = windows-1252
sentences = { $first } { $second }
