# What every table says. “you” holds when the reader is the one acting, “from-you” when drawn from.
names: You, Robin, Alex, Kit, Jo, Sam
dealer: Dealer
count: {one: 1 card, else: "{count} cards"}
no-cards: No cards
seat-out: {wins: Out, else: Safe}
seat-keeper: {wins: Winner, else: "{odd_name}"}
face-down: {one: 1 card face down, else: "{count} cards face down"}
take: Take card {number} of {count} from {source}
pair: "{first} and {second}"
newest-pair: "Newest pair: {first} and {second}"
pairs-down: {none: No pairs down yet, one: 1 pair down, else: "{count} pairs down"}
tally:
  - {one: 1 pair is down., else: "{count} pairs are down."}
  - secret: With {held} in hands, that makes all {cards} cards dealt.
    else: With {held} in hands, that makes all {cards} cards.

your-turn:
  one: Your turn. Take {source}’s last card.
  else: Your turn. Take any one of {source}’s cards.
takes:
  you: You take {card} from {source}.
  from-you: "{name} takes {card} from you."
  else: "{name} takes {card} from {source}."
takes-unseen: "{name} takes a card from {source} and keeps it."
pairs: It pairs with {partner}.
stays: {you: "No pair, so you keep it.", else: "No pair, so it stays."}
skips: {one: The empty seat is skipped., else: The empty seats are skipped.}
out:
  wins: {you: You are out., else: "{name} is out."}
  else: {you: "You are out, and safe.", else: "{name} is out, and safe."}
next: {you: You draw next., else: "{name} draws next."}
end:
  - wins:
      you: You hold the {odd_name}, {card}. You win!
      else: "{name} holds the {odd_name}, {card}, and wins. Well played, everyone."
    else:
      you: You hold the {odd_name}, {card}. Everyone else is safe. That is just luck, and you played well!
      else: "{name} holds the {odd_name}, {card}. Everyone else is safe."
secret: The card taken out was {card}.
paused: Paused. Press Resume to go on.

pace: Pace
pace-slow: Slow
pace-steady: Steady
pace-quick: Quick
pace-none: No waiting
pause: Pause
resume: Resume
skip: Skip to the end
log: What just happened
log-empty: Nothing yet.
