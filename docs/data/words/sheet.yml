# The quick-reference sheet and the pocket card.
kicker: Quick reference
facts: "{fewest_players}–{most_players} players · {cards} cards · {pairs} pairs"
goal:
  wins: Pair off the cards. Whoever is left with the odd one wins.
  else: Pair off your cards. Do not be left with the odd one.
set-up-heading: Set up
set-up:
  - own-pack: Use all {cards} cards.
    secret: Take out the jokers and one card, unseen.
    joker, cards-out: Add one joker. Take out {taken_out}.
    joker: Add one joker to the pack.
    else: Take out the jokers and {taken_out}.
  - Deal every card, starting on the dealer’s {turn_side}.
opening-heading: Opening pairs
opening:
  - "Put down every pair, face up: {matching}."
  - four-alike: Of three of a kind, one stays.
draw-heading: Draw
draw: The player on the dealer’s {turn_side} starts. In turn, {direction}, take one face-down card from your {draw_side}.
pair-heading: Pair
pair: If it pairs, put both down. If not, keep it. Mix your hand. There is no second draw.
out-heading: Out
out:
  - {wins: "No cards left? You are out.", else: "No cards left? You are safe."}
  - Play skips you and goes on.
  - pass-after-out: If your own draw took you out, the next player offers instead of drawing.
end-heading: End
end:
  wins: The last card is the {odd_name}. Whoever holds it wins.
  else: The last card is the {odd_name}. Whoever holds it loses.
who-draws: Who draws from whom
footer: "This version: {version} No money is played for."
print: Print
download: Download ({paper})
a4: A4
letter: US Letter
