// Tries each separator of docs/data/lists.yml on a list's lines.
import { LETTER, most } from "./model.js";

export const BETWEEN_CELLS = new Map(Object.entries({ tab: "\t", ",": ",", ";": ";", "|": "|" }));
// Two letters that do not follow a digit, as those of 2xy do, or one Chinese or Japanese sign.
const WORD = new RegExp(`(?:^|[^\\p{L}\\p{N}_])${LETTER}{2}|[\\u0900-\\u0eff\\u3040-\\ud7a3]`, "u");
const MOST_TRIED = 5;
const LONGEST_LINE = 1000;

/** @type {(mark: string, lexicon: Lexicon) => Separator} It is looked for first between spaces. */
export function named(mark, { separators }) {
  const text = mark === "space" ? " " : mark.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const kin = separators.flatMap((each) => (each.mark.trim() === mark.trim() ? each.at : []));
  const at = [`\\s${text}\\s`, ...kin, text];
  return { mark, cuts: "asked", at, also: [], sign: "", rank: 0, punctuates: false };
}

/**
 * The line's two sides, at the first of these patterns that has something on each.
 * @type {(line: string, at: string[], needsWords: boolean, lexicon: Lexicon) => string[] | undefined}
 */
export function halves(line, at, needsWords, { patterns }) {
  const masked = line
    .slice(0, LONGEST_LINE)
    .replace(RegExp(patterns.uncut, "g"), (it) => "x".repeat(it.length));
  const places = at.flatMap((it) => [...masked.matchAll(RegExp(it, "g"))].slice(0, MOST_TRIED));
  for (const found of places) {
    const [start, end] = [found.index, found.index + found[0].length];
    const sides = [masked.slice(0, start).trim(), masked.slice(end).trim()];
    // Words on both sides, or words alone on one, as in `seven - 7`.
    const worded = sides.filter((side) => WORD.test(side));
    const areWords = worded.length === 2 || worded.some((side) => !/\p{Nd}/u.test(side));
    if (sides.every(Boolean) && (areWords || !needsWords))
      return [line.slice(0, start), line.slice(end)];
  }
  return undefined;
}

/** @type {(lines: string[], lexicon: Lexicon) => (Separator & {fits: boolean[], isUsual: boolean})[]} */
export function ranked(lines, lexicon) {
  const tried = lines.slice(0, lexicon.most_pairs).map((line) => line.slice(0, LONGEST_LINE));
  /** @type {(each: Separator, at: string[]) => boolean[]} */
  const parted = ({ sign, cuts }, at) =>
    tried.map(
      (line) =>
        RegExp(sign).test(line) &&
        (cuts === "cells" || !!halves(line, at, cuts === "words", lexicon)),
    );
  const found = lexicon.separators.flatMap((each) => {
    const own = parted(each, each.at);
    if (!own.includes(true)) return [];
    const fits = parted(each, [...each.at, ...each.also]);
    // The first line may be a title, so it settles nothing.
    return { ...each, fits, isUsual: most(fits), count: own.slice(1).filter(Boolean).length };
  });
  return found.sort((a, b) => +b.isUsual - +a.isUsual || a.rank - b.rank || b.count - a.count);
}
