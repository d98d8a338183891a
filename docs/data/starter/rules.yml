# Change a line, and every page, ending, question and printout follows.
# "oldmaid check" tells you if something does not add up.

name: Old Maid

# standard, pictures, or a CSV file with one pair on each row
pack: standard

# There must be exactly one odd card. Take cards out, such as [QC] or [KH, KD, KC], or write
# secret to take one out unseen. Or remove [] and add [JOKER]. Only for the standard pack.
remove: [QC]
add: []

# rank, or rank-and-colour. Only for the standard pack.
pair_by: rank

# standard: draw from the player before you.
# pass-after-out: the same, but when a draw takes you out, the next player offers instead.
# draw-from-next: draw from the player after you.
turn_order: standard

# clockwise or anticlockwise
direction: clockwise

# Whether the player left with the odd card loses or wins, and what you call that card.
odd_card: loses
odd_card_name: Old Maid
