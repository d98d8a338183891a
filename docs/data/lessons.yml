# The endings course, easiest first. Each “why” has to be true however the draws fall.
- id: first-draw
  title: Your first blind draw
  must: [everyone-in, a-choice, may-pair, may-stay]
  shows: [first]
  predict: first-draw
  intro:
    - The game is nearly over. Pairs go down, and whoever is left with the last card
    - {wins: wins., else: loses.}
  why: >-
    A card that matches one of yours goes down with it, and any other card stays in your hand.
    Either way your turn is over. {pairing} of {source}’s {offered} cards would pair, so your chance of
    a pair was {pair_chance}, whichever one you picked.

- id: sure-pair
  title: A sure pair
  must: [everyone-in, a-choice, not may-stay]
  fewest_cards: 7
  shows: [first, pairs]
  predict: first-draw
  intro: Compare {source}’s cards with your own before you draw.
  why: >-
    Every card in {source}’s hand had its partner in yours, so you could not miss.
    You still get only one draw. A pair does not earn another.

- id: no-pair
  title: A draw that does not pair
  must: [everyone-in, not may-pair]
  shows: [first, stays]
  predict: first-draw
  intro: You have to draw on your turn, even when it cannot help you.
  why: >-
    Nothing in {source}’s hand matched a card of yours. So the card that you took stayed with you,
    and your hand grew. You do not put it back or try again. You mix it in, and play moves on.

- id: pair-out
  title: A pair takes you out
  must: [everyone-in, you-hold-one-card, may-pair]
  shows: [you-draw, drawer-out, goes-on]
  predict: first-draw
  intro: You have one card left, and {source} has its partner.
  why:
    - When you pair your last card, your hand is empty and you are out.
    - {wins: You can no longer win., else: "That makes you safe, but it does not end the game."}
    - The others play on until one card is left.

- id: last-card-taken
  title: Your last card is taken
  must: [everyone-in]
  shows: [from-you, source-out, goes-on]
  intro: There is a second way to go out. Draw, and then watch your own hand.
  why:
    - When someone takes your last card, you are out, just as if you had paired it.
    - {wins: You do not draw again., else: "You are safe, and you do not draw again."}
    - The others play on without you.

- id: empty-seat
  title: An empty seat is skipped
  must: [one-seat-empty, neighbour-empty]
  shows: [first, skips]
  intro: The player on your {draw_side} is already out. So who do you draw from?
  why: >-
    A player with no cards takes no more part. You reach past the empty seat to the nearest player
    on your {draw_side} who still has cards, and that was {source}.

- id: two-left
  title: Two players left
  players: 3
  must: [one-seat-empty, not neighbour-empty, may-stay]
  fewest_cards: 5
  shows: [first]
  predict: first-draw
  intro: Only you and {source} have cards, so you draw from each other.
  why: >-
    With two players left, every card but one has its partner in the other hand.
    So every draw makes a pair, unless it is the {odd_kind} that changes hands.

- id: pass-it-on
  title: Passing the {odd_kind} on
  must: [everyone-in, you-hold-odd-card]
  shows: [from-you, odd-kind]
  intro: You hold the {odd_kind}, and it cannot pair. It can only leave your hand one way.
  why: >-
    You cannot give a card away or choose which one goes. The {odd_kind} leaves you only when
    another player happens to take it. The fewer cards you hold, the likelier that is.

- id: comes-back
  title: The {odd_kind} comes back
  must: [everyone-in, you-hold-odd-card, not you-hold-one-card]
  shows: [you-draw, odd-kind]
  intro: Even if someone takes the {odd_kind} from you, you may see it again.
  why: >-
    The {odd_kind} never goes down, so it keeps moving round the table.
    As long as you hold any card you must go on drawing, and you may draw it back.

- id: two-of-three
  when: three-odd
  title: Two {odd_kinds} pair
  must: [everyone-in, three-odd-cards, may-stay]
  fewest_cards: 5
  shows: [odd-kind, pairs]
  predict: first-draw
  intro: All three {odd_kinds} are still about. Watch what happens when two of them meet.
  why: >-
    Any two {odd_kinds} are a pair, and they go down like any other.
    Only then is the third one the {odd_name}, wherever it happens to be.

- id: one-each
  when: three-odd
  title: One {odd_kind} each
  players: 3
  must: [everyone-in, three-odd-cards, you-hold-one-card, not a-choice]
  shows: [first, odd-kind, pairs]
  intro: Three players, three {odd_kinds}. Which one is the {odd_name}?
  why: >-
    None of them was the {odd_name} until the other two had paired. You took {source}’s, which paired
    with yours. It was the order of play that decided it, and the suits had nothing to do with it.

- id: on-offer
  when: not three-odd
  title: The {odd_kind} is on offer
  must: [everyone-in, odd-card-offered, a-choice]
  fewest_cards: 5
  shows: [first]
  predict: first-draw
  intro: One of {source}’s cards is the {odd_kind}, and you cannot tell which.
  why: >-
    The hand is mixed and face down, so each of its {offered} cards was as likely as any other to be
    the {odd_kind}. Staring at the backs does not help.

- id: four-seats
  title: Four seats, two empty
  players: 4
  must: [two-seats-empty, neighbour-empty, a-choice]
  shows: [first, skips]
  intro: Two of the four players are out. The game goes on between the other two.
  why: >-
    However many seats are empty, you skip them all. Here that leaves you and {source}
    drawing from each other, just as in a game for two.

- id: detective
  title: Who must hold the odd card?
  players: [4, 3, 5]
  must: [everyone-in, a-hand-outnumbers-the-rest]
  fewest_cards: 7
  hands: hidden
  predict: holder
  intro: You can work this one out by counting.
  why: >-
    No hand holds a pair, so each card’s partner is in another hand. The biggest hand had more cards
    than all the others put together, so one of its cards had no partner anywhere.
    That is where the {odd_kind} had to be.
