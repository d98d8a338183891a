// The rows round a list's cards: a title, a heading and a total.
import { only } from "./cells.js";
import { hasTwoColumns, LETTER, most, oneLine, stripped, textsOf } from "./model.js";

const WORD = new RegExp(`${LETTER}{3}`, "u");
const DIGIT = /[0-9]/;

/** @param {string} cell */
export const folded = (cell) => stripped(oneLine(cell.toLowerCase()), " :.*");

/**
 * The rows of cards, and the rows that each kind of note is about.
 * @type {(table: ListTable, options: ListOptions, lexicon: Lexicon) => [Row[], Record<string, Row[]>]}
 */
export function framingRows(table, { header, columns = [] }, lexicon) {
  const rows = [...table.rows];
  const titles = rows.splice(0, titleRows(rows, lexicon));
  const named = [...(rows[0]?.cells.keys() ?? [])].filter((at) => columns.includes(`${at + 1}`));
  const views = [rows, only(rows, named)].filter((it) => it.length);
  const isHeaded =
    header ?? (table.isHeaded || views.some((it) => isHeading(it[0], it.slice(1), lexicon)));
  const isOpen = header === undefined && !isHeaded && mayBeHeading(rows, lexicon);
  const noted = {
    "read-title": titles.slice(0, 1),
    "read-subtitle": titles.slice(1),
    "read-heading": rows.slice(0, +isHeaded),
    "read-total": rows.slice(-1).filter((row) => isTotal(row, rows.slice(+isHeaded, -1), lexicon)),
    "maybe-heading": rows.slice(0, +isOpen),
  };
  return [rows.slice(+isHeaded, rows.length - noted["read-total"].length), noted];
}

/** @type {(rows: Row[], lexicon: Lexicon) => number} How many rows are a title. */
function titleRows(rows, lexicon) {
  const lone = rows.findIndex((row) => row.cells.size > 1);
  if (lone < 1 || !hasTwoColumns(rows.slice(lone))) return 0;
  if (isHeading(rows[lone], rows.slice(lone + 1), lexicon)) return lone;
  return hasTwoColumns(rows.slice(1)) ? 1 : 0;
}

/** @type {(row: Row, below: Row[], lexicon: Lexicon) => boolean} */
function isHeading(row, below, lexicon) {
  const texts = textsOf(row);
  // In a list of languages, the first is a card like the rest.
  const next = below.slice(0, 2).map((other) => textsOf(other).map(folded));
  const areCards =
    next.length && next.every((it) => it.some((cell) => lexicon.languages.includes(cell)));
  const sure = lexicon.headings.concat(areCards ? [] : lexicon.languages);
  if (texts.every((cell) => isMadeOf(cell, sure))) return true;
  if (new Set(texts.map(folded)).size < 2) return false;
  const words = sure.concat(lexicon.paired_headings, lexicon.asides);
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

/** @type {(rows: Row[], lexicon: Lexicon) => boolean} Whether the first pair stands out. */
function mayBeHeading(rows, { headings, paired_headings, languages }) {
  const words = headings.concat(paired_headings, languages);
  const texts = rows.slice(0, 12).map(textsOf);
  const worded = texts.map((cells) => cells.some((cell) => isMadeOf(cell, words)));
  const capitals = texts.map((cells) => cells.every((cell) => /^\p{Uppercase}/u.test(cell)));
  const standsOut = [worded, capitals].some(
    (it) => it[0] && 3 * it.filter(Boolean).length <= it.length,
  );
  return standsOut && new Set(texts[0]).size > 1;
}

/** @type {(cell: string, known: string[]) => boolean} */
function isMadeOf(cell, known) {
  const lower = oneLine(cell.toLowerCase());
  const unnumbered = lower.replace(/([\p{L}\p{N}_])[ _-]?[12]$|[ _-][ab]$/u, "$1");
  const words = stripped(unnumbered, ":*#() ").split(/[\s_/()-]+/);
  if (known.includes(folded(cell))) return true;
  return words.every((word) => known.includes(word) || known.includes(word.replace(/s$/, "")));
}

/** Of numbers or letters. A row or two may have been taken out since. @param {string[]} labels */
export function countsUp(labels) {
  // Western, Arabic and wide digits all have their value in their last four bits.
  const western = labels.map((it) =>
    it.replace(/\p{Nd}/gu, (digit) => `${digit.charCodeAt(0) % 16}`),
  );
  const places = western.map((label) => (DIGIT.test(label) ? Number(label) : label.charCodeAt(0)));
  return most(places.slice(1).map((after, at) => after - places[at] === 1));
}

/** Whether these number the rows. @param {string[]} cells */
export const isCounting = (cells) =>
  cells.every((cell) => /^#?\p{Nd}{1,4}[.)]?$/u.test(cell)) &&
  countsUp(cells.map((cell) => stripped(cell, "#.)")));

/** @type {(row: Row, above: Row[], lexicon: Lexicon) => boolean} With a sum, or the number of rows. */
function isTotal(row, above, lexicon) {
  const found = /^([^0-9]*)([0-9][0-9., ]*)(?:[a-z]+s)?$/.exec(textsOf(row).join(" "));
  if (!found || !lexicon.totals.includes(folded(found[1]))) return false;
  const column = row.cells.size > 1 ? Math.max(...row.cells.keys()) : -1;
  const total = above.reduce((sum, other) => sum + figure(other.cells.get(column)), 0);
  return Math.abs((total || above.length) - figure(found[2])) < 0.01;
}

function figure(cell = "") {
  const plain = cell.replace(/[ ,](?=[0-9]{3})/g, "").replaceAll(",", ".");
  return /^-?[0-9]+(\.[0-9]+)? *$/.test(plain) ? Number(plain) : 0;
}
