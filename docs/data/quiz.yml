# The engine answers “ask”. The option with that “answer” is right, and says “because”.
- id: pack-size
  rule: setting-up
  ask: pack-size
  question: How many cards are dealt?
  because: All {cards} are dealt. That is {pairs} pairs and one odd card.
  options:
    - answer: "{cards}"
    - answer: 52
      when: standard-pack
      why: With an even number, every card would find a partner and none would be left over.
    - answer: 49
      when: standard-pack
      why: That is another version’s pack. This one has {cards} cards.
    - answer: 51
      when: standard-pack
      why: That is another version’s pack. This one has {cards} cards.
    - answer: 53
      when: standard-pack, not joker
      why: That would need a joker, and this version has none.
    - answer: "{pairs}"
      when: own-pack
      why: That is the number of pairs. Each pair is two cards, and there is an odd card too.
    - answer: "{full_pack}"
      when: own-pack
      why: That is an ordinary pack. This game has its own.

- id: how-many-odd
  when: three-odd
  rule: setting-up
  ask: cards-that-can-be-left
  question: You take out {taken_out}. How many {odd_kinds} are in the game?
  because: There are three. Two of them will pair, and one will be left.
  options:
    - {answer: 1, why: "Only one is left at the end, but the game starts with three."}
    - {answer: 3}
    - {answer: 4, why: "A full pack has four, and one has been taken out."}

- id: which-is-odd
  when: not secret
  rule: setting-up
  ask: cards-that-can-be-left
  question: Before the deal, can you tell which card will be the {odd_name}?
  because:
    three-odd: Any two {odd_kinds} pair, so any of the three can be the one left.
    else: The {odd_kind} is the only card with no partner in the pack.
  options:
    - answer: 1
      text: {three-odd: "Yes, it is always the {odd_kind} of one suit", else: "Yes, it is always the {odd_kind}"}
      why: No suit is special, not even spades. Any two {odd_kinds} pair.
    - answer: 3
      text: {three-odd: "No, it could be any of the {odd_kinds}", else: "No, it is one of three cards"}
      why: Only the {odd_kind} has no partner.
    - answer: any
      text: No, it could be any card in the pack
      why: {three-odd: "Every other rank pairs off completely.", else: "Every other card has a partner."}

- id: same-rank
  when: standard-pack
  rule: setting-up
  ask: is-pair
  hand: 7H 7S
  question: Are these two cards a pair?
  because:
    by-colour: In this version a pair must match in colour as well as rank.
    else: Only the rank has to match.
  options:
    - {answer: yes, text: "Yes, because the ranks are the same", why: In this version the colours must match too.}
    - {answer: no, text: "No, because the colours are different", why: Colour does not matter in this version.}
    - {answer: suit, text: "No, because the suits are different", why: "No two cards have the same rank and suit, so suits never have to match."}

- id: king-and-queen
  when: standard-pack
  rule: setting-up
  ask: is-pair
  hand: KS QS
  question: Can you put these two down?
  because: A king and a queen are different ranks, so both stay.
  options:
    - {answer: yes, text: "Yes, they are a royal couple", why: Picture cards pair only with their own rank.}
    - {answer: yes, text: "Yes, they share a suit", why: Sharing a suit does not make a pair.}
    - {answer: no, text: "No, they are not of the same rank"}

- id: do-they-match
  when: own-pack
  rule: setting-up
  ask: is-pair
  hand: a b
  question: Can you put these two down?
  because: A pair is {matching}, and these are not.
  options:
    - {answer: yes, text: "Yes, any two cards can go", why: "Only {matching} can go down."}
    - {answer: no, text: "No, they do not match"}

- id: find-the-pairs
  rule: setting-up
  ask: cards-down
  hand: a b c a b
  question: This is your hand. Which cards go down?
  because: Both pairs go down, and the card with no partner stays.

- id: three-of-a-kind
  when: four-alike
  rule: setting-up
  ask: cards-down
  hand: a b a c a
  question: This is your hand. Which cards go down?
  because: Any two of the three go down. The third stays in your hand.

- id: one-pair
  when: not four-alike
  rule: setting-up
  ask: cards-down
  hand: b a c a
  question: You are dealt these. Which cards go down?
  because: The one pair goes down. The other cards wait for their partners.

- id: four-of-a-kind
  when: standard-pack
  rule: setting-up
  ask: pairs-down
  hand: 9H 9S 9D 9C
  question: How many pairs can you put down?
  because: Four of a kind are two pairs, so they all go down.
  options:
    - {answer: 0, why: Four of a kind are not a special set. They are just pairs.}
    - {answer: 1, why: "The other two are a pair as well, and every pair goes down."}
    - {answer: 2}

- id: uneven-hands
  rule: setting-up
  ask: cards-undealt
  players: 4
  question: With {players} players, the cards do not share out evenly. What do you do?
  because: Every card is dealt. Hands that differ by one card are normal, and moving the deal on evens out the luck.
  options:
    - {answer: 0, text: Deal them all out just the same}
    - {answer: spare, text: Put the spare cards aside, why: Their partners could then never be paired.}
    - {answer: unfair, text: Find another player, why: "Uneven hands are part of the game. Any number from {fewest_players} to {most_players} can play."}

- id: who-starts
  rule: the-blind-draw
  ask: first-drawer
  players: 4
  question: You dealt, and the pairs are down. Who draws first?
  because: The player on the dealer’s {turn_side} starts.
  wrong:
    you: The dealer draws last of all.
    else: "{name} is not on the dealer’s {turn_side}."

- id: draw-from
  rule: the-blind-draw
  ask: source
  players: 3
  must: [everyone-in]
  question: It is your turn. Who do you draw from?
  because: You draw from the player on your {draw_side}.
  wrong:
    you: You never draw from your own hand.
    else: "{name} is on the wrong side. {name} is the one who draws from you."

- id: second-player
  rule: the-blind-draw
  ask: second-player-starts-by
  players: 4
  question: You are the second of {players} players. Which happens to you first?
  because:
    draw-from-next: The first player draws from you, and then it is your turn.
    else: The first player draws from the dealer. Then you draw, and only after that does anyone draw from you.
  options:
    - {answer: drawing, text: You draw a card from someone, why: "Here players draw from the next player, so the first player draws from you."}
    - {answer: offering, text: Someone draws a card from you, why: "The first player draws from the dealer, so your own turn comes first."}

- id: no-pair
  rule: the-blind-draw
  ask: card-stays
  must: [everyone-in, a-choice]
  shows: [first, stays]
  question: What happens next?
  because: You keep the card and mix your hand, and your turn is over.
  options:
    - {answer: yes, text: You keep it and mix it into your hand}
    - {answer: no, text: "You swap it for another of {source}’s", why: There is one draw a turn and no swapping.}
    - {answer: no, text: You lay it on the table, why: Only pairs go on the table.}

- id: second-draw
  rule: the-blind-draw
  ask: you-draw-again
  must: [everyone-in, a-choice, not you-hold-one-card]
  shows: [first, pairs, goes-on]
  question: Do you draw again?
  because: There is one draw a turn, pair or no pair.
  options:
    - {answer: yes, text: "Yes, a pair earns one more draw", why: "That happens in some other games, but a pair earns nothing here."}
    - {answer: yes, text: "Yes, until you miss", why: Your turn is one draw and no more.}
    - {answer: no, text: "No, your turn is over"}

- id: who-sees
  rule: the-blind-draw
  ask: players-who-know-card
  must: [everyone-in, a-choice]
  shows: [first, stays]
  question: Who knows which card you took?
  because: You see it, and {source} can tell which card has gone. Nobody else is shown.
  options:
    - {answer: 1, text: Nobody but you, why: "{source} can see which card is missing."}
    - {answer: 2, text: "You and {source}"}
    - {answer: "{players}", text: Everyone, why: Only pairs are shown to the table.}

- id: best-pick
  rule: the-blind-draw
  ask: best-pick
  must: [everyone-in, may-pair, may-stay]
  question: "{source} mixes the hand and holds it out. Which card is the best one to take?"
  because: In a mixed hand, each place is as likely as any other to hold the card that you want.
  options:
    - {answer: 1, text: The one on the far left, why: "The hand was mixed, so the ends are no luckier than the rest."}
    - {answer: sticking-up, text: The one that sticks up, why: That could be a trick or an accident. It tells you nothing.}
    - {answer: none, text: They are all as good}

- id: next-turn
  rule: the-blind-draw
  ask: next-drawer
  players: [4, 5, 3]
  must: [everyone-in, a-choice]
  shows: [first, stays]
  question: Who draws next?
  because: Turns go {direction}, so the player on your {turn_side} is next.
  wrong:
    you: You have had your one draw.
    else: Turns go {direction}, one seat at a time. {name} has to wait.

- id: first-out
  rule: going-out
  ask: game-goes-on
  must: [everyone-in, a-choice]
  shows: [first, drawer-out, goes-on]
  question: You are the first player with no cards. What now?
  because: {wins: "You are out, and the others play on until one card is left.", else: "You are safe, and the others play on until one card is left."}
  options:
    - {answer: no, text: "You win, and the game is over", why: Going out first is not winning. The game ends only when one card is left.}
    - {answer: yes, text: The others play on without you}
    - {answer: new-hand, text: You take new cards and keep playing, why: "Once you are out, you stay out."}

- id: last-card-taken
  rule: going-out
  ask: source-plays-on
  must: [everyone-in, not you-hold-one-card]
  shows: [first, source-out, goes-on]
  question: That was {source}’s last card. Does {source} still have to draw?
  because: A player with no cards is out, however the last one went.
  options:
    - {answer: yes, text: "Yes, only a pair takes you out", why: Having your last card taken counts as going out too.}
    - {answer: yes, text: "Yes, one last time", why: A player with no cards never draws again.}
    - {answer: no, text: "No, {source} is out and takes no more turns"}

- id: after-out
  rule: going-out
  ask: next-drawer
  players: [4, 5, 3]
  must: [everyone-in, a-choice]
  shows: [first, drawer-out, goes-on]
  question: That pair takes you out. Who draws next?
  because:
    pass-after-out: The next player offers their hand instead of drawing, and the one after them draws.
    else: The next player with cards draws, as usual.
  wrong:
    you: You have no cards, so you take no more turns.
    pass-after-out: It is not {name}. The player after you offers their hand, and the one after them draws.
    else: It is not {name}. Nobody misses a turn when you go out, so it passes to your {turn_side}.

- id: skip-a-seat
  rule: going-out
  ask: source
  players: [4, 5, 3]
  must: [one-seat-empty, neighbour-empty]
  question: It is your turn, and one player is out. Who do you draw from?
  because: You reach past the empty seat to the nearest player on your {draw_side} with cards.
  wrong:
    you: You never draw from your own hand.
    empty: "{name} has no cards and is skipped."
    else: You do not change sides. Keep going to your {draw_side}.

- id: empty-from-start
  rule: going-out
  ask: empty-hand-draws
  players: 4
  question: You were to go first, but your whole hand went down as pairs. What happens?
  because: An empty hand is out, even before the first draw. The next player starts.
  options:
    - {answer: yes, text: You draw a card anyway, why: A player with no cards never draws.}
    - {answer: again, text: The cards are dealt again, why: "The deal stands, however many pairs it gives."}
    - {answer: no, text: You are out before play begins}

- id: who-is-left
  rule: going-out
  ask: keeper
  must: [not everyone-in, a-choice]
  shows: [first, ends]
  question: {wins: "Who has won?", else: "Who has lost?"}
  because: The player who holds the last card has the {odd_name}.
  wrong:
    you: {wins: "You made the last pair, but it is the last card that wins.", else: "You have no cards, so you are safe."}
    else: {wins: "{name} went out earlier, and going out does not win.", else: "{name} went out earlier and is safe."}

- id: how-many-left
  rule: going-out
  ask: players-left-at-end
  players: 5
  question: In a game for {players}, how many players still have cards at the end?
  because: Play goes on until just one card is left, so one player holds it.
  options:
    - {answer: 0, why: "The {odd_name} can never be put down."}
    - {answer: 1}
    - {answer: 2, why: Two players go on drawing from each other until one is out.}
    - {answer: 4, why: The game does not stop when the first player goes out.}

- id: last-card
  rule: house-rules
  ask: keeper-wins
  question: Families play in different ways. In this version, what does holding the last card mean?
  because:
    wins: In this version the {odd_name} is the card that everyone wants.
    else: In this version whoever holds the {odd_name} loses. Agree first if you want to play another way.
  options:
    - {answer: yes, text: You win the game, why: "That is a kind house rule, but it is not this version."}
    - {answer: no, text: You lose the game, why: "Many play that way, but this version turns it round."}
    - {answer: points, text: You score a point, why: There are no points in this game.}
