// Which columns of a table are cards. The maker chooses columns by number only.
import { folded, isCounting } from "./headings.js";
import { hasTwoColumns, Refusal, remark, textsOf } from "./model.js";

const WORDY = /[\p{L}\p{N}_]/u;

/** @type {(rows: Row[]) => Map<number, string[]>} Each column's cells, as they are first met. */
export function byColumn(rows) {
  const columns = new Map();
  for (const [column, cell] of rows.flatMap((row) => [...row.cells])) {
    if (!columns.has(column)) columns.set(column, []);
    columns.get(column).push(cell);
  }
  return columns;
}

/** @param {Iterable<number>} columns */
export const inOrder = (columns) => [...columns].sort((a, b) => a - b);

/** @type {(names: string[], rows: Row[]) => number[]} */
export function chosenColumns(names, rows) {
  const filled = byColumn(rows);
  const missing = names.find((name) => !filled.has(Number(name) - 1));
  if (missing) throw new Refusal(remark("unknown-column", undefined, { text: missing }));
  return names.map((name) => Number(name) - 1);
}

/**
 * The columns of numbers, notes or signs, each with a note that names it.
 * @type {(heading: Row | undefined, rows: Row[], lexicon: Lexicon) => Map<number, Remark>}
 */
export function spareColumns(heading, rows, lexicon) {
  const columns = byColumn(rows);
  const [first] = inOrder(columns.keys());
  const spare = new Map();
  for (const [column, cells] of [...columns].sort(([a], [b]) => b - a)) {
    const [label, left] = [heading?.cells.get(column) ?? "", columns.size - spare.size];
    const isSign = cells.length > 1 && new Set(cells).size === 1 && !WORDY.test(cells[0]);
    const isAside = lexicon.asides.includes(folded(label));
    const isNotes = (isAside && cells.length < rows.length) || (left > 2 && (isAside || isSign));
    // Beside one other column, as in `1, one`, numbers are cards unless their heading says not.
    const isExtra = column === first && (left > 2 || lexicon.numbering.includes(folded(label)));
    if (left > 1 && (isNotes || (isExtra && isCounting(cells)))) {
      const details = { column: column + 1, text: label || cells[0] };
      spare.set(column, remark(isNotes ? "skipped-notes" : "skipped-numbers", undefined, details));
    }
  }
  return new Map([...spare].reverse());
}

/** The one or two columns that most rows fill. @param {Row[]} rows */
export function usualColumns(rows) {
  const fullest = [...byColumn(rows)].sort(([, a], [, b]) => b.length - a.length);
  return inOrder(fullest.slice(0, hasTwoColumns(rows) ? 2 : 1).map(([column]) => column));
}

/** @type {(row: Row, columns: number[]) => Remark | undefined} */
export function misfit(row, columns) {
  const { line, cells } = row;
  if (cells.size > columns.length) {
    const [, text] = [...cells].find(([column]) => !columns.includes(column)) ?? [];
    return remark(cells.size > 2 ? "third-column" : "second-column", line, { text });
  }
  if (columns.length < 2 || [...cells.keys()].join() === columns.join()) return undefined;
  const name = cells.has(columns[0]) ? "no-second-card" : "no-first-card";
  return remark(name, line, { text: textsOf(row)[0] });
}
