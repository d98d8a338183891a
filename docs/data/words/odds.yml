percent: "{number}%"
about: an estimated {chance}
fraction: "{times} in {of}"
certain: certain
impossible: no chance
seat-1: the first player
seat-2: the second player
seat-3: the third player
seat-4: the fourth player
seat-5: the fifth player
dealer: the dealer
short-1: First
short-2: Second
short-3: Third
short-4: Fourth
short-5: Fifth
short-dealer: Dealer
table: "{count} players"
exact: Exact.
simulated: An estimate from {games} simulated games, good to about {margin} percentage points.
method: {estimate: Estimate, else: Exact}
nearly-even: This table is nearly fair. Every seat’s chance is between {low} and {high}.
least:
  wins: {one: "{Seats} wins least often.", else: "{Seats} win least often."}
  else: {one: "{Seats} is safest.", else: "{Seats} are safest."}
most:
  wins: {one: "{Seats} has the best seat.", else: "{Seats} have the best seats."}
  else: {one: "{Seats} is most at risk.", else: "{Seats} are most at risk."}
reason:
  nowhere: Under these rules no simple pattern picks out the best seat, so go by the charts.
  else:
    - always: Count your cards just before your first draw.
      else: With {sizes} players, count your cards just before your first draw.
    - If the number is even, you keep the {odd_name} less often than a player whose number is odd.
    - That is because your draw leaves you with an odd number, which can be just one card. The player who draws from you must then take it, even if it is the {odd_name}.
    - Pairs leave two at a time, so they never turn odd into even. Which you get depends only on your seat.
chart-seats: Chance of keeping the {odd_name}
chart-length: Mean number of draws in a game
chart-opening: Mean number of pairs put down before the first draw
figures: The figures
column-players: Players
column-seat: Seat
column-chance: Keeps the {odd_name}
column-hand: Hand at first draw
column-draws: Draws
column-opening: Opening pairs
column-method: Method
hand: {even: Even, else: Odd}
