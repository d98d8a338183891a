# The names of cards. Ranks and suits go by their letters in the notation.
a: {many: aces, else: ace}
2: {many: twos, else: two}
3: {many: threes, else: three}
4: {many: fours, else: four}
5: {many: fives, else: five}
6: {many: sixes, else: six}
7: {many: sevens, else: seven}
8: {many: eights, else: eight}
9: {many: nines, else: nine}
10: {many: tens, else: ten}
j: {many: jacks, else: jack}
q: {many: queens, else: queen}
k: {many: kings, else: king}
s: spades
h: hearts
c: clubs
d: diamonds
standard: "{rank} of {suit}"
joker: joker
odd: crown card
unknown-odd: odd card
text: “{label}” card
icon: "{label}"
picture: "{label} picture"
the: the {card}
several: the {ranks} of {suits}
whole-rank: all the {ranks}
nothing: no cards
and: "{most} and {last}"
or: "{most} or {last}"
