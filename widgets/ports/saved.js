// A saved game as text. Whatever is read here is a stranger's, and is checked before it is used.
import { cleaned, oneLine, Refusal, remark } from "./lists/model.js";
import { JOKER, makePack } from "./pack.js";

const PICTURE = /^data:image\/(?:png|jpeg);base64,[A-Za-z0-9+/]+={0,2}$/;
const PAST_LIMITS = ["too-many-pairs", "card-too-long"];

/** @typedef {(value: any) => boolean} Check */

/** @param {string} name */
export const refusal = (name) => new Refusal(remark(name));

/** @type {Check} */
const isText = (value) => typeof value === "string" && value === cleaned(value);
/** @type {Check} */
const isCell = (value) => isText(value) && value !== "" && value === value.trim();
/** @type {Check} */
const isRecord = (value) => value?.constructor === Object;
/** @type {(...values: unknown[]) => Check} */
const oneOf =
  (...values) =>
  (value) =>
    values.includes(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(...cards: Card[]) => Check} */
const someOf =
  (...cards) =>
  (value) =>
    listOf(oneOf(...cards))(value) && new Set(value).size === value.length;
/** @type {(checks: Record<string, Check>) => Check} Any key may be left out. */
const shaped = (checks) => (value) =>
  isRecord(value) &&
  Object.keys(value).every((key) => Object.keys(checks).includes(key) && checks[key](value[key]));

/** @type {(data: MakerData) => Check} */
function gameShape({ presets, standard, limits, version }) {
  /** @type {Check} */
  const isName = (value) => isCell(value) && [...value].length <= limits.name;
  const rules = shaped({
    based_on: oneOf(...Object.keys(presets)),
    name: isName,
    players: oneOf(...limits.players),
    remove: (value) => value === "secret" || someOf(...Object.keys(standard))(value),
    add: someOf(JOKER),
    pair_by: oneOf("rank", "rank-and-colour"),
    turn_order: oneOf("standard", "pass-after-out", "draw-from-next"),
    direction: oneOf("clockwise", "anticlockwise"),
    first_out: oneOf("safe", "wins"),
    odd_card: oneOf("loses", "wins"),
    odd_card_name: isName,
    odd_card_article: oneOf("the", "none"),
    odd_card_face: isCell,
    house_rules: listOf(isCell),
  });
  return shaped({
    version: oneOf(version),
    title: isText,
    rules,
    cards: listOf((row) => listOf(isCell)(row) && row.length > 0),
    pictures: (value) =>
      isRecord(value) && Object.values(value).every((it) => isText(it) && PICTURE.test(it)),
  });
}

/** @type {(text: string, data: MakerData) => SavedGame} Throws a Refusal. */
export function readGame(text, data) {
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    throw refusal("damaged");
  }
  if (found?.version > data.version) throw refusal("newer");
  if (!found?.version || !gameShape(data)(found)) throw refusal("damaged");
  /** @type {SavedGame} */
  const game = { rules: {}, cards: [], pictures: {}, ...found, title: oneLine(found.title ?? "") };
  const { most_pairs } = data.lexicon;
  const isLong = game.cards.length > most_pairs || game.cards.flat().length > 2 * most_pairs;
  if (isLong || Object.keys(game.pictures).length > 2 * most_pairs + 1)
    throw refusal("past-limits");
  const [fault] = makePack(game, data).faults;
  if (fault) throw refusal(PAST_LIMITS.includes(fault.name) ? "past-limits" : "damaged");
  return game;
}

/** A line for each rule, row and picture, so that a message can point at one. @param {SavedGame} game */
export function writeGame({ version, title, rules, cards, pictures }) {
  /** @param {string[]} lines */
  const block = (lines) => (lines.length ? `\n    ${lines.join(",\n    ")}\n  ` : "");
  /** @param {object} record */
  const entries = (record) =>
    Object.entries(record).map((entry) => entry.map((part) => JSON.stringify(part)).join(": "));
  const parts = [
    `"version": ${version}`,
    `"title": ${JSON.stringify(title)}`,
    `"rules": {${block(entries(rules))}}`,
    `"cards": [${block(cards.map((row) => JSON.stringify(row)))}]`,
    `"pictures": {${block(entries(pictures))}}`,
  ];
  return `{\n  ${parts.join(",\n  ")}\n}\n`;
}
