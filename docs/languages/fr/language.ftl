site-language = fr
language-name = Français
language-preset = pouilleux
language-encoding = windows-1252
sentences = { $first } { $second }
in-brackets = ({ $text })
