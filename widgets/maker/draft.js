// Between the work as it was typed and the game that it stands for, in both directions.
import { nameAndSource, namedCell, readFace } from "../ports/faces.js";
import { ALL, cleaned, oneLine } from "../ports/lists/model.js";
import { evened, readText } from "../ports/lists/reading.js";
import { makePack } from "../ports/pack.js";

/** @type {Draft} */
export const BLANK = {
  text: "",
  options: {},
  title: "",
  tiles: [],
  ordinary: false,
  rules: {},
  choices: {},
  lostPhotos: 0,
};
/** @param {string} text */
const tidy = (text) => oneLine(cleaned(text));

/** @param {Draft} draft */
export const hasCards = ({ text, tiles }) => Boolean(text.trim() || tiles.length);

/** Rules with no cards are for the ordinary pack. @param {Draft} draft */
const isOrdinary = (draft) =>
  !hasCards(draft) && (draft.ordinary || Object.keys(draft.rules).length > 0);

/** @param {Draft} draft */
export const isBlank = (draft) => !hasCards(draft) && !isOrdinary(draft) && !draft.title;

/**
 * Her title outlasts its list, unless the next list brings a new one.
 * @type {(draft: Draft, made: Made, text: string, data: MakerData) => string}
 */
export function titleAfter({ title }, { reading }, text, { lexicon }) {
  const brought = readText(text, {}, lexicon).title;
  return brought && brought !== reading.title ? "" : title;
}

/** @type {(tile: Tile, data: MakerData) => string} An icon that every language can name needs no name. */
function cellOf({ source, name }, { icons, namedIcons }) {
  const isKnown = name === icons[source]?.name && namedIcons.includes(icons[source].label);
  return isKnown ? source : namedCell(cleaned(name), source);
}

/** @type {(draft: Draft, own: boolean, data: MakerData) => Partial<Settings>} Without what is blank or unused. */
function rulesOf({ rules, tiles }, own, data) {
  const odd = tiles.find((tile) => tile.use === "odd");
  const face = odd ? cellOf(odd, data) : tidy(rules.odd_card_face ?? "");
  const lines = rules.house_rules?.map(tidy).filter(Boolean);
  const tidied = {
    ...rules,
    based_on: rules.based_on ?? data.firstPreset,
    name: tidy(rules.name ?? ""),
    odd_card_name: tidy(rules.odd_card_name ?? ""),
    house_rules: lines?.length ? lines : "",
    odd_card_face: own ? face : "",
    card_languages: own ? rules.card_languages : "",
  };
  /** @param {string} key */
  const isUsed = (key) => !(own && data.switches[key]?.standardOnly);
  return Object.fromEntries(Object.entries(tidied).filter(([key, value]) => value && isUsed(key)));
}

/** @type {(tile: Tile, data: MakerData) => string[]} */
function rowOf(tile, data) {
  const cell = cellOf(tile, data);
  return [cell, (tile.use === "word" && (tidy(tile.word) || tidy(tile.name))) || cell];
}

/** @type {(draft: Draft, data: MakerData) => Made} */
export function make(draft, data) {
  const reading = readText(cleaned(draft.text), draft.options, data.lexicon);
  const own = !isOrdinary(draft);
  const typed = reading.matches.map((match) => match.cards);
  const listed = new Set(typed.flat().map((cell) => nameAndSource(cell)[1]));
  const paired = draft.tiles.filter((tile) => tile.use !== "odd" && !listed.has(tile.source));
  const rows = [...typed, ...paired.map((tile) => rowOf(tile, data))];
  const photos = draft.tiles.filter((tile) => tile.image);
  const game = {
    version: 1,
    title: own ? tidy(draft.title) || reading.title : "",
    rules: rulesOf(draft, own, data),
    cards: rows.map((row) => (row.length === 2 && row[0] === row[1] ? row.slice(1) : row)),
    pictures: Object.fromEntries(photos.map(({ source, image = "" }) => [source, image])),
  };
  const lines = reading.matches.map((match) => match.line);
  const pack = makePack(game, data, own, lines);
  // The list alone may be short, since pictures are pairs too.
  const unread = reading.faults.filter((fault) => fault.name !== "too-few-pairs");
  const isSize = (/** @type {Remark} */ { name }) => /^too-(few|many)-pairs$/.test(name);
  const faults = [...unread, ...pack.faults.filter((fault) => !unread.length || !isSize(fault))];
  return { reading, listed, game, pack, faults };
}

/** @type {(draft: Draft, made: Made) => SavedGame} With all that she needs in order to go on. */
export function fileOf({ text, options, choices }, { game, pack, faults }) {
  if (!faults.length) return { ...game, choices };
  const list = cleaned(text);
  const typed = list.split("\n");
  const lines = Object.fromEntries(
    faults.flatMap(({ line }) => (line ? [[line, typed[line - 1] ?? ""]] : [])),
  );
  return { ...game, choices, unfinished: pack.own ? { lines, ...options, list } : { lines } };
}

/** @param {string} cell */
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;

/**
 * The plainest way of typing these rows that reads back as they are.
 * @type {(rows: string[][], lexicon: Lexicon) => Pick<Draft, "text" | "options">}
 */
function asList(rows, lexicon) {
  const wanted = JSON.stringify(rows.map(evened));
  const isSingle = rows.every((row) => row.length === 1);
  /** @type {(mark: string, written?: (cell: string) => string) => string} */
  const joined = (mark, written = String) =>
    rows.map((row) => `${(isSingle ? row : evened(row)).map(written).join(mark)}\n`).join("");
  const plain = [{}, { header: false }, { header: false, separator: "none" }];
  for (const options of plain) {
    for (const text of [joined(" - "), joined(", "), joined("\t")]) {
      const { matches } = readText(text, options, lexicon);
      if (JSON.stringify(matches.map((match) => match.cards)) === wanted) return { text, options };
    }
  }
  const text = rows.map((row) => `${evened(row).map(quoted).join(", ")}\n`).join("");
  return { text, options: { header: false, separator: ",", columns: [ALL] } };
}

/** @type {(game: SavedGame, data: MakerData) => Omit<Draft, "choices">} */
export function draftOf({ title, rules, cards, pictures, unfinished }, data) {
  const { lines: _, list: text, ...options } = unfinished ?? {};
  const own = cards.length > 0 || text !== undefined;
  /** Nothing for words, or for a picture that an unfinished game lacks. @param {string} cell */
  const sourceOf = (cell) =>
    "kind" in readFace(cell, pictures, data) ? nameAndSource(cell)[1] : "";
  /** @type {(cell: string, use: string, word?: string) => Tile} */
  function tile(cell, use, word = "") {
    const { label, look, image } = /** @type {Face} */ (readFace(cell, pictures, data));
    const source = image ? sourceOf(cell) : look;
    const name = cell === source && !image ? data.icons[source].name : label;
    return { source, image, name, use, word };
  }
  const sources = cards.map((row) => row.map(sourceOf));
  /** @param {string[]} row */
  function isTile([first, second = first, ...more]) {
    const source = sourceOf(first);
    const isAlone = () => sources.filter((row) => row.includes(source)).length === 1;
    const isWord = !sourceOf(second) && second === oneLine(second);
    return source && !more.length && (second === first || isWord) && isAlone();
  }

  const listed = cards.filter((row) => !isTile(row));
  const tiles = cards
    .filter(isTile)
    .map(([cell, word = cell]) =>
      word === cell ? tile(cell, "itself") : tile(cell, "word", word),
    );
  const photos = new Set(listed.flat().map(sourceOf));
  tiles.push(...[...photos].filter((name) => pictures[name]).map((name) => tile(name, "itself")));
  const all = { based_on: data.usualPreset, ...rules };
  const { odd_card_face: odd = "", ...others } = all;
  const isOddPicture = own && sourceOf(odd);
  if (isOddPicture) tiles.push(tile(odd, "odd"));
  const list = text === undefined ? asList(listed, data.lexicon) : { text, options };
  return {
    ...list,
    title,
    tiles,
    ordinary: !own,
    rules: isOddPicture ? others : all,
    lostPhotos: 0,
  };
}
