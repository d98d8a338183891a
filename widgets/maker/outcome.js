// The line under the buttons, which says what a press has done, or why it could do nothing.
import { control, one, setText } from "../page/dom.js";
import { part } from "./forms.js";
import { goToLine } from "./listform.js";
import { faultInWords, placeOf } from "./remarks.js";

/** @type {(desk: Desk, text: string) => void} */
export function tell({ root }, text) {
  setText(part(root, "outcome"), text);
  control(root, "link").hidden = true;
  if (text) part(root, "outcome").scrollIntoView({ block: "nearest" });
}

/** If anything is wrong, says what, and goes to it. @param {Desk} desk */
export function isReady(desk) {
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

/** A link that is on show would no longer be for these cards. @param {Desk} desk */
export const forgetOldOutcomes = (desk) => desk.work.watch(() => tell(desk, ""));
