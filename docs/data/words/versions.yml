# Each aspect of a version, as a heading and as that version's answer.
name: Version
pack-heading: Pack
pack:
  picture-pack: "{pairs} picture pairs and one odd card: {cards} cards"
  own-pack: "{pairs} special pairs and one odd card: {cards} cards"
  secret: "One card out, unseen: {cards} cards"
  joker, cards-out: "A joker in, {taken_out} out: {cards} cards"
  joker: "A joker added: {cards} cards"
  else: "{Taken_out} out: {cards} cards"
odd-card-heading: Odd card
odd-card:
  secret: The {odd_name}, a different card each deal
  three-odd: The {odd_name}, whichever {odd_kind} is left
  else: The {odd_name}, the {odd_kind}
pairs-heading: What pairs
pairs: "{Matching}"
draw-heading: You draw from
draw: Your {draw_side}, with turns going {direction}
after-out-heading: When a draw takes you out
after-out:
  pass-after-out: The next player offers their hand instead of drawing
  else: The next player draws as usual
result-heading: The last card
result: {wins: Wins, else: Loses}
length-heading: Mean length
length: "{mean_draws} draws"
evenness-heading: The seats
evenness: {even: "Nearly even: {low} to {high}", else: "Uneven: {low} to {high}"}
caption: The versions compared. Length and seats are for three players, and the seats’ figures are the lowest and highest chances of keeping the odd card.
this-site: This site
what: Rule
same: These are the very rules that this site teaches.
differences: What differs from this site’s version
sheet: Its quick-reference sheet
practise: Practise it with the coach
from-old-maid: The usual English-language game.
from-scabby-queen: From Britain.
from-baba-nuki: From Japan.
from-jiji-nuki: From Japan.
from-pouilleux: From France.
from-schwarzer-peter: From Germany.
from-papaz-kacti: From Turkey.
from-lucky-queen: Our own name for a kinder game.
