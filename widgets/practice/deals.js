import { random, seeded } from "../engine/chance.js";
import { deal, openPairs } from "../engine/game.js";
import { TABLE_SIZES } from "../engine/turns.js";

export const USUAL_PLAYERS = 3;
const ROUNDS = 100_000;

/**
 * A deal's number fixes its dealer: each number moves the deal one seat on from the one before.
 * @type {(number: number, players: number) => number}
 */
export const readerSeat = (number, players) => (players - (number % players)) % players;

/** @type {(number: number, players: number) => number} Any deal with the next dealer. */
export const nextDeal = (number, players) =>
  (1 + random(ROUNDS)) * players + ((number + 1) % players);

/** @type {(rules: Rules, players: number) => number} A deal in which the reader draws first. */
export function firstDeal(rules, players) {
  for (;;) {
    const number = nextDeal(-1, players);
    const chance = seeded(number);
    if (openPairs(deal(rules, players, chance), chance)[0].drawer === 0) return number;
  }
}

/**
 * What the address asks for. If any of it is bad, its deal number is dropped.
 * @type {(search: string, presets: string[]) => {number?: number, players: number, preset?: string, bad: boolean}}
 */
export function readAddress(search, presets) {
  const query = new URLSearchParams(search);
  const [deal, size, rules] = ["deal", "players", "rules"].map((name) => query.get(name)?.trim());
  const players = TABLE_SIZES.find((each) => `${each}` === size);
  const preset = presets.find((each) => each === rules?.toLowerCase());
  const number = /^\d{1,9}$/.test(deal ?? "") ? Number(deal) : undefined;
  const asked = [
    [deal, number],
    [size, players],
    [rules, preset],
  ];
  const bad = asked.some(([text, value]) => text !== undefined && value === undefined);
  return { number: bad ? undefined : number, players: players ?? USUAL_PLAYERS, preset, bad };
}
