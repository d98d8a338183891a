// "Open a file": a list, a saved game, or photos.
import { control, h, setText } from "../page/dom.js";
import { cleaned, Refusal } from "../ports/lists/model.js";
import { readText } from "../ports/lists/reading.js";
import { readGame } from "../ports/saved.js";
import { draftOf } from "./draft.js";
import { onFiles, part } from "./forms.js";
import { checkedPicture } from "./photos.js";
import { addPhotos } from "./pictureform.js";
import { inWords, quote } from "./remarks.js";

const SAVED_GAME = /^\s*\{\s*("|$)/;
const NOT_TEXT = /^(?:PK(?:\p{Cc}|$)|%PDF-|\{\\rtf)|\0/u;
/** @type {Record<string, string>} By the mark that a file starts with. */
const BYTE_ORDERS = { "255,254": "utf-16le", "254,255": "utf-16be" };
// A browser takes seconds to lay out more than this in a field.
const [MOST_CHARACTERS, MOST_LINES] = [100_000, 5000];

/** @type {(desk: Desk, text: string) => Promise<void>} */
async function openGame({ work, data }, text) {
  const game = readGame(text, data);
  for (const [name, address] of Object.entries(game.pictures)) {
    game.pictures[name] = await checkedPicture(address, data.limits);
  }
  // Whether pairs must be found belongs to the cards, and the rest to her printer.
  const { find: _, ...printing } = work.draft.choices;
  work.replace({ ...draftOf(game, data), choices: { ...printing, ...game.choices } }, false);
}

/** @type {(desk: Desk, text: string) => void} */
const complain = ({ root }, text) =>
  part(root, "opened").replaceChildren(h("p", { class: "om-fault" }, text));

/** @type {(desk: Desk, whole: string, about: Args) => void} */
function openList(desk, whole, about) {
  const { root, work, data, say } = desk;
  const lines = cleaned(whole).split("\n");
  // A spreadsheet may save thousands of empty rows after the last card.
  while (lines.length && !/[^\s,;]/.test(lines[lines.length - 1])) lines.pop();
  const text = `${lines.join("\n")}\n`;
  const { faults, columns } = readText(text.slice(0, MOST_CHARACTERS), {}, data.lexicon);
  const tooMany = faults.find(({ name }) => name.startsWith("too-many-"));
  if (tooMany) return complain(desk, inWords(desk, tooMany));
  const isHuge = text.length > MOST_CHARACTERS || lines.length > MOST_LINES;
  if (isHuge) return complain(desk, say("maker-file-too-big", about));
  if (!columns.length) return complain(desk, say("maker-no-cards-in-file", about));
  work.relist(text, false);
  setText(part(root, "opened"), say("maker-opened", about));
}

/** @param {Uint8Array} bytes */
function asUnicode(bytes) {
  try {
    const name = BYTE_ORDERS[`${bytes.slice(0, 2)}`] ?? "utf-8";
    return new TextDecoder(name, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Whether it is UTF-8 that stops in the middle of a letter. @param {Uint8Array} bytes */
function isCutShort(bytes) {
  try {
    const start = new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
    // With no other accent, the last byte is more likely an older encoding's.
    return /\P{ASCII}|^$/u.test(start);
  } catch {
    return false;
  }
}

/**
 * A browser cannot tell an older encoding, so a menu shows a few cells in each.
 * @type {(desk: Desk, bytes: Uint8Array, about: Args, chosen: string) => HTMLElement}
 */
function openOlderList(desk, bytes, about, chosen) {
  /** @param {string} name */
  const readAs = (name) => new TextDecoder(name).decode(bytes);
  const options = desk.data.encodings.map((value) => {
    const cells = readAs(value).split(/[\r\n\t,;"]/);
    const sample = cells.filter((cell) => /[^ -~]/.test(cell)).slice(0, 3);
    const label = `${quote(sample.join(", "), desk.data)} (${value})`;
    return h("option", { value, selected: value === chosen }, label);
  });
  const menu = /** @type {HTMLSelectElement} */ (h("select", {}, ...options));
  menu.addEventListener("change", () => openOlderList(desk, bytes, about, menu.value).focus());
  openList(desk, readAs(chosen), about);
  const question = h("b", {}, desk.say("maker-which-encoding"));
  part(desk.root, "opened").append(h("label", { class: "om-field" }, question, menu));
  return menu;
}

/** @type {(desk: Desk, file: File) => Promise<unknown>} */
async function open(desk, file) {
  const { root, data, say } = desk;
  const about = { text: quote(file.name, data) };
  if (file.size > data.limits.gameBytes) return complain(desk, say("maker-file-too-big", about));
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const unicode = asUnicode(bytes);
    const text = unicode ?? new TextDecoder(say("language-encoding")).decode(bytes);
    if (/\.json$/i.test(file.name) || SAVED_GAME.test(text)) {
      await openGame(desk, text);
      return setText(part(root, "opened"), say("maker-opened", about));
    }
    if (NOT_TEXT.test(text)) return complain(desk, say("maker-not-text", about));
    if (file.size > data.limits.listBytes) return complain(desk, say("maker-file-too-big", about));
    if (unicode !== undefined) openList(desk, text, about);
    else if (isCutShort(bytes)) complain(desk, say("maker-no-cards-in-file", about));
    else openOlderList(desk, bytes, about, say("language-encoding"));
  } catch (error) {
    const known = error instanceof Refusal && inWords(desk, error.fault);
    complain(desk, known || say("maker-bad-file", about));
  }
}

/** @param {Desk} desk */
export function offerOpening(desk) {
  const { root } = desk;
  /** @param {File[]} files */
  function take(files) {
    const photos = files.filter((file) => file.type.startsWith("image/"));
    if (photos.length) addPhotos(desk, photos);
    else open(desk, files[0]);
  }

  onFiles(control(root, "open"), control(root, "file"), take);
  // Otherwise a file that is dropped on the page takes the page's place.
  const editor = part(root, "editor");
  editor.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  editor.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}
