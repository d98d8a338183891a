// What she takes away: the cards as a PDF, a link, a file and the sheet.
import { copy } from "../page/clipboard.js";
import { control, enable, h, one, onPress, setText } from "../page/dom.js";
import { keep, kept } from "../page/keeping.js";
import { usualPaper } from "../page/paper.js";
import { writeGame } from "../ports/saved.js";
import { field, fill, onInput, part } from "./forms.js";
import { writeLink } from "./link.js";
import { goToLine } from "./listform.js";
import { cardsPdf } from "./pdf/cards.js";
import { faultInWords, placeOf } from "./remarks.js";
import { printSheet } from "./sheet.js";

const KEEP_FILE_MS = 120_000;

/** @type {(desk: Desk, text: string) => void} */
export function tell({ root }, text) {
  setText(part(root, "outcome"), text);
  control(root, "link").hidden = true;
  if (text) part(root, "outcome").scrollIntoView({ block: "nearest" });
}

/** If anything is wrong, says what, and goes to it. @param {Desk} desk */
function isReady(desk) {
  const { root, work, say } = desk;
  const [fault] = work.made.faults;
  if (!fault) return true;
  tell(desk, say("maker-not-ready", { fault: faultInWords(desk, fault) }));
  const place = one(root, `[data-fault="${placeOf(fault)}"]`);
  if (place) {
    /** @type {HTMLDetailsElement} */ (part(root, "rules")).open = true;
    place.scrollIntoView({ block: "center" });
  } else goToLine(root, fault.line);
  return false;
}

/** @param {Desk} desk */
export function isPlayable(desk) {
  if (!isReady(desk)) return false;
  const limit = desk.data.limits.pairsToPlay;
  const fits = desk.work.made.pack.cardCount <= 2 * limit + 1;
  if (!fits) tell(desk, desk.say("maker-too-many-to-play", { limit }));
  return fits;
}

/** @type {(desk: Desk, pack: Pack) => string} */
export const titleOf = (desk, pack) =>
  pack.title || desk.voiceOf(pack).text(desk.voiceOf(pack).data.facts.game ?? "");

/** @type {(blob: Blob, title: string, ending: string) => void} */
function download(blob, title, ending) {
  const href = URL.createObjectURL(blob);
  const stem = title.replace(/[<>:"/\\|?*\p{Cf}]/gu, "").slice(0, 60);
  h("a", { href, download: `${stem.trim() || "oldmaid"}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** @type {(desk: Desk, signal: AbortSignal) => Promise<void>} */
async function downloadCards(desk, signal) {
  const { root, work, say } = desk;
  const { pack } = work.made;
  const bar = /** @type {HTMLProgressElement} */ (one(root, "progress"));
  const answers = /** @type {any} */ (new FormData(one(part(root, "printing"), "form")));
  /** @type {PrintOrder} */
  const job = {
    printData: desk.data.print,
    voice: desk.voiceOf(pack),
    faces: pack.faces,
    groups: pack.own ? pack.groups.filter((group) => group.length > 1) : [],
    title: pack.title,
    paper: answers.get("paper"),
    size: answers.get("size"),
    backs: answers.get("backs"),
    copies: Number(answers.get("copies")),
  };
  /** @type {(done: number, count: number) => void} */
  function onProgress(done, count) {
    bar.value = done / count;
    setText(part(root, "page"), say("maker-drawing", { number: Math.min(done + 1, count), count }));
  }

  try {
    download(await cardsPdf(job, onProgress, signal), titleOf(desk, pack), "pdf");
    tell(desk, say("maker-downloaded"));
  } catch {
    tell(desk, signal.aborted ? "" : say("maker-pdf-failed"));
  }
}

/** @param {Desk} desk */
function offerCards(desk) {
  const { root, work } = desk;
  const [button, stop] = [control(root, "download"), control(root, "stop")];
  const form = /** @type {HTMLFormElement} */ (one(part(root, "printing"), "form"));
  /** @type {AbortController | undefined} */
  let making;
  /** @param {AbortController} [controller] */
  function setMaking(controller) {
    making = controller;
    if (document.activeElement === stop) button.focus();
    enable(button, !making);
    stop.hidden = one(root, "progress").hidden = !making;
    one(root, "progress").removeAttribute("value");
    setText(part(root, "page"), "");
  }

  fill(form, { paper: usualPaper(), ...kept("maker-printing") });
  onInput(form, ({ name, value }) => {
    if (name === "title") work.edit({ title: value });
    else keep("maker-printing", { ...kept("maker-printing"), [name]: value });
  });
  work.watch(() => {
    fill(form, { title: work.draft.title });
    field(form, "title").placeholder = work.made.reading.title;
  });
  onPress(stop, () => making?.abort());
  onPress(button, async () => {
    if (making || !isReady(desk)) return;
    const controller = new AbortController();
    tell(desk, "");
    setMaking(controller);
    await downloadCards(desk, controller.signal);
    setMaking();
  });
}

/** @param {Desk} desk */
async function copyLink(desk) {
  const { root, work, say } = desk;
  const { game } = work.made;
  if (Object.keys(game.pictures).length) {
    tell(desk, say("maker-link-photos"));
    return control(root, "save").focus();
  }
  const address = new URL(`#${writeLink(game)}`, location.href).href;
  const copied = await copy(address);
  const local = location.protocol === "file:" && "maker-link-local";
  tell(desk, say(local || (copied ? "maker-copied" : "maker-copy-by-hand")));
  const box = Object.assign(control(root, "link"), { value: address, hidden: false });
  if (copied) return;
  box.focus();
  box.select();
}

/** @param {Desk} desk */
function save(desk) {
  const { game, pack } = desk.work.made;
  download(new Blob([writeGame(game)], { type: "application/json" }), titleOf(desk, pack), "json");
  desk.work.saved();
  tell(desk, desk.say("maker-saved"));
}

/** @param {Desk} desk */
export function offerTakingAway(desk) {
  const { root, work } = desk;
  offerCards(desk);
  onPress(control(root, "copy"), () => isPlayable(desk) && copyLink(desk));
  onPress(control(root, "save"), () => isReady(desk) && save(desk));
  onPress(control(root, "sheet"), () => isReady(desk) && printSheet(desk));
  // A link that is on show would no longer be for these cards.
  work.watch(() => tell(desk, ""));
}
