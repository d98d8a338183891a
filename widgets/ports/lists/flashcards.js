// What flash-card programs export: Anki's notes, and whole sets on one line.
import { bareLines, filledRow, splitCells } from "./cells.js";
import { countOf, oneLine, stripped } from "./model.js";

const SETTING = /^#(separator|html|columns|tags|deck|notetype|guid|if matches)( column)?:(.*)\n/;
const SEPARATORS = Object.entries({
  comma: ",",
  semicolon: ";",
  pipe: "|",
  colon: ":",
  space: " ",
});
const LINE_BREAK = /<(?:br|\/?div|\/?p|\/?li)\b[^<>]*>/gi;
const PICTURE = /<img\b[^<>]*?\bsrc=["']([^"'<>]+)/i;

/** @param {string} text */
export const isAnki = (text) => SETTING.test(text);

/** @type {(text: string) => Row[]} The notes' own fields, without the columns that # lines name. */
export function ankiRows(text) {
  const [settings, skipped] = [new Map(), new Set()];
  let [body, above] = [text, ""];
  for (let setting = SETTING.exec(body); setting; setting = SETTING.exec(body)) {
    const [line, name, isColumn, value] = setting;
    if (isColumn) skipped.add(value.trim());
    else settings.set(name, value.trim().toLowerCase());
    [body, above] = [body.slice(line.length), `${above}\n`];
  }
  const [, separator = "\t"] =
    SEPARATORS.find((it) => it.includes(settings.get("separator"))) ?? [];
  const read = settings.get("html") === "true" ? shown : silent;
  /** @param {Row} row */
  function fields({ line, cells }) {
    const kept = [...cells].filter(([at]) => !skipped.has(`${at + 1}`));
    return filledRow(line, new Map(kept.map(([at, cell]) => [at, read(cell)])));
  }
  const rows = splitCells(above + body, separator).map(fields);
  return rows.filter((row) => row.cells.size);
}

/** @param {string} cell */
const silent = (cell) => cell.replace(/\[sound:[^[\]]*\]/g, "");

/** Only the entity itself reaches the parser, so no tag can. @param {string} text */
const unescaped = (text) =>
  text.replace(
    /&#?\w+;?/g,
    (entity) => new DOMParser().parseFromString(`<p>${entity}`, "text/html").body.textContent ?? "",
  );

/** The field's text, or else its picture's file name. @param {string} cell */
function shown(cell) {
  const broken = silent(cell).replace(LINE_BREAK, "\n");
  const lines = unescaped(broken.replace(/<\/?[A-Za-z][^<>]*>/g, "")).split("\n");
  return lines.map(oneLine).filter(Boolean).join("\n") || unescaped(PICTURE.exec(cell)?.[1] ?? "");
}

/** All the cards are on one line, perhaps under a title. @param {string} text */
export function hasSemicolonsBetweenRows(text) {
  const lines = bareLines(text);
  if (lines.length === 2 && !lines[0].includes(";")) lines.shift();
  return lines.length === 1 && countOf(stripped(lines[0], " ;"), ";") > 1;
}

/** @type {(rows: Row[], text: string) => Row[]} For rows that were cut at semicolons. */
export function onTheirOwnLines(rows, text) {
  const lines = [1];
  for (const [end] of text.matchAll(/[;\n]/g))
    lines.push(lines[lines.length - 1] + +(end === "\n"));
  return rows.map((row) => ({ ...row, line: lines[row.line - 1] }));
}
