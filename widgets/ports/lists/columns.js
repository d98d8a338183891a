// Which columns of a table are cards. The maker chooses columns by number only.
import { folded, isCounting } from "./headings.js";
import { hasTwoColumns, Refusal, remark, textsOf } from "./model.js";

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
  const spare = new Map();
  /** @param {number} column */
  const label = (column) => heading?.cells.get(column) ?? "";
  const hasExtra = () => columns.size - spare.size > 2;
  /** @type {(column: number, name: string) => void} */
  function skip(column, name) {
    const details = { column: column + 1, text: label(column) || columns.get(column)?.[0] };
    if (spare.size + 1 < columns.size) spare.set(column, remark(name, undefined, details));
  }

  for (const [column, cells] of [...columns].sort(([a], [b]) => b - a)) {
    const isSign =
      cells.length > 1 && new Set(cells).size === 1 && !/[\p{L}\p{N}_]/u.test(cells[0]);
    const isAside = lexicon.asides.includes(folded(label(column)));
    if ((isAside && cells.length < rows.length) || (hasExtra() && (isAside || isSign))) {
      skip(column, "skipped-notes");
    }
  }
  // Beside one other column, as in `1, one`, bare numbers are cards.
  const [first] = inOrder(columns.keys());
  const numbers = columns.get(first) ?? [];
  if (isCounting(numbers)) {
    const isMarked = lexicon.numbering.includes(folded(label(first))) || /\D/.test(numbers[0]);
    if (isMarked || hasExtra()) skip(first, "skipped-numbers");
  }
  return new Map([...spare].sort(([a], [b]) => a - b));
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
