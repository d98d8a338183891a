// "Copy link", and whether those who follow it must find their own pairs.
import { copy } from "../page/clipboard.js";
import { control, onPress } from "../page/dom.js";
import { onInput, part } from "./forms.js";
import { writeLink } from "./link.js";
import { isPlayable, tell } from "./outcome.js";

/** Where a pair's faces differ, finding it is the homework. @param {Desk} desk */
export const findsOwn = ({ work, voiceOf }) =>
  work.draft.choices.find ?? Boolean(voiceOf(work.made.pack).data.facts.two_faces);

/** @param {Desk} desk */
async function copyLink(desk) {
  const { root, work, say } = desk;
  const { game } = work.made;
  if (Object.keys(game.pictures).length) {
    tell(desk, say("maker-link-photos"));
    return control(root, "save").focus();
  }
  const address = new URL(`#${writeLink(game, findsOwn(desk))}`, location.href).href;
  const copied = await copy(address);
  const local = location.protocol === "file:" && "maker-link-local";
  tell(desk, say(local || (copied ? "maker-copied" : "maker-copy-by-hand")));
  const box = Object.assign(control(root, "link"), { value: address, hidden: false });
  if (copied) return;
  box.focus();
  box.select();
}

/** @param {Desk} desk */
export function offerLink(desk) {
  const { root, work } = desk;
  onPress(control(root, "copy"), () => isPlayable(desk) && copyLink(desk));
  onInput(control(root, "find"), ({ checked }) => work.choose({ find: checked }));
  work.watch(() => {
    part(root, "find").hidden = work.made.pack.groups.length < 2;
    control(root, "find").checked = findsOwn(desk);
  });
}
