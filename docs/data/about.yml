# The words are in docs/languages, in about.ftl.
reviewed: 2026-12-25

sources:
  - id: britannica
    link: https://en.wikisource.org/wiki/1911_Encyclop%C3%A6dia_Britannica/Old_Maid
  - id: baba-nuki
    link: https://ja.wikipedia.org/wiki/%E3%83%90%E3%83%90%E6%8A%9C%E3%81%8D
  - id: pouilleux
    link: https://fr.wikipedia.org/wiki/Pouilleux_(jeu)
  - id: papaz-kacti
    link: https://www.iskambilci.com/how-to-play-king-escaped/
  - id: czarny-piotrus
    link: https://kuradomowa.com/dzieci/karty-do-gry-czarny-piotrus.shtml
  - id: mathematics
    link: http://math.a.la9.jp/ababa.htm

choices: [pack, turns, after-out, result]
