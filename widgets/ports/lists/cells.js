// Splits text into rows of cells at a known separator, as spreadsheets quote them.
import { countOf, Refusal, remark, stripped } from "./model.js";

/** No list has this, so splitting at it leaves each line whole. */
export const WHOLE_LINES = "\0";
const VISIBLE =
  /[^\s\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\u2800\u3164\p{Variation_Selector}]/u;
const STRAIGHT = '"([^"]*(?:""[^"]*)*)"';
const CURLY = '[“„”«]([^“„”«»"\\n]*)[”“»]';
const QUOTED_CELL = new RegExp(`(^|[\\t;,\\n]) *(?:${STRAIGHT}|${CURLY}) *(?=[\\t;,\\n]|$)`, "g");

/** @type {(line: number, cells: Iterable<[number, string]>) => Row} */
export function filledRow(line, cells) {
  const filled = new Map();
  for (const [column, cell] of cells) {
    const text = stripped(cell.trim(), "\u200b\u2060 ");
    if (VISIBLE.test(text)) filled.set(column, text);
  }
  return { line, cells: filled };
}

/** @type {(rows: Row[], columns: number[]) => Row[]} Their cells in these columns, in this order. */
export const only = (rows, columns) =>
  remade(rows, (cells) => columns.map((at) => [at, cells.get(at) ?? ""]));

/** @type {(rows: Row[], change: (cells: Row["cells"]) => [number, string][]) => Row[]} */
export const remade = (rows, change) =>
  rows.map(({ line, cells }) => filledRow(line, change(cells))).filter((row) => row.cells.size);

/** The filled lines, with each quoted cell as one plain word. @param {string} text */
export const bareLines = (text) =>
  text
    .replace(/\n(?:[\s,;]*\n)?/g, "\n")
    .replace(QUOTED_CELL, (_, before, straight, curly) => before + (straight || curly ? "x" : ""))
    .split("\n")
    .filter((line) => /[^\s,;]/.test(line));

/** @type {(text: string, separator: string) => Row[]} */
export function splitCells(text, separator) {
  let rows;
  try {
    rows = rowsOf(straightened(text, separator), separator, true);
  } catch (error) {
    if (separator !== "\t" && separator !== WHOLE_LINES) throw error;
    // Many programs quote nothing between tabs, so the marks are part of the text.
    rows = rowsOf(text, separator, false);
  }
  // A spreadsheet's rows are all one width. Typed pairs have extra tabs to line them up.
  if (separator.trim() || rows.some((row) => row.cells.size > 2)) return rows;
  const widths = bareLines(text).map((line) => countOf(line, separator));
  if (new Set(widths.filter(Boolean)).size < 2) return rows;
  return remade(rows, (cells) =>
    [...cells.values()].map((it, at) => [at + Number(!cells.has(0)), it]),
  );
}

/** @type {(text: string, separator: string, quoting: boolean) => Row[]} */
function rowsOf(text, separator, quoting) {
  const between = `\\u{${separator.codePointAt(0)?.toString(16)}}`;
  const inQuotes = quoting ? `${STRAIGHT} *(?=[\\n${between}]|$)` : "(?!)()";
  const token = new RegExp(`([\\s${between}]*)(?:${inQuotes}|([^\\n${between}]*))`, "gu");
  const rows = [];
  let [line, start, column, cells] = [1, 1, 0, new Map()];
  for (const [, gap, quoted, plain] of text.matchAll(token)) {
    if (gap.includes("\n")) {
      rows.push(filledRow(start, cells));
      line += countOf(gap, "\n");
      [start, column, cells] = [line, 0, new Map()];
    }
    column += countOf(gap.slice(gap.lastIndexOf("\n") + 1), separator);
    if (quoted !== undefined) {
      cells.set(column, quoted.replaceAll('""', '"'));
      line += countOf(quoted, "\n");
    } else if (quoting && plain[0] === '"') throw new Refusal(remark("bad-quotes", start));
    else if (plain) cells.set(column, plain);
  }
  return [...rows, filledRow(start, cells)].filter((row) => row.cells.size);
}

/**
 * Curly quotes stay on their cards, unless they guard a separator or are round every cell.
 * @type {(text: string, separator: string) => string}
 */
function straightened(text, separator) {
  if (!new RegExp(CURLY).test(text)) return text;
  const guard = [...text.matchAll(QUOTED_CELL)].some((cell) => cell[3]?.includes(separator));
  if (!guard && (separator < " " || text.replace(QUOTED_CELL, "").trim())) return text;
  return text.replace(QUOTED_CELL, (cell, before, _, curly) =>
    curly === undefined ? cell : `${before}"${curly}"`,
  );
}
