# Playing an ending many times, and setting one up.
ran:
  - "Times left with the {odd_name} in 1,000 games: {results}."
  - exact: The plain bars are the exact chances. The striped ones wander a little, and differently each time.
    else: These games were played at random in your browser, so they give only an estimate.
result: "{name} {count}"
times: {one: 1 time, else: "{count} times"}
expected: "{count} expected"
no-script: Setting up your own ending needs JavaScript, which is switched off.
seats: Players
hands: Choose a hand, then tap cards to put them in or take them out.
hand-empty: no cards
pack: The pack
held: "{card}, held by {name}"
notation: Or type the hands
notation-help: Your hand comes first. Put a / between hands, and a - for an empty one, like {example}
play: Play it
clear: Clear
share: Copy a link
link: Link to this ending
copied: Link copied.
copy-by-hand: Copy the link from the box.
ready: {you: Ready. You draw first., else: "Ready. {name} draws first."}
table-size: A game needs {fewest_players} to {most_players} hands, and this has {count}. Put a / between the hands.
unknown-card:
  own-pack: “{text}” is not a card. Type a pair’s number and a or b, like 3a, or ODD. Or tap the cards.
  else: “{text}” is not a card. Type a rank and a suit letter, like 7H for the seven of hearts.
card-not-in-pack: "{text} is not in this game’s pack."
card-named-twice: "{These} is here twice, and the pack has only one."
pair-in-hand: "{These} are a pair in one hand. They would already be on the table, so move one of them."
no-odd-card:
  secret: Every card here has a partner, so nothing could be left over. Add a card without one.
  else: Every card here has a partner, so nothing could be left over. Add the {odd_kind} that cannot pair.
several-odd-cards: "{These} have no partners here. Only one card can be without, so add the others’ partners."
wrong-odd-card: "{These} has no partner here. In this game, the card without a partner must be the {odd_kind}."
over: Only one player has a card, so this game is already over. Give two players a pair between them.
