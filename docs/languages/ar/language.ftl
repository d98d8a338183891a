site-language = ar
language-name = العربية
language-preset = old-maid
language-encoding = windows-1256
sentences = { $first } { $second }
