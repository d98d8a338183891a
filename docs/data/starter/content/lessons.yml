# Your endings join the course. Say what must be true, and a position is found for you.
- id: our-ending
  title: Will it pair?
  must: [everyone-in, may-pair, may-stay]
  intro: Take one of {source}’s cards.
  why: "{pairing} of {source}’s {offered} cards would pair, so your chance of a pair was {pair_chance}."
