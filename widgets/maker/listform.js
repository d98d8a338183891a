// The field "Your cards": what was typed, how it was read, and what is wrong with it.
import { all, control, h, one, onPress, setText, updateChildren } from "../page/dom.js";
import { cleaned } from "../ports/lists/model.js";
import { BLANK, draftOf, isBlank } from "./draft.js";
import { onInput, part } from "./forms.js";
import { faultInWords, inWords, placeOf, quote } from "./remarks.js";

const MOST_FAULTS = 3;
const MOST_NOTES = 4;
const MOST_COLUMNS = 10;
const TYPED = "other";
const ABOUT_COLUMNS = /^(third-column|unknown-column|skipped-)/;

/** @type {(root: ParentNode) => HTMLTextAreaElement} */
const listField = (root) => one(root, "#om-cards");

/** @type {(root: ParentNode, line?: number) => void} */
export function goToLine(root, line) {
  const input = listField(root);
  input.focus();
  if (!line) return;
  const lines = input.value.split("\n").slice(0, line);
  const end = lines.join("\n").length;
  input.setSelectionRange(end, end);
  one(root, `.om-list-marks [data-line="${line}"]`)?.scrollIntoView({ block: "nearest" });
}

/** A copy of the text lies under the field, to give it its height and mark its faulty lines. @param {Desk} desk */
function showMarks({ root, work }) {
  const { faults, reading } = work.made;
  const faulty = new Set([...faults.map((fault) => fault.line), ...(reading.unlike ?? [])]);
  const runs = [h("div")];
  for (const [at, text] of work.draft.text.split("\n").entries()) {
    if (faulty.has(at + 1)) runs.push(h("div", { "data-line": at + 1 }, `${text}\n`), h("div"));
    else runs[runs.length - 1].append(`${text}\n`);
  }
  for (const run of runs) run.normalize();
  one(root, ".om-list-marks").replaceChildren(...runs);
}

/** @param {Desk} desk */
function showFaults(desk) {
  const { root, work, say } = desk;
  const faults = work.made.faults.filter((fault) => placeOf(fault) === "list");
  faults.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const lineOf = new Map(faults.map((fault) => [faultInWords(desk, fault), fault.line]));
  const said = [...lineOf.keys()];
  const count = said.length - MOST_FAULTS;
  const shown = said.slice(0, MOST_FAULTS);
  if (count > 0) shown.push(say("maker-more-faults", { count }));
  updateChildren(one(root, ".om-list-faults"), shown, (place) => {
    const button = h("button", { type: "button" }, shown[place]);
    onPress(button, () => goToLine(root, lineOf.get(said[place])));
    return h("li", {}, button);
  });
  listField(root).setAttribute("aria-invalid", `${faults.length > 0}`);
}

/** @param {Desk} desk */
function showReading(desk) {
  const { root, work, say, data } = desk;
  const { reading, pack } = work.made;
  const { header, columns, separator } = work.draft.options;
  /** @param {string} start */
  const noted = (start) => reading.notes.find((note) => note.name.startsWith(start));
  const notes = [...reading.notes, ...pack.notes]
    .map((note) => inWords(desk, note))
    .filter(Boolean);
  setText(part(root, "notes"), desk.voiceOf(pack).inTurn(notes.slice(0, MOST_NOTES)));

  const heading = control(root, "heading");
  heading.checked = Boolean(noted("read-heading"));
  const firstRow = [...new Set(reading.matches[0]?.cards.slice(0, 2))].join(", ");
  const text = noted("read-heading")?.details.text ?? firstRow;
  setText(part(root, "heading"), say("maker-heading", { text: quote(text, data) }));
  const isOpen = header !== undefined || noted("maybe-heading") || noted("read-heading");
  /** @type {HTMLElement} */ (heading.parentElement).hidden = !isOpen || !text;

  const other = control(root, "other");
  const { first, second } = (noted("other-pair") ?? noted("other-whole"))?.details ?? {};
  const both = { first: quote(first, data), second: quote(second, data), alike: first === second };
  const isSettled = Boolean(columns?.length || separator);
  setText(other, isSettled ? say("maker-first-reading") : say("maker-other", both));
  other.hidden = !isSettled && !reading.other;
}

/** @type {(root: ParentNode) => [HTMLSelectElement, HTMLInputElement]} */
const betweenFields = (root) => [one(root, ".om-between select"), one(root, ".om-between input")];

/** @param {Desk} desk */
function showBetween({ root, work }) {
  const [menu, typed] = betweenFields(root);
  const { separator = "" } = work.draft.options;
  part(root, "between").hidden = !work.draft.text.trim();
  // What she is typing stays in its field, even while it is empty or is one of the menu's.
  const isTyping = document.activeElement === typed;
  const isListed = [...menu.options].some(({ value }) => value === separator) && !isTyping;
  menu.value = isListed ? separator : TYPED;
  if (!isTyping) typed.value = isListed ? "" : separator;
  typed.hidden = isListed;
}

/** @param {Desk} desk */
function showColumns({ root, work, data }) {
  const { notes, faults, columns } = work.made.reading;
  const chosen = work.draft.options.columns ?? [];
  const isInDoubt = [...notes, ...faults].some(({ name }) => ABOUT_COLUMNS.test(name));
  const group = part(root, "columns");
  group.hidden = columns.length < 3 || !(isInDoubt || chosen.length);
  const shown = columns.slice(0, MOST_COLUMNS);
  const keys = shown.map(({ name, label }) => `${name} ${label}`);
  updateChildren(one(group, "div"), keys, (at) => {
    const box = h("input", { type: "checkbox", value: shown[at].name });
    return h("label", {}, box, h("span", {}, quote(shown[at].label, data)));
  });
  const skipped = notes.map(({ details }) => `${details.column}`);
  const isRead = !faults.some(({ name }) => ABOUT_COLUMNS.test(name));
  for (const box of /** @type {HTMLInputElement[]} */ (all(group, "input"))) {
    const isChosen = chosen.includes(box.value) || chosen[0] === "all";
    box.checked = chosen.length ? isChosen : isRead && !skipped.includes(box.value);
  }
}

/** @type {(desk: Desk, name: string) => void} The rules stay, but not her cards' languages. */
export function startFrom({ work, data }, name) {
  const { card_languages: _, ...rules } = work.draft.rules;
  const example = data.examples[name] ?? { title: "", cards: [] };
  const draft = draftOf({ version: data.version, rules: {}, pictures: {}, ...example }, data);
  work.replace({ ...draft, rules }, Object.keys(rules).length > 0, true);
}

/** @type {(input: HTMLTextAreaElement, work: Desk["work"]) => void} */
function followTyping(input, work) {
  let replacesAll = false;
  let isBusy = false;
  function read() {
    const text = cleaned(input.value);
    if (text === work.draft.text) return;
    const wasList = work.draft.text.trim().includes("\n");
    if (!replacesAll && text.trim()) work.edit({ text });
    else if (wasList) work.relist(text, true);
    else work.edit({ text, options: {} });
    replacesAll = false;
  }

  input.addEventListener("beforeinput", () => {
    replacesAll = input.selectionEnd - input.selectionStart >= input.value.trim().length;
  });
  // An on-screen keyboard or dictation can put in a whole list with an event for each line.
  input.addEventListener("input", () => {
    if (isBusy) return;
    isBusy = true;
    read();
    requestAnimationFrame(() => {
      isBusy = false;
      read();
    });
  });
  // On a slow network, she may have pasted before this script came.
  if (isBlank(work.draft)) read();
}

/** @param {Desk} desk */
export function offerList(desk) {
  const { root, work, say } = desk;
  const input = listField(root);
  const [clear, undo] = [control(root, "clear"), control(root, "undo")];
  input.placeholder = say("maker-sample").replace(/\s*;\s*/g, "\n");

  followTyping(input, work);
  /** @param {ListOptions} options */
  const settle = (options) =>
    work.edit({ options: { header: work.draft.options.header, ...options } });
  onInput(control(root, "heading"), ({ checked }) =>
    settle({ ...work.draft.options, header: checked }),
  );
  onPress(control(root, "other"), () => {
    const { columns, separator } = work.draft.options;
    settle(columns?.length || separator ? {} : (work.made.reading.other ?? {}));
  });
  const [menu, typed] = betweenFields(root);
  menu.addEventListener("change", () => {
    if (menu.value === TYPED) {
      typed.hidden = false;
      typed.focus();
    } else {
      typed.blur();
      settle({ separator: menu.value });
    }
  });
  onInput(typed, ({ value }) => settle({ separator: cleaned(value) }));
  onInput(part(root, "columns"), () => {
    const ticked = /** @type {HTMLInputElement[]} */ (all(part(root, "columns"), ":checked"));
    settle({ ...work.draft.options, columns: ticked.map((box) => box.value) });
  });
  for (const button of all(root, '[data-control="example"]')) {
    onPress(button, () => startFrom(desk, button.getAttribute("value") ?? ""));
  }
  onPress(clear, () => {
    // Her printer and her class are the same for the next list.
    const { find: _, ...choices } = work.draft.choices;
    work.replace({ ...BLANK, choices }, false);
    setText(part(root, "opened"), say("maker-cleared"));
    undo.focus();
  });
  onPress(undo, () => {
    work.undo();
    if (undo.hidden) input.focus();
  });

  work.watch(() => {
    if (input.value !== work.draft.text) input.value = work.draft.text;
    clear.hidden = isBlank(work.draft);
    undo.hidden = !work.earlier.length;
    setText(part(root, "opened"), "");
    for (const show of [showMarks, showFaults, showReading, showBetween, showColumns]) show(desk);
  });
}
