// A saved game as text. Whatever is read here is a stranger's, and is checked before it is used.
import { cleaned, oneLine, Refusal, remark } from "./lists/model.js";
import { makePack, NO_LANGUAGE } from "./pack.js";

const PICTURE = /^data:image\/(?:png|jpeg);base64,[A-Za-z0-9+/]+={0,2}$/;
const PAST_LIMITS = ["too-many-pairs", "card-too-long"];
const UNFINISHED_LEEWAY = 10;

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
/** @type {(...cards: unknown[]) => Check} */
const someOf =
  (...cards) =>
  (value) =>
    listOf(oneOf(...cards))(value) && new Set(value).size === value.length;
/** @type {(checks: Record<string, Check>) => Check} Any key may be left out. */
const shaped = (checks) => (value) =>
  isRecord(value) &&
  Object.keys(value).every((key) => Object.keys(checks).includes(key) && checks[key](value[key]));

/** @type {(rule: Switch, limits: MakerData["limits"]) => Check} */
function allowedBy({ kind, allowed }, limits) {
  if (kind === "name") return (value) => isCell(value) && [...value].length <= limits.name;
  if (kind === "lines") return listOf(isCell);
  return kind === "cards" ? someOf(...allowed) : oneOf(...allowed);
}

/** @type {(data: MakerData) => Check} */
function gameShape({ presets, switches, limits, version, choices, cardLanguages }) {
  const checks = Object.entries(switches).map(([key, rule]) => [key, allowedBy(rule, limits)]);
  const isOffered = oneOf(NO_LANGUAGE, ...Object.keys(cardLanguages));
  const rules = shaped({
    ...Object.fromEntries(checks),
    remove: (value) => value === "secret" || allowedBy(switches.remove, limits)(value),
    card_languages: (value) => listOf(isOffered)(value) && value.length < 3,
    based_on: oneOf(...Object.keys(presets)),
    odd_card_face: isCell,
  });
  return shaped({
    version: oneOf(1, version),
    choices: shaped(
      Object.fromEntries(Object.entries(choices).map(([key, all]) => [key, oneOf(...all)])),
    ),
    unfinished: shaped({
      lines: (value) => isRecord(value) && Object.values(value).every(isText),
      list: (value) => isText(value) && value.length <= limits.listBytes,
      header: oneOf(true, false),
      separator: isText,
      columns: listOf(isCell),
    }),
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
  // Too many pairs may be just what is left to put right.
  const most_pairs = data.lexicon.most_pairs * (game.unfinished ? UNFINISHED_LEEWAY : 1);
  const isLong = game.cards.length > most_pairs || game.cards.flat().length > 2 * most_pairs;
  if (isLong || Object.keys(game.pictures).length > 2 * most_pairs + 1)
    throw refusal("past-limits");
  const [fault] = game.unfinished ? [] : makePack(game, data).faults;
  if (fault) throw refusal(PAST_LIMITS.includes(fault.name) ? "past-limits" : "damaged");
  return game;
}

/** A line for each rule, row and picture, so that a message can point at one. @param {SavedGame} game */
export function writeGame({ title, rules, cards, pictures, choices = {}, unfinished }) {
  const hasChoices = Object.keys(choices).length > 0;
  /** @param {string[]} lines */
  const block = (lines) => (lines.length ? `\n    ${lines.join(",\n    ")}\n  ` : "");
  /** @param {object} record */
  const entries = (record) =>
    Object.entries(record)
      .filter(([, value]) => value !== undefined)
      .map((entry) => entry.map((part) => JSON.stringify(part)).join(": "));
  const parts = [
    // The lowest that will do, so that older makers open all that they can.
    `"version": ${hasChoices || unfinished ? 2 : 1}`,
    `"title": ${JSON.stringify(title)}`,
    `"rules": {${block(entries(rules))}}`,
    `"cards": [${block(cards.map((row) => JSON.stringify(row)))}]`,
    ...(hasChoices ? [`"choices": {${block(entries(choices))}}`] : []),
    ...(unfinished ? [`"unfinished": {${block(entries(unfinished))}}`] : []),
    `"pictures": {${block(entries(pictures))}}`,
  ];
  return `{\n  ${parts.join(",\n  ")}\n}\n`;
}
