// Changes to a position's text. They work on its words, so whatever else was typed stays.
import { readCard, SIGNS, wordsOfHands } from "../ports/engine/notation.js";

/** @type {(hands: string[][]) => string} */
const written = (hands) => hands.map((hand) => hand.join(" ") || "-").join(" / ");

/** @type {(text: string) => string[][]} Each seat's words. A table has at least two seats. */
export function seatsOf(text) {
  const hands = wordsOfHands(text);
  return hands.length > 1 ? hands : [...hands, []];
}

/** @type {(rules: Rules, text: string, seat: number, card: Card) => string} Gives or takes back. */
export function toggled(rules, text, seat, card) {
  const hands = seatsOf(text);
  const had = hands[seat].some((word) => readCard(rules, word) === card);
  const without = hands.map((hand) => hand.filter((word) => readCard(rules, word) !== card));
  if (!had) without[seat].push(SIGNS[card] ?? card);
  return written(without);
}

/** @type {(text: string) => string} */
export const emptied = (text) => written(seatsOf(text).map(() => []));

/**
 * Seats come and go just before the last one, so that hands keep their names. Empty ones go first.
 * @type {(text: string, players: number) => {text: string, dropped: string[]}}
 */
export function resized(text, players) {
  const hands = seatsOf(text);
  const dropped = [];
  while (hands.length < players) hands.splice(-1, 0, []);
  while (hands.length > players) {
    const empty = hands.map((hand) => hand.length).lastIndexOf(0);
    const [gone] = hands.splice(empty > 0 ? empty : hands.length - 2, 1);
    dropped.push(...gone);
  }
  return { text: written(hands), dropped };
}
