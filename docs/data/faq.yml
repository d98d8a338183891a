- id: how-many-cards
  question: How many cards do you deal?
  answer: >-
    All {cards}, one at a time. Some players may get one card more than others, and that is fine.
  figure: cards-each

- id: normal-pack
  question: Can you play with a normal pack of cards?
  answer:
    own-pack: This version has its own pack of {cards} cards, which you can [print](print.md). For ordinary playing cards, see the [house rules](house-rules/index.md).
    secret: Yes. Leave out the jokers, and take one card out without looking at it. That leaves {cards}.
    joker, cards-out: Yes. Add one joker and take out {taken_out}. That makes {cards} cards.
    joker: Yes. Add one joker to the {full_pack} cards, which makes {cards}.
    else: Yes. Leave out the jokers and take out {taken_out}. That leaves {cards} cards.

- id: colour
  when: standard-pack
  question: Do pairs have to be the same colour?
  answer:
    by-colour: In this version, yes. Hearts pair with diamonds, and clubs pair with spades.
    else: Not in this version. Any two cards of one rank are a pair, whatever their suit or colour.
  example: colours

- id: what-matches
  when: own-pack
  question: Which cards match?
  answer:
    - A pair is {matching}. Each card has exactly one partner, except the {odd_kind}.
    - two-faces: The [printed pack](print.md) comes with a list of the pairs.
  example: a-pair

- id: three-of-a-kind
  when: standard-pack
  question: What do you do with three or four of a kind?
  answer:
    by-colour: With three, the two of one colour go down and the other stays. Four are two pairs, one red and one black.
    else: With three, put any two down and keep the third. Four of a kind are two pairs, so they all go down.
  example: three-of-a-kind

- id: which-card
  question: Which card is the {odd_name}?
  answer:
    secret: Nobody knows at first. It is the card left without a partner by the one that was taken out unseen.
    three-odd: No particular one. Any two {odd_kinds} pair, and whichever is left over is the {odd_name}.
    else: The {odd_kind}. It is the only card with no partner in the pack.
  example: three-odd

- id: who-loses
  question: {wins: "Who wins?", else: "Who loses, and who wins?"}
  answer:
    wins: The player left holding the {odd_name} wins. Going out first does not win, and it does not end the game.
    else: The player left holding the {odd_name} loses, and everyone else is safe. The first player out is not a winner, and the game goes on without them.

- id: two-players
  question: Can two people play?
  answer: >-
    Yes. You take turns to draw from each other. Every draw makes a pair unless it is the odd card,
    so the game is quick.

- id: who-starts
  question: Who starts?
  answer:
    draw-from-next: The player on the dealer’s {turn_side} goes first, and draws from the player on their own {draw_side}. Turns then go {direction}.
    else: The player on the dealer’s {turn_side} goes first, and draws from the dealer. Turns then go {direction}.
  figure: who-draws

- id: after-out
  question: Who draws after someone goes out?
  answer:
    pass-after-out: If a player goes out on their own draw, the next player offers their hand instead of drawing, and the one after them draws. Otherwise the next player with cards draws as usual.
    else: The next player with cards, as usual. They draw from the nearest player on their {draw_side} who still has cards.
  example: paired-out

- id: empty-from-start
  question: What if all my cards pair up straight away?
  answer:
    wins: Then you are out before the first draw, and play skips you. The deal stands.
    else: Then you are safe before the first draw, and play skips you. The deal stands.

- id: does-it-matter
  question: Does it matter which card you take?
  answer: >-
    No. The cards are mixed and face down, so every pick has the same chances. Your seat does matter.
    With three players, {least_seat} ends with the {odd_name} in {least_chance} of games and
    {most_seat} in {most_chance}. So move the deal on each time. [See all the odds](odds.md).

- id: young-children
  question: How can I make it shorter and kinder for young children?
  answer:
    - own-pack: Use fewer pairs, so that hands are small and the game is quick.
      secret: Take out whole ranks, such as all the twos and threes, so that hands are small and the game is quick.
      else: Take out whole ranks that you do not need for the odd card, so that hands are small and the game is quick.
    - Let small hands lay their cards behind a propped-up book.
    - wins: In this version the odd card wins, so nobody is left feeling bad.
      else: You can also give the odd card a nicer name, or agree that whoever holds it wins, as in [Lucky Queen](house-rules/lucky-queen.md).
