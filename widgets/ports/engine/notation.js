import { position, splitPairs } from "./game.js";
import { inOrder } from "./view.js";

const FEWEST_PLAYERS = 2;
/** @type {Record<Card, string>} What these two show, as a spelling for readers with no English. */
export const SIGNS = { JOKER: "★", ODD: "♛" };
const SUITS = { S: /[♠♤]/g, H: /[♥♡]/g, C: /[♣♧]/g, D: /[♦♢]/g };

/** @typedef {{fault: string, cards?: Card[], text?: string, count?: number}} Fault */

/** @type {(rules: Rules, word: string) => Card | null} */
export function readCard(rules, word) {
  // In a pack of groups, `3c` is a third card and not the three of clubs.
  if (rules.pack.includes(word.toLowerCase())) return word.toLowerCase();
  let text = word.toUpperCase().replace(/\ufe0e|\ufe0f/g, "");
  for (const [letter, symbol] of Object.entries(SUITS)) text = text.replace(symbol, letter);
  text = text.replace(/^T(?=.$)/, "10");
  text = Object.keys(SIGNS).find((card) => SIGNS[card] === text) ?? text;
  if (/^((10|[2-9AJQK])[SHCD]|JOKER|ODD)$/.test(text)) return text;
  return /^[1-9]\d{0,2}[AB]$/.test(text) ? text.toLowerCase() : null;
}

/** @type {(text: string) => string[][]} */
export const wordsOfHands = (text) =>
  text.split("/").map((part) => part.split(/[\s,]+/).filter((word) => !/^[-–—]?$/.test(word)));

/**
 * Reads the cards without asking whether they make a position.
 * @type {(rules: Rules, text: string) => Card[][] | Fault}
 */
function readHands(rules, text) {
  const words = wordsOfHands(text);
  if (words.length < FEWEST_PLAYERS || words.length > rules.mostPlayers)
    return { fault: "table-size", count: words.length };
  for (const word of words.flat()) {
    const card = readCard(rules, word);
    if (!card) return { fault: "unknown-card", text: word };
    if (!rules.pack.includes(card)) return { fault: "card-not-in-pack", text: card };
  }
  return words.map((hand) => hand.map((word) => readCard(rules, word) ?? word));
}

/** @type {(rules: Rules, text: string) => Game | Fault} */
export function readPosition(rules, text) {
  const hands = readHands(rules, text);
  if ("fault" in hands) return hands;
  const held = hands.flat();
  const twice = held.find((card, place) => held.lastIndexOf(card) !== place);
  if (twice) return { fault: "card-named-twice", cards: [twice] };
  const [pair] = hands.flatMap((hand) => splitPairs(rules, hand)[0]);
  if (pair) return { fault: "pair-in-hand", cards: pair };
  const [, cards] = splitPairs(rules, held);
  if (!cards.length) return { fault: "no-odd-card" };
  if (cards.length > 1) return { fault: "several-odd-cards", cards };
  if (!rules.secret && !rules.oddGroup.includes(cards[0]))
    return { fault: "wrong-odd-card", cards };
  return position(rules, hands);
}

/** @type {(rules: Rules, hands: Card[][]) => string} */
export const writeHands = (rules, hands) =>
  hands.map((hand) => inOrder(rules, hand).join(" ") || "-").join(" / ");
