// "Save", and the warning that only a file can hold all of her photos.
import { all, one, onPress, setText } from "../page/dom.js";
import { writeGame } from "../ports/saved.js";
import { download, titleOf } from "./download.js";
import { fileOf, isBlank } from "./draft.js";
import { part } from "./forms.js";
import { tell } from "./outcome.js";

/** @param {Desk} desk */
function save(desk) {
  const { work, say } = desk;
  const { draft, made } = work;
  if (isBlank(draft)) return tell(desk, say("maker-nothing-to-save"));
  const file = new Blob([writeGame(fileOf(draft, made))], { type: "application/json" });
  download(file, titleOf(desk, made.pack), "json");
  work.saved();
  tell(desk, say(made.faults.length ? "maker-saved-unfinished" : "maker-saved"));
}

/** @param {Desk} desk */
function warnOfPhotos({ root, work, say }) {
  const notice = part(root, "unkept");
  const { lostPhotos: count } = work.draft;
  const lost = count ? say("maker-photos-lost", { count }) : "";
  const warning = work.isAtRisk ? say("maker-photos-unkept") : lost;
  const isNews = notice.hidden && warning;
  notice.hidden = !warning;
  one(notice, "button").hidden = !work.isAtRisk;
  setText(one(notice, "span"), warning);
  if (isNews) notice.scrollIntoView({ block: "center" });
}

/** @param {Desk} desk */
export function offerSaving(desk) {
  for (const button of all(desk.root, '[data-control="save"]')) onPress(button, () => save(desk));
  desk.work.onKept = () => warnOfPhotos(desk);
  warnOfPhotos(desk);
}
