// The rules, as plain questions. The draft holds only the answers that were given.
import { all, h, one, onPress, setText } from "../page/dom.js";
import { cardNoun } from "../ports/facts.js";
import { isRed, isTooLow, JOKER } from "../ports/pack.js";
import { hasCards } from "./draft.js";
import { field, fill, onInput, part } from "./forms.js";
import { startFrom } from "./listform.js";
import { inWords, placeOf } from "./remarks.js";

const SUITS = /** @type {Record<string, string>} */ ({ S: "♠", H: "♥", C: "♣", D: "♦" });
/** @type {Record<string, string>} */
const INDICES = {
  A: "print-index-ace",
  J: "print-index-jack",
  Q: "print-index-queen",
  K: "print-index-king",
};

/** @type {(input: HTMLInputElement, desk: Desk) => Partial<Settings>} What an answer means. */
function meaningOf({ name, value, checked }, { work, data }) {
  const usual = data.presets[work.made.pack.settings.based_on].remove;
  switch (name) {
    case "joker":
      return { add: value === "yes" ? [JOKER] : [] };
    case "take_out":
      return { remove: value === "secret" ? value : usual === "secret" ? [] : usual };
    case "proper":
      return { odd_card_article: checked ? "none" : "the" };
    case "house_rules":
      return { house_rules: value.split("\n") };
    default:
      return { [name]: data.switches[name]?.kind === "number" ? Number(value) : value };
  }
}

/** What she has written stays, and the switches become the preset's. @type {(desk: Desk, based_on: string) => void} */
function startFromPreset(desk, based_on) {
  const { work, data } = desk;
  const { name, odd_card_name, odd_card_face, house_rules, card_languages } = work.draft.rules;
  const rules = { based_on, name, odd_card_name, odd_card_face, house_rules, card_languages };
  const hasPictures = data.picturePresets.includes(based_on);
  work.replace({ rules, ordinary: !hasCards(work.draft) }, true);
  if (hasPictures && !hasCards(work.draft)) startFrom(desk, "pictures");
}

/** @type {(desk: Desk, change: Partial<Settings>) => void} */
function change({ work }, answers) {
  // Her answers are changes to this preset, and another language starts from another.
  const { based_on } = work.made.pack.settings;
  work.edit({ rules: { based_on, ...work.draft.rules, ...answers } });
}

/** @type {(desk: Desk, card: Card) => HTMLElement} */
function takeOutButton(desk, card) {
  const { work, data } = desk;
  const name = desk.voiceOf(work.made.pack).text(cardNoun(card, work.made.pack, data), "bare");
  const about = { type: "button", "data-take": card, "data-red": isRed(card) };
  const rank = card.slice(0, -1);
  const index = rank in INDICES ? desk.say(INDICES[rank]) : rank;
  const corner = h("span", { "aria-hidden": "true" }, `${index}${SUITS[card.slice(-1)]}\ufe0e`);
  const button = h("button", about, corner, h("span", { class: "om-hidden" }, name));
  onPress(button, () => {
    const out = work.made.pack.settings.remove;
    const remove = Object.keys(data.standard).filter((it) => out.includes(it) !== (it === card));
    change(desk, { remove });
  });
  return button;
}

/** @type {(desk: Desk, form: HTMLElement) => void} */
function show(desk, form) {
  const { draft, made } = desk.work;
  const [{ settings }, own] = [made.pack, hasCards(draft)];
  const { name = "", odd_card_name = "", odd_card_face = "", house_rules = [] } = draft.rules;
  const isSecret = settings.remove === "secret";
  fill(form, {
    ...settings,
    ...{ name, odd_card_name, odd_card_face, house_rules: house_rules.join("\n") },
    joker: settings.add.length ? "yes" : "no",
    take_out: isSecret ? "secret" : "chosen",
    proper: settings.odd_card_article === "none",
  });
  field(form, "name").placeholder = desk.say(`game-${settings.based_on}`);
  field(form, "odd_card_name").placeholder = desk.say(`odd-name-${settings.based_on}`);
  one(form, '[data-pack="ordinary"]').hidden = own;
  one(form, '[data-pack="own"]').hidden = !own;
  const hasOddPicture = draft.tiles.some((tile) => tile.use === "odd");
  /** @type {HTMLElement} */ (field(form, "odd_card_face").parentElement).hidden = hasOddPicture;
  one(form, ".om-taken").hidden = isSecret;
  for (const button of all(form, "[data-take]")) {
    const card = button.dataset.take ?? "";
    button.hidden = isTooLow(card, settings);
    button.setAttribute("aria-pressed", `${settings.remove.includes(card)}`);
  }
  for (const line of all(form, "[data-fault]")) {
    const fault = made.faults.find((each) => placeOf(each) === line.dataset.fault);
    setText(line, fault ? inWords(desk, fault) : "");
  }
}

/** @param {Desk} desk */
export function offerRules(desk) {
  const form = /** @type {HTMLDetailsElement} */ (part(desk.root, "rules"));
  const buttons = Object.keys(desk.data.standard).map((card) => takeOutButton(desk, card));
  one(form, ".om-taken").append(...buttons);
  onInput(form, (input) => {
    if (input.name === "based_on") startFromPreset(desk, input.value);
    else change(desk, meaningOf(input, desk));
  });
  desk.work.watch(() => form.open && show(desk, form));
  form.addEventListener("toggle", () => show(desk, form));
}
