import { sizesOf } from "../engine/game.js";

/**
 * Whether groups of these sizes can fill hands of those, with no pair in a hand (Gale–Ryser).
 * @type {(groups: number[], hands: number[]) => boolean}
 */
function canFill(groups, hands) {
  let needed = 0;
  return [...hands]
    .sort((a, b) => b - a)
    .every((size, index) => {
      needed += size;
      return needed <= groups.reduce((total, cards) => total + Math.min(cards, index + 1), 0);
    });
}

/**
 * Each number of the offered cards that could pair, over every way the unseen cards might lie.
 * @type {(rules: Rules, view: View) => number[]}
 */
export function possiblePairs({ pack, keys, secret }, { hands, down, seat, source }) {
  const seen = [...hands[seat], ...down.flat()];
  const myKeys = hands[seat].map((card) => keys[card ?? ""]);
  /** @type {Map<string, number>} */
  const unseen = new Map();
  for (const card of pack.filter((each) => !seen.includes(each))) {
    unseen.set(keys[card], (unseen.get(keys[card]) ?? 0) + 1);
  }
  const [mine, others] = [true, false].map((wanted) =>
    [...unseen]
      .filter(([key]) => myKeys.includes(key) === wanted)
      .map(([, cards]) => cards)
      .sort((a, b) => b - a),
  );
  const offered = hands[source ?? seat].length;
  // The secret card is as good as one more hand, of one card.
  const rest = [...sizesOf(hands).filter((_, at) => at !== seat && at !== source), Number(secret)];
  /** @type {(groups: number[], count: number) => number[]} Taking from the biggest leaves most room. */
  const less = (groups, count) => groups.map((cards, at) => cards - Number(at < count));
  return Array.from({ length: offered + 1 }, (_, pairs) => pairs).filter(
    (pairs) =>
      pairs <= mine.length &&
      offered - pairs <= others.length &&
      canFill([...less(mine, pairs), ...less(others, offered - pairs)], rest),
  );
}

/** @type {(voice: Voice, names: string[], frame: Frame) => string} */
export function hint({ say, rules }, names, { phase, view }) {
  if (phase !== "your-turn" || view.source === null) return say(`coach.hint-${phase}`);
  const counts = possiblePairs(rules, view);
  const [low, high] = [Math.min(...counts), Math.max(...counts)];
  const offered = view.hands[view.source].length;
  const key = low === high ? "count" : high - low === 1 ? "two" : "range";
  const slots = { low, high, offered, count: low, all: low === offered, only: offered === 1 };
  const fact = say(`coach.hint-${key}`, { ...slots, source: names[view.source] });
  return `${fact} ${say("coach.hint-why", { count: offered })}`;
}
