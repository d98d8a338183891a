// Reads a list as rows of matching cards, and says how it did.
import { only } from "./cells.js";
import { byColumn, chosenColumns, inOrder, misfit, spareColumns, usualColumns } from "./columns.js";
import { framingRows, isCounting } from "./headings.js";
import { ALL, columnsOf, oneLine, Refusal, remark, textsOf } from "./model.js";
import { splitText } from "./splitting.js";

/** @type {Reading} */
const NOTHING = { matches: [], title: "", notes: [], faults: [], columns: [] };

/** @type {(text: string, options: ListOptions, lexicon: Lexicon) => Reading} */
export function readText(text, options, lexicon) {
  if ((text.match(/[^\s,;|][^\t,;|\n]*/g)?.length ?? 0) > lexicon.most_cells) {
    const limit = lexicon.most_pairs;
    return { ...NOTHING, faults: [remark("too-many-cells", undefined, { limit })] };
  }
  /** @type {(chosen: ListOptions) => [Reading, ListTable]} */
  function read(chosen) {
    try {
      const table = splitText(text, chosen, lexicon);
      return [readTable(table, chosen, lexicon), table];
    } catch (error) {
      if (error instanceof Refusal) return [{ ...NOTHING, faults: [error.fault] }, { rows: [] }];
      throw error;
    }
  }

  const [ours, { others = [], unlike = [] }] = read(options);
  const known = new Set(ours.matches.map(({ cards }) => cards.join("\0")));
  const areAlike = !ours.faults.length && ours.matches.every((it) => new Set(it.cards).size === 1);
  const marks = unlike.length ? [remark("other-lines")] : [];
  for (const other of columnsOf(options) ? [] : others.concat(ours.other ?? [])) {
    const [theirs] = read(other);
    const changed = theirs.matches.find(({ cards }) => !known.has(cards.join("\0")));
    if (!changed || (theirs.faults.length && !areAlike)) continue;
    const [first, second] = changed.cards;
    const name = first === second ? "other-whole" : "other-pair";
    const note = remark(name, changed.line, { first, second });
    return { ...ours, notes: [...ours.notes, note, ...marks], other, unlike };
  }
  return { ...ours, notes: [...ours.notes, ...marks], other: undefined, unlike };
}

/** @param {Row} row */
const joined = (row) => textsOf(row).join(", ");

/** @type {(table: ListTable, options: ListOptions, lexicon: Lexicon) => Reading} */
function readTable(table, options, lexicon) {
  const isAsked = (options.separator || "none") !== "none" && !columnsOf(options);
  if (isAsked && table.rows.length && table.rows.every((row) => row.cells.size === 1)) {
    throw new Refusal(remark("separator-unused"));
  }
  const [rows, noted] = framingRows(table, options, lexicon);
  if (rows.length > lexicon.most_pairs) throw new Refusal(sizeFaults(rows.length, lexicon)[0]);
  const [heading] = noted["read-heading"];
  const cards = readCards(rows, heading, options, lexicon);
  const notes = Object.entries(noted).flatMap(([name, some]) =>
    some.map((row) => remark(name, row.line, { text: joined(row) })),
  );
  const pairs = cards.matches.flatMap((match) => match.cards).length / 2;
  const filled = byColumn(rows);
  return {
    ...cards,
    title: oneLine(noted["read-title"].map(joined).join()),
    notes: [...notes, ...(table.notes ?? []), ...cards.notes],
    faults: cards.faults.length ? cards.faults : sizeFaults(pairs, lexicon),
    columns: inOrder(filled.keys()).map((at) => ({
      name: `${at + 1}`,
      label: heading?.cells.get(at) ?? filled.get(at)?.[0] ?? "",
    })),
  };
}

/** @type {(rows: Row[], heading: Row | undefined, options: ListOptions, lexicon: Lexicon) => Reading} */
function readCards(rows, heading, options, lexicon) {
  if (columnsOf(options) === ALL || !rows.length) return { ...NOTHING, matches: rows.map(matchOf) };
  const chosen = chosenColumns(options.columns ?? [], rows);
  const spare = chosen.length ? new Map() : spareColumns(heading, rows, lexicon);
  const wanted = inOrder(byColumn(rows).keys()).filter((column) => !spare.has(column));
  const kept = only(rows, chosen.length ? chosen : wanted);
  const columns = chosen.length ? chosen : usualColumns(kept);
  // Of three or more columns, a row may fill any.
  const misfits = kept.map((row) => (columns.length < 3 && misfit(row, columns)) || []);
  const matches = kept.filter((_, at) => Array.isArray(misfits[at])).map(matchOf);
  // When every row is too wide, the cause is one, and so is the message.
  const faults = (kept.every((row) => row.cells.size > 2) ? misfits.slice(0, 1) : misfits).flat();
  const isNumbered = columns.length === 2 && isCounting(kept.map((row) => textsOf(row)[0]));
  const other = isNumbered ? { ...options, columns: [`${columns[1] + 1}`] } : undefined;
  return { ...NOTHING, matches, notes: [...spare.values()], faults, other };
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
