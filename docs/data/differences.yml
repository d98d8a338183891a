# Endings for the presets' pages. The first that applies, and is about a difference, is used.
# The words are in docs/languages, in differences.ftl.
- id: result
  differs: result
  must: [everyone-in, odd-card-offered, a-choice]

- id: colours-must-match
  differs: pairs
  when: by-colour
  must: [everyone-in, may-look-alike, not may-pair]
  shows: [first, stays]
  predict: first-draw

- id: secret-card
  differs: pack
  when: secret
  must: [everyone-in, a-choice]
  hands: hidden

- id: offer-instead
  differs: after-out
  players: 4
  must: [everyone-in, may-pair, a-choice]
  shows: [you-draw, drawer-out, goes-on]

- id: other-side
  differs: draw
  must: [everyone-in, a-choice, may-pair]
  predict: first-draw

- id: other-pairs
  differs: pairs
  must: [everyone-in, a-choice, not may-stay]
  predict: first-draw

- id: first-out
  differs: first-out
  must: [everyone-in, may-pair, a-choice]
  shows: [first, drawer-out, goes-on]

- id: other-odd-card
  differs: odd-card
  must: [everyone-in, odd-card-offered, a-choice]

- id: other-pack
  differs: pack
  must: [everyone-in, a-choice, may-pair, may-stay]
  predict: first-draw
