// Reads a list as rows of matching cards, and says how it did.
import { byColumn, chosenColumns, inOrder, misfit, spareColumns, usualColumns } from "./columns.js";
import { isCounting, isHeading, isTotal, titleRows } from "./headings.js";
import { ALL, columnsOf, hasLetter, oneLine, Refusal, remark, textsOf } from "./model.js";
import { splitText } from "./splitting.js";

/** @type {Reading} */
const NOTHING = { matches: [], title: "", notes: [], faults: [], columns: [] };

/** @type {(text: string, options: ListOptions, lexicon: Lexicon) => Reading} */
export function readText(text, options, lexicon) {
  if ((text.match(/[^\s,;][^\t,;\n]*/g)?.length ?? 0) > lexicon.most_cells) {
    const limit = lexicon.most_pairs;
    return { ...NOTHING, faults: [remark("too-many-cells", undefined, { limit })] };
  }
  /** @type {(chosen: ListOptions) => Reading} */
  function read(chosen) {
    try {
      return readTable(splitText(text, chosen), chosen, lexicon);
    } catch (error) {
      if (error instanceof Refusal) return { ...NOTHING, faults: [error.fault] };
      throw error;
    }
  }

  const reading = read(options);
  const other = reading.other && read(reading.other);
  for (const ours of other && !other.faults.length ? reading.matches : []) {
    const theirs = other?.matches.find((match) => match.line === ours.line) ?? ours;
    if (theirs.cards.join("\0") === ours.cards.join("\0")) continue;
    const isColumns = columnsOf(reading.other ?? {}) !== columnsOf(options);
    const [first, second] = theirs.cards;
    const note = remark(isColumns ? "other-columns" : "other-separator", ours.line, {
      first,
      second,
    });
    return { ...reading, notes: [...reading.notes, note] };
  }
  return { ...reading, other: undefined };
}

/** @param {Row} row */
const joined = (row) => textsOf(row).join(", ");

/** @type {(name: string, rows: Row[]) => Remark[]} */
const skipped = (name, rows) => rows.map((row) => remark(name, row.line, { text: joined(row) }));

/** @type {(table: ListTable, options: ListOptions, lexicon: Lexicon) => Reading} */
function readTable(table, options, lexicon) {
  const rows = [...table.rows];
  const titles = rows.splice(0, titleRows(rows, lexicon));
  const isHeaded = rows.length && (options.header ?? isHeading(rows[0], rows.slice(1), lexicon));
  const headings = rows.splice(0, isHeaded ? 1 : 0);
  const totals = rows.length && isTotal(rows[rows.length - 1], lexicon) ? rows.splice(-1) : [];
  if (rows.length > lexicon.most_pairs) throw new Refusal(sizeFaults(rows.length, lexicon)[0]);
  const cards = readCards(rows, headings[0], options, lexicon);
  const notes = [
    ...skipped("read-title", titles.slice(0, 1)),
    ...skipped("read-subtitle", titles.slice(1)),
    ...skipped("read-heading", headings),
    ...skipped("read-total", totals),
  ];
  const [first] = cards.matches;
  const isOpen = options.header === undefined && !isHeaded && first;
  if (isOpen && new Set(first.cards).size > 1 && hasLetter(first.cards.join(""))) {
    notes.push(remark("maybe-heading", first.line, { text: first.cards.slice(0, 2).join(", ") }));
  }
  const pairs = cards.matches.flatMap((match) => match.cards).length / 2;
  const filled = byColumn(rows);
  return {
    matches: cards.matches,
    title: titles.length ? oneLine(joined(titles[0])) : "",
    notes: [...notes, ...(table.notes ?? []), ...cards.notes],
    faults: cards.faults.length ? cards.faults : sizeFaults(pairs, lexicon),
    other: table.other ?? cards.other,
    columns: inOrder(filled.keys()).map((at) => ({
      name: `${at + 1}`,
      label: headings[0]?.cells.get(at) ?? filled.get(at)?.[0] ?? "",
    })),
  };
}

/** @type {(rows: Row[], heading: Row | undefined, options: ListOptions, lexicon: Lexicon) => Reading} */
function readCards(rows, heading, options, lexicon) {
  if (columnsOf(options) === ALL || !rows.length) return { ...NOTHING, matches: rows.map(matchOf) };
  if (options.columns?.length) {
    const columns = chosenColumns(options.columns, rows);
    const kept = only(rows, columns);
    // Of three or more columns, a row may fill any.
    return columns.length === 2
      ? fitted(kept, columns)
      : { ...NOTHING, matches: kept.map(matchOf) };
  }
  const spare = spareColumns(heading, rows, lexicon);
  const wanted = inOrder(byColumn(rows).keys()).filter((column) => !spare.has(column));
  const kept = only(rows, wanted);
  const columns = usualColumns(kept);
  const isNumbered = columns.length === 2 && isCounting(kept.map((row) => textsOf(row)[0]));
  const other = isNumbered ? { ...options, columns: [`${columns[1] + 1}`] } : undefined;
  return { ...fitted(kept, columns), notes: [...spare.values()], other };
}

/** @type {(rows: Row[], columns: number[]) => Row[]} Their cells in these columns, in this order. */
function only(rows, columns) {
  const kept = rows.map(({ line, cells }) => {
    const filled = columns.filter((at) => cells.has(at));
    return { line, cells: new Map(filled.map((at) => [at, cells.get(at) ?? ""])) };
  });
  return kept.filter((row) => row.cells.size);
}

/** @type {(rows: Row[], columns: number[]) => Reading} */
function fitted(rows, columns) {
  const faults = rows.flatMap((row) => misfit(row, columns) ?? []);
  const matches = rows.filter((row) => !misfit(row, columns)).map(matchOf);
  // When every row is too wide, the cause is one, and so is the message.
  const isOneCause = rows.every((row) => row.cells.size > 2);
  return { ...NOTHING, matches, faults: isOneCause ? faults.slice(0, 1) : faults };
}

/** A row with an odd number of cards has its first card twice. @param {string[]} cells */
export const evened = (cells) => (cells.length % 2 ? [...cells, cells[0]] : cells);

/** @type {(row: Row) => Match} */
const matchOf = (row) => ({ line: row.line, cards: evened(textsOf(row)) });

/** @type {(count: number, lexicon: Lexicon) => Remark[]} */
export function sizeFaults(count, { fewest_pairs, most_pairs }) {
  if (count < fewest_pairs) return [remark("too-few-pairs", undefined, { limit: fewest_pairs })];
  if (count > most_pairs) return [remark("too-many-pairs", undefined, { limit: most_pairs })];
  return [];
}
