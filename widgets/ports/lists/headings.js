// The rows round a list's cards: a title, a heading and a total.
import { hasTwoColumns, LETTER, mostlyCountUp, oneLine, stripped, textsOf } from "./model.js";

const WORD = new RegExp(`${LETTER}{3}`, "u");
const DIGIT = /[0-9]/;

/** @param {string} cell */
export const folded = (cell) => stripped(oneLine(cell.toLowerCase()), " :.*");

/** @type {(rows: Row[], lexicon: Lexicon) => number} How many rows are a title. */
export function titleRows(rows, lexicon) {
  const lone = rows.findIndex((row) => row.cells.size > 1);
  if (lone < 1 || !hasTwoColumns(rows.slice(lone))) return 0;
  if (isHeading(rows[lone], rows.slice(lone + 1), lexicon)) return lone;
  return hasTwoColumns(rows.slice(1)) ? 1 : 0;
}

/** @type {(row: Row, below: Row[], lexicon: Lexicon) => boolean} */
export function isHeading(row, below, lexicon) {
  const texts = textsOf(row);
  if (texts.every((cell) => isMadeOf(cell, lexicon.headings))) return true;
  if (new Set(texts.map(folded)).size < 2) return false;
  const words = [...lexicon.headings, ...lexicon.paired_headings, ...lexicon.asides];
  const known = texts.filter((cell) => isMadeOf(cell, words)).length;
  const [first] = row.cells.keys();
  const counted = isCounting(below.flatMap((other) => other.cells.get(first) ?? []));
  if (known === texts.length) return true;
  if (counted && lexicon.numbering.includes(folded(texts[0]))) return true;
  const isMostlyKnown = 2 * known >= texts.length;
  if (texts.length > 2 && (isMostlyKnown || (counted && !DIGIT.test(texts[0])))) return true;
  const isWords = texts.every((cell) => WORD.test(cell) && !DIGIT.test(cell));
  const overFigures = below.flatMap(textsOf).every((cell) => DIGIT.test(cell) && !WORD.test(cell));
  return isWords && overFigures && below.length >= lexicon.fewest_pairs;
}

/** @type {(cell: string, known: string[]) => boolean} */
function isMadeOf(cell, known) {
  const lower = oneLine(cell.toLowerCase());
  const unnumbered = lower.replace(/([\p{L}\p{N}_])[ _-]?[12]$|[ _-][ab]$/u, "$1");
  const words = stripped(unnumbered, ":*#() ").split(/[\s_/()-]+/);
  return words.every((word) => known.includes(word) || known.includes(word.replace(/s$/, "")));
}

/** Whether these number the rows. @param {string[]} cells */
export function isCounting(cells) {
  const numbers = cells.map((cell) => Number(/^#?([0-9]{1,4})[.)]?$/.exec(cell)?.[1]));
  return !numbers.some(Number.isNaN) && mostlyCountUp(numbers);
}

/** @type {(row: Row, lexicon: Lexicon) => boolean} A word such as “Total” with a figure. */
export function isTotal(row, lexicon) {
  const found = /^([^0-9]*)[0-9][0-9., ]*(?:[a-z]+s)?$/.exec(textsOf(row).join(" "));
  return found !== null && lexicon.totals.includes(folded(found[1]));
}
