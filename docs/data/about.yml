reviewed: 2026-12-25

sources:
  - title: “Old Maid”, Encyclopædia Britannica, 1911
    link: https://en.wikisource.org/wiki/1911_Encyclop%C3%A6dia_Britannica/Old_Maid
    supports: the classic game, with every card dealt, pairs put down, and the dealer offering first
  - title: Baba-nuki, Japanese Wikipedia
    link: https://ja.wikipedia.org/wiki/%E3%83%90%E3%83%90%E6%8A%9C%E3%81%8D
    supports: the Japanese game, and missing a draw when your neighbour has just gone out
  - title: Pouilleux, French Wikipedia
    link: https://fr.wikipedia.org/wiki/Pouilleux_(jeu)
    supports: the French game, with its stricter pairs and its way of drawing
  - title: How to play King Escaped, İskambilci
    link: https://www.iskambilci.com/how-to-play-king-escaped/
    supports: the Turkish game, Papaz Kaçtı
  - title: The mathematics of Baba-nuki (in Japanese)
    link: http://math.a.la9.jp/ababa.htm
    supports: a formula for two players, which our odds agree with

choices:
  - - own-pack: The pack has {pairs} pairs and one odd card.
      secret: One card comes out unseen at each deal.
      joker: A joker is the odd card.
      else: The pack is without {taken_out}.
    - A pair is {matching}.
  - The player on the dealer’s {turn_side} starts, turns go {direction}, and you draw from your {draw_side}.
  - pass-after-out: When a draw takes you out, the next player offers their hand instead of drawing.
    else: When someone goes out, the next player with cards draws as usual.
  - wins: Whoever holds the last card wins. There are no points and no forfeits.
    else: Whoever holds the last card loses. There are no points and no forfeits.
