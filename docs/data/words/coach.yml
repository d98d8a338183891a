# The practice table. A “first-” line is said once, when its rule first comes up.
players: Players
link: Link to deal {number}
version: "You are playing {version}"
other-version: You are playing {game}. The notes further down this page are about the site’s own version.
bad-address: That link has a deal number, a number of players or a version that this table does not know, so here is a fresh deal.
no-script: The practice table needs JavaScript, which is switched off. You can still learn the whole game from the rules.
no-script-link: Read the rules
loading: Dealing…
put-down: Put down my pairs
deal-again: Deal again
hint: Hint
watch: Watch a narrated deal
heading: Coach
more: More from the coach
find-pairs:
  none: You have no pairs, but others may. Press “Put down my pairs”.
  one: Your pair is outlined. Press “Put down my pairs”.
  else: Your {count} pairs are outlined. Press “Put down my pairs”.
opened: Everyone’s pairs are down.

first-goal:
  wins: "The goal: be left with the one card that cannot pair, the {odd_name}."
  else: "The goal: pair off your cards, and do not be left with the odd one, the {odd_name}."
first-pairs: A pair is {matching}.
first-down: Pairs lie face up, like {first} and {second}.
first-three: {one: "Of your three of a kind, {card} stays.", else: "From each three of a kind, one card stays: {card}."}
first-four: Your four of a kind made two pairs.
first-turn:
  - skips: You draw from the nearest player on your {draw_side} who still has cards. That is {source}.
    else: You draw from the player on your {draw_side}. That is {source}.
  - The cards are face down, so any one will do.
first-pair:
  you: "{Card} matches {partner}, so both go down. A pair earns no second draw."
  else: "{Card} matches {partner}, so {name} puts both down. A pair earns no second draw."
first-keep: "{Card} matches nothing in your hand, so you keep it. Mix it in, and your turn is over."
first-taken: "{name} took {card} from you without seeing it first. You offer your hand face down, like everyone else."
first-unseen: "The card that {name} took made no pair, so it was not shown. Only {name} and {source} know what it was."
first-paired-out:
  - {you: That pair emptied your hand., else: "That pair emptied {name}’s hand."}
  - wins: A player with no cards is out, and the others play on.
    else: A player with no cards is safe. Going out is not winning, and the others play on.
first-taken-out:
  - {you: Your last card was taken., else: "{name}’s last card was taken."}
  - That counts as going out, so there is no need to draw again.
first-dealt-out:
  - {you: All your cards were pairs., else: "All of {name}’s cards were pairs."}
  - {wins: An empty hand is out from the start., else: An empty hand is safe from the start.}
first-no-draws: The opening pairs left just one card, so this game is over before any draw. Deal again!
first-skip: A player with no cards is skipped. The draw is from the nearest player who still has some.
first-pass:
  - When a player’s own draw takes them out, the next player offers their hand instead of drawing.
  - {you: So you draw next., else: "So {name} draws next."}
first-odd:
  secret: One card was taken out unseen, so nobody knows yet which card has no partner.
  three-odd: All three {odd_kinds} are still in play. Any two of them pair, so none is the {odd_name} yet.
  else: The {odd_kind} has no partner in the pack. That makes it the {odd_name}.
first-odd-pair: Two {odd_kinds} are down, so the third has no partner. It is now the {odd_name}.
first-holding:
  wins: You hold {card}, the {odd_name}. Keep a straight face, and hope that nobody takes it.
  else: You hold {card}, the {odd_name}. Keep a straight face. Someone may well take it.
again-turn: Over to you. Any card will do.
again-pair: Another pair goes down.
again-keep: No pair this time.
again-out: {wins: "You are out. Watch who wins, or skip to the end.", else: "You are safe. Watch the others finish, or skip to the end."}
end:
  - wins: {you: The luck was with you!, else: It is all luck.}
    else: {you: "Nobody can choose which card they draw, so this happens to everyone.", else: You got rid of all your cards.}
  - usual-table: With three players, {least_seat} ends with the {odd_name} in {least_chance} of games and {most_seat} in {most_chance}. So the deal moves on each time.
    else: The deal moves on each time, so that everyone gets a turn in every seat.

hint-count:
  only: {none: "{source}’s last card would not pair with yours.", else: "{source}’s last card will pair with one of yours."}
  none: None of {source}’s {offered} cards would pair with yours.
  all: Every one of {source}’s {offered} cards would pair with one of yours.
  else: Exactly {count} of {source}’s {offered} cards would pair with yours.
hint-two:
  only: "{source}’s last card may or may not pair with yours."
  else: "{low} or {high} of {source}’s {offered} cards would pair with yours."
hint-range: From {low} to {high} of {source}’s {offered} cards would pair with yours.
hint-why: {one: There is only one to take., else: "They are mixed and face down, so no card is a better pick than another."}
hint-pairs: Look for {matching}. You must put every pair down, so there is nothing to choose.
hint-waiting: There is nothing to choose until it is your turn.
hint-over: This game is over. Press “Deal again” for another.

watch-name: Max
watch-start:
  - The computer plays every seat, with all the cards face up. {name} has dealt.
  - wins: Whoever is left with the {odd_name} will win.
    else: Nobody wants to be left with the {odd_name}.
  - The pairs are outlined.
watch-opening: Every pair must go down.
watch-first: The first player with cards on the dealer’s {turn_side} starts. Everyone draws from their {draw_side}, without looking.
watch-draw:
  paired: The pair goes down, and there is no second draw.
  else: The card is mixed into the hand, and the turn is over.
watch-out: A player with no cards is skipped from now on, and the others play on.
watch-end: All {pairs} pairs are down, and the one card left has no partner.
watch-step: Step {number} of {count}
next: Next
back: Back
play: Play
speed: Speed
jump: Jump to
jump-pairs: The pairs
jump-turns: The turns
jump-out: The first player out
jump-end: The end
leave: Back to playing
