// Works out what stands between a list's cells, and splits it there.
import { bareLines, splitCells } from "./cells.js";
import { ankiRows, hasSemicolonsBetweenRows, isAnki, onTheirOwnLines } from "./flashcards.js";
import { columnsOf, countOf, FIRST_ONLY, most, remark } from "./model.js";
import { listMarker, splitTyped, usualMark, withoutMarkers } from "./typed.js";

const WHOLE_LINES = "\t";
const HINT = /^"?sep=(none\b|[^\n"\p{L}\p{N}_])"?.*/iu;

/** @type {(whole: string, chosen: ListOptions) => ListTable} */
export function splitText(whole, chosen) {
  if (isAnki(whole)) return { rows: ankiRows(whole) };
  const [hint = "", named = ""] = HINT.exec(whole) ?? [];
  const separator = chosen.separator || (named.length > 2 ? WHOLE_LINES : named);
  const [text, options] = [whole.slice(hint.length), { ...chosen, separator }];
  if (separator === ";" || !hasSemicolonsBetweenRows(text)) return splitLines(text, options);
  const table = splitLines(text.replaceAll(";", "\n"), options);
  return { ...table, rows: onTheirOwnLines(table.rows, text) };
}

/** @type {(marked: string, options: ListOptions) => ListTable} */
function splitLines(marked, options) {
  const columns = columnsOf(options);
  let marker = listMarker(marked);
  // Before a tab, the numbers are a column, which chosen columns count like any other.
  if (columns === FIRST_ONLY || (columns && marker.endsWith("\t"))) marker = "";
  const text = marker ? withoutMarkers(marked) : marked;
  const [separator, rival] = options.separator ? [options.separator] : guess(text, columns);
  const { rows, other } = splitTyped(splitCells(text, separator), options);
  const notes = marker ? [remark("read-markers", undefined, { text: marker.trim() })] : [];
  if (rival) return { rows, notes, other: { ...options, separator: rival } };
  if (marker && !other && !columns && rows.every((row) => row.cells.size === 1)) {
    const asCards = marker.endsWith("\t") ? ["1", "2"] : [FIRST_ONLY];
    return { rows, notes, other: { ...options, columns: asCards } };
  }
  return { rows, notes, other };
}

/** @type {(text: string, columns: string) => string[]} The likeliest separator, and any other. */
function guess(text, columns) {
  const lines = bareLines(text);
  if (isSeparated(lines, "\t")) return ["\t"];
  const [separator, rival] = isSeparated(lines, ";") ? semicolonOrComma(lines) : [","];
  const split = lines.filter((line) => line.includes(separator));
  // A program puts no space after a separator.
  const isTight = most(split, (line) => !line.includes(`${separator} `));
  if (!split.length || (isTight && 2 * split.length >= lines.length)) return [separator, rival];
  const isTyped = usualMark(lines, !columns || columns === FIRST_ONLY);
  if (lines.slice(1).every((line) => countOf(line, separator) === 1)) {
    return [separator, isTyped ? WHOLE_LINES : rival];
  }
  const isWhole = isTyped || (columns === FIRST_ONLY && 2 * split.length <= lines.length);
  return isWhole ? [WHOLE_LINES] : [separator, rival];
}

/**
 * Punctuation has a space after it, and a decimal comma has a digit on each side.
 * @param {string[]} lines
 */
function semicolonOrComma(lines) {
  /** @param {RegExp} pattern */
  const onMostLines = (pattern) => most(lines, (line) => pattern.test(line));
  const tightSemicolons = onMostLines(/;(?! )/);
  if (onMostLines(/[^0-9],[^ ]|,[^0-9 ]/)) return tightSemicolons ? [";", ","] : [",", ";"];
  return !tightSemicolons && onMostLines(/, /) ? [";", ","] : [";"];
}

/** @type {(lines: string[], separator: string) => boolean} */
const isSeparated = (lines, separator) =>
  most(lines, (line) => {
    const [first, ...rest] = line.split(separator);
    // A tab left at the end of each line does not make a file of commas a file of tabs.
    return (rest.length && !/[,;]/.test(first)) || rest.join("").trim();
  });
