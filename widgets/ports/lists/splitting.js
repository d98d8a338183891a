// Splits a list at the likeliest separator, and names the other ways to split it.
import { bareLines, filledRow, splitCells, WHOLE_LINES } from "./cells.js";
import { anki, hasSemicolonsBetweenRows, markdown } from "./exports.js";
import { countsUp } from "./headings.js";
import { columnsOf, FIRST_ONLY, most, remark, textsOf } from "./model.js";
import { BETWEEN_CELLS, halves, named, ranked } from "./separators.js";

const HINT = /^"?sep=(none\b|[^\n"\p{L}\p{N}_])"?.*/iu;
const SURE = ["cells", "once", "words"];
const MOST_CUTS = 12;

/** @type {(whole: string, options: ListOptions, lexicon: Lexicon) => ListTable} */
export function splitText(whole, options, lexicon) {
  let said = options.separator ? (BETWEEN_CELLS.get(options.separator) ?? WHOLE_LINES) : "";
  const saved = anki(whole, said, lexicon) ?? markdown(whole, said, lexicon);
  if (saved) return said === WHOLE_LINES ? splitColumn(saved.rows, options, lexicon) : saved;
  const [hint = "", hinted = ""] = HINT.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  said ||= hinted.replace(/none/i, "\t");
  if (said === ";" || !hasSemicolonsBetweenRows(text))
    return splitLines(text, said, options, lexicon);
  const table = splitLines(text.replaceAll(";", "\n"), said, options, lexicon);
  const lines = text.split("\n").flatMap((line, at) => line.split(";").map(() => at + 1));
  return { ...table, rows: table.rows.map((row) => ({ ...row, line: lines[row.line - 1] })) };
}

/** @type {(marked: string, said: string, options: ListOptions, lexicon: Lexicon) => ListTable} */
function splitLines(marked, said, options, lexicon) {
  const marker = listMarker(marked, columnsOf(options), lexicon);
  const text = marker ? marked.replace(RegExp(lexicon.patterns.marker, "gm"), "") : marked;
  const found = said ? [] : ranked(bareLines(text), lexicon);
  const usual = found.filter((each) => each.isUsual);
  // A stray comma is most often a row's second card, which is better refused than printed.
  const strays = found.filter((each) => each.mark === "," && columnsOf(options) !== FIRST_ONLY);
  const best = [...usual, ...strays].find((each) => SURE.includes(each.cuts));
  const between = (best?.cuts === "cells" && BETWEEN_CELLS.get(best.mark)) || said || WHOLE_LINES;
  const table = splitColumn(splitCells(text, between), options, lexicon);
  const rivals = usual.filter((each) => each.rank === best?.rank && each !== best);
  /** @type {ListOptions[]} */
  const others = rivals.map(({ mark }) => ({ ...options, separator: mark }));
  others.push(...(table.others ?? []));
  if (marker && table.rows.every((row) => row.cells.size === 1)) {
    others.push({ ...options, columns: marker.endsWith("\t") ? ["1", "2"] : [FIRST_ONLY] });
  }
  const notes = marker ? [remark("read-markers", undefined, { text: marker.trim() })] : [];
  return { ...table, notes, others };
}

/** @type {(rows: Row[], options: ListOptions, lexicon: Lexicon) => ListTable} Of typed lines. */
function splitColumn(rows, options, lexicon) {
  const mark = options.separator || (columnsOf(options) === FIRST_ONLY ? "none" : "");
  if (mark === "none" || rows.some((row) => row.cells.size > 1)) return { rows };
  const found = mark ? [] : ranked(rows.flatMap(textsOf), lexicon);
  const kinds = columnsOf(options) ? ["once", "words", "sums"] : ["once", "words"];
  const best = mark
    ? named(mark, lexicon)
    : found.find((it) => it.isUsual && kinds.includes(it.cuts));
  if (!best) {
    // Two cards alike is the reading most often wrong, so one line is enough to offer another.
    const offered = found.filter((each) => each.isUsual || SURE.includes(each.cuts));
    const { fits = [], isUsual } = offered.find((each) => each.fits.includes(false)) ?? {};
    const unlike = fits.flatMap((fit, at) => (fit === isUsual ? [] : rows[at].line));
    return { rows, unlike, others: offered.map((each) => ({ ...options, separator: each.mark })) };
  }
  const wantsMore = options.columns?.some((name) => name !== "1" && name !== "2");
  const split = rows.map((row) => {
    const [line] = textsOf(row);
    // Among words, `7 - 3` is a sum that has lost its partner.
    const isSum = best.cuts === "words" && /^[0-9\s.,:–—-]+$/.test(line);
    const worded = best.also.length && halves(line, [...best.at, ...best.also], true, lexicon);
    const parts = worded || (!isSum && halves(line, best.at, false, lexicon)) || [line];
    for (let cut = 0; wantsMore && cut < MOST_CUTS; cut++) {
      const last = `${parts.pop()}`;
      parts.push(...(halves(last, best.at, false, lexicon) ?? [last]));
    }
    return filledRow(row.line, parts.entries());
  });
  return { rows: split, others: best.punctuates ? [{ ...options, separator: "none" }] : [] };
}

/** @type {(text: string, columns: string, lexicon: Lexicon) => string} The first number or bullet. */
function listMarker(text, columns, { patterns }) {
  const starts = bareLines(text).map((line) => RegExp(patterns.marker).exec(line));
  const markers = starts.filter((found) => found !== null);
  if (markers.length < 2 || !most(starts) || columns === FIRST_ONLY) return "";
  const labels = markers.map((marker) => marker[1]).filter(Boolean);
  // In “1. Person” and “2. Person” the number is all that tells the cards apart.
  const heads = new Set(markers.map((each) => each.input.slice(each[0].length).split(/[\t,;]/)[0]));
  const areCards =
    labels.length > 1 && (!countsUp(labels) || (heads.size === 1 && !heads.has("x")));
  // Before a tab, the numbers are a column, which chosen columns count like any other.
  return areCards || (columns && markers[0][0].endsWith("\t")) ? "" : markers[0][0].trimStart();
}
