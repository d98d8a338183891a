// Material keeps the reader's choice among an author's palettes in storage. Here the tab keeps it.
import { all } from "../page/dom.js";
import { leaveNote, tabNote } from "../page/tab.js";

export function rememberPalette() {
  all(document, 'input[name="__palette"]').forEach((choice, index) => {
    if (index === tabNote().palette) choice.click();
    choice.addEventListener("click", () => leaveNote({ palette: index }));
  });
}
