// Lists as people type them: numbers or bullets in front, and a dash or an arrow between.
import { bareLines, filledRow } from "./cells.js";
import {
  ALL,
  columnsOf,
  FIRST_ONLY,
  hasLetter,
  LETTER,
  most,
  mostlyCountUp,
  textsOf,
} from "./model.js";

const MARKER =
  /^[ \t]*(?:\(?([0-9]{1,3}|[A-Za-z])[.)](?:[ \t\xa0]+|(?=[A-Za-z]{2}))|[•◦▪●○■‣·・☐\uf0b7][ \t\xa0]*|[-*–][ \t\xa0]+(?![0-9]))(?=[^\s,;])/;
const ARROW = /<?[-=–]{1,2}>|[→↔⇒⇔⟶➔➜➡]\ufe0f?/g;
const EQUALS = /[=＝]/g;
const DASH = /\s--?\s?|--?\s|[–—]/g;
const COLON = /:(?![0-9/\\])|：/g;
const MARKS = [ARROW, EQUALS, DASH, COLON];
const ICON_OR_PICTURE = /:[a-z]+-[a-z0-9-]+:|!\[[^[\]]*\]\([^()]*\)/g;
// Two letters that do not follow a digit, as those of 2xy do, or one Chinese or Japanese sign.
const WORD = new RegExp(`(?:^|[^\\p{L}\\p{N}_])${LETTER}{2}|[\\u0900-\\u0eff\\u3040-\\ud7a3]`, "u");
const DIGIT = /\p{Nd}/u;
const MOST_MARKS_TRIED = 5;
const LONGEST_LINE = 1000;

/** The first number or bullet, if most lines start with one. @param {string} text */
export function listMarker(text) {
  const lines = bareLines(text);
  const markers = lines.map((line) => MARKER.exec(line)).filter((found) => found !== null);
  if (markers.length < 2 || 2 * markers.length <= lines.length) return "";
  const labels = markers.map((marker) => marker[1]).filter(Boolean);
  const places = labels.map((label) => (DIGIT.test(label) ? Number(label) : label.charCodeAt(0)));
  // In “1. Person” and “2. Person” the number is all that tells the cards apart.
  const heads = new Set(markers.map((each) => each.input.slice(each[0].length).split(/[\t,;]/)[0]));
  const areCards = !mostlyCountUp(places) || (heads.size === 1 && !heads.has("x"));
  return places.length > 1 && areCards ? "" : markers[0][0].trimStart();
}

/** @param {string} text */
export const withoutMarkers = (text) => text.replace(new RegExp(MARKER, "gm"), "");

/** @type {(lines: string[], needsWords: boolean) => RegExp | undefined} What splits most lines. */
export function usualMark(lines, needsWords) {
  const counts = MARKS.map((mark) => lines.filter((line) => halves(line, mark, needsWords)).length);
  const count = Math.max(...counts);
  const best = MARKS[counts.indexOf(count)];
  return count && most(lines, (line) => split(line, best, needsWords)) ? best : undefined;
}

/** @type {(rows: Row[], options: ListOptions) => ListTable} Splits one column at its marks. */
export function splitTyped(rows, options) {
  const columns = columnsOf(options);
  if (columns === FIRST_ONLY || rows.some((row) => row.cells.size > 1)) return { rows };
  const lines = rows.map((row) => textsOf(row)[0]);
  const betweenWords = usualMark(lines, true);
  const mark = betweenWords ?? usualMark(lines, false);
  if (!mark) return { rows };
  const { header } = options;
  if (!betweenWords && !columns) {
    const couldSplit = mark === ARROW || mark === EQUALS || !DIGIT.test(lines[lines.length - 1]);
    return { rows, other: couldSplit ? { header, columns: ["1", "2"] } : undefined };
  }
  /** @param {string} half */
  const everyPart = (half) => (half.search(ICON_OR_PICTURE) < 0 ? half.split(mark) : [half]);
  const parted = lines.map((line, at) => {
    const parts = split(line, mark, false, Boolean(betweenWords)) ?? [line];
    return filledRow(rows[at].line, (columns === ALL ? parts.flatMap(everyPart) : parts).entries());
  });
  return { rows: parted, other: columns ? undefined : { header, columns: [FIRST_ONLY] } };
}

/**
 * People mix their marks, but a colon among dashes is more likely a title's.
 * @type {(line: string, usual: RegExp, needsWords: boolean, keepSums?: boolean) => string[] | undefined}
 */
function split(line, usual, needsWords, keepSums = false) {
  for (const mark of [usual, ARROW, EQUALS, DASH]) {
    const found = halves(line, mark, true);
    if (found) return found;
  }
  const isSum = (usual === DASH || usual === COLON) && !hasLetter(line);
  return needsWords || (keepSums && isSum) ? undefined : halves(line, usual, false);
}

/** @type {(line: string, mark: RegExp, needsWords: boolean) => string[] | undefined} */
function halves(line, mark, needsWords) {
  if (line.length > LONGEST_LINE || line.search(mark) < 0) return undefined;
  const masked = line.replace(ICON_OR_PICTURE, (found) => "x".repeat(found.length));
  for (const found of [...masked.matchAll(mark)].slice(0, MOST_MARKS_TRIED)) {
    const [start, end] = [found.index, found.index + found[0].length];
    const sides = [masked.slice(0, start).trim(), masked.slice(end).trim()];
    if (sides.every(Boolean) && (!needsWords || areWords(sides))) {
      return [line.slice(0, start), line.slice(end)];
    }
  }
  return undefined;
}

/** Words on both sides, or words alone on one, as in `seven - 7`. @param {string[]} sides */
function areWords(sides) {
  const worded = sides.filter((side) => WORD.test(side));
  return worded.length === 2 || worded.some((side) => !DIGIT.test(side));
}
