// The equations of a position that can come round again. A port of oldmaid.analysis.loops.
import { offered, take } from "../engine/game.js";
import { inOrder } from "../engine/view.js";
import { fraction, minus, ONE, plus, times, written, ZERO } from "./fractions.js";
import { seatsInTurn, shapeOf, spotOf } from "./shapes.js";

const LETTERS = "pqrs";
const [MOST_TERMS, MOST_IN_A_LOOP, MOST_LOOKED_AT] = [5, 12, 100];
/** @type {Loop} */
const TANGLED = { unknowns: [], solution: [] };

/** @typedef {{end: Formula, weight: Fraction}} Term */

/** @type {(game: Game) => {cards: Card[], after: Game, chance: Fraction}[]} Pairs come first. */
export function drawsFrom(game) {
  /** @type {Map<string, {cards: Card[], after: Game}>} */
  const alike = new Map();
  for (const card of inOrder(game.rules, offered(game))) {
    const after = take(game, card);
    const shape = `${shapeOf(game.rules, after.hands)}`;
    if (!alike.get(shape)?.cards.push(card)) alike.set(shape, { cards: [card], after });
  }
  return [...alike.values()]
    .sort((a, b) => b.after.down.length - a.after.down.length)
    .map((draw) => ({ ...draw, chance: fraction(draw.cards.length, offered(game).length) }));
}

/** @type {(terms: Formula[]) => Formula} */
export const sumOf = (terms) => terms.flatMap((term) => ["+", ...term]).slice(1);

/** @type {(start: Game) => Map<string, string[]> | undefined} Where draws lead while no pair goes down. */
function withoutPairs(start) {
  const onward = new Map();
  const games = [start];
  for (const game of games) {
    if (onward.has(spotOf(game))) continue;
    if (onward.size === MOST_LOOKED_AT) return undefined;
    const following = drawsFrom(game)
      .map(({ after }) => after)
      .filter(({ down }) => down.length === game.down.length);
    onward.set(spotOf(game), following.map(spotOf));
    games.push(...following);
  }
  return onward;
}

/** @type {(start: string, onward: Map<string, string[]>) => Set<string>} */
function leadingTo(start, onward) {
  const [goals, found] = [new Set([start]), new Set()];
  for (const goal of goals) {
    for (const [spot, following] of onward) {
      if (following.includes(goal)) for (const set of [goals, found]) set.add(spot);
    }
  }
  return found;
}

/** @type {(start: string, onward: Map<string, string[]>, inside: Set<string>) => Set<string>} Every way round passes through one of these. */
function headsOf(start, onward, inside) {
  const [heads, seen] = [new Set(), new Set()];
  /** @type {(spot: string, path: string[]) => void} */
  function visit(spot, path) {
    if (path.includes(spot)) heads.add(spot);
    else if (inside.has(spot) && !seen.has(spot)) {
      seen.add(spot);
      for (const following of onward.get(spot) ?? []) visit(following, [...path, spot]);
    }
  }
  visit(start, []);
  return heads;
}

/** @type {(terms: Term[]) => Formula[]} For one unknown: multiply out, then gather it on one side. */
function stepsOf(terms) {
  let [known, share] = [ZERO, ZERO];
  for (const { end, weight } of terms) {
    if (typeof end[0] !== "string") known = plus(known, times(weight, end[0]));
    else if (end.length > 1) [known, share] = [plus(known, weight), minus(share, weight)];
    else share = plus(share, weight);
  }
  const signed = share.top < 0n ? ["−", minus(ZERO, share)] : ["+", share];
  return [
    [LETTERS[0], "=", known, ...signed, "×", LETTERS[0]],
    [minus(ONE, share), "×", LETTERS[0], "=", known],
  ];
}

/** @type {(terms: Term[]) => Term[]} */
function gathered(terms) {
  /** @type {Map<string, Term>} */
  const alike = new Map();
  for (const { end, weight } of terms) {
    const key = `${end.map((part) => (typeof part === "string" ? part : written(part)))}`;
    alike.set(key, { end, weight: plus(alike.get(key)?.weight ?? ZERO, weight) });
  }
  return [...alike.values()];
}

/** @type {(game: Game, reader: number, keeps: (game: Game) => Fraction) => Loop | null} */
export function loopOf(game, reader, keeps) {
  if (!game.hands[reader].length) return null;
  const [start, onward] = [spotOf(game), withoutPairs(game)];
  if (!onward) return TANGLED;
  const inside = leadingTo(start, onward);
  if (!inside.size) return null;
  if (inside.size > MOST_IN_A_LOOP) return TANGLED;
  const heads = headsOf(start, onward, inside);
  const lettered = new Map([[`${start} ${seatsInTurn(game).indexOf(reader)}`, game]]);
  /** @param {string} key */
  const letterOf = (key) => LETTERS[[...lettered.keys()].indexOf(key) % LETTERS.length];

  /** @type {(after: Game) => Formula} */
  function chanceAt(after) {
    const seats = seatsInTurn(after);
    const place = seats.indexOf(reader);
    const [key, swapped] = [place, 1 - place].map((at) => `${spotOf(after)} ${at}`);
    if (seats.length === 2 && lettered.has(swapped)) return ["(", ONE, "−", letterOf(swapped), ")"];
    if (!lettered.has(key)) lettered.set(key, after);
    return [letterOf(key)];
  }

  /** @type {(before: Game, sofar: Fraction) => Term[]} */
  const ends = (before, sofar) =>
    drawsFrom(before).flatMap(({ after, chance }) => {
      const weight = times(sofar, chance);
      if (!inside.has(spotOf(after))) return [{ end: [keeps(after)], weight }];
      return heads.has(spotOf(after)) ? [{ end: chanceAt(after), weight }] : ends(after, weight);
    });

  const unknowns = [];
  /** @type {Term[]} */
  let terms = [];
  for (const [key, at] of lettered) {
    terms = gathered(ends(at, ONE));
    if (lettered.size > LETTERS.length || terms.length > MOST_TERMS) return TANGLED;
    const sum = sumOf(terms.map(({ end, weight }) => [weight, "×", ...end]));
    unknowns.push({ letter: letterOf(key), game: at, equation: [letterOf(key), "=", ...sum] });
  }
  const answers = unknowns.map((each) => [each.letter, "=", keeps(each.game)]);
  return { unknowns, solution: [...(unknowns.length === 1 ? stepsOf(terms) : []), ...answers] };
}
