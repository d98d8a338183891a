// A position with the names of the cards forgotten, as in oldmaid.analysis.shapes.

/** @type {(rules: Rules, hands: Card[][]) => number[]} Who holds each group, with a bit for each seat. */
export function shapeOf({ keys }, hands) {
  /** @type {Map<string, number>} */
  const holders = new Map();
  hands.forEach((hand, seat) => {
    for (const card of hand) holders.set(keys[card], (holders.get(keys[card]) ?? 0) | (1 << seat));
  });
  return [...holders.values()].sort((a, b) => a - b);
}

/** @type {(game: Game) => number[]} The seats that have cards, starting with the drawer's. */
export const seatsInTurn = ({ hands, drawer }) =>
  hands.map((_, gap) => ((drawer ?? 0) + gap) % hands.length).filter((seat) => hands[seat].length);

/** @type {(game: Game) => string} The same when a position comes round with other cards or seats. */
export function spotOf(game) {
  const hands = seatsInTurn(game).map((seat) => game.hands[seat]);
  return `${shapeOf(game.rules, hands)}`;
}
