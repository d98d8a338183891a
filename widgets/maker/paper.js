// Gives the browser's own Print something that is never on the screen.
import { all, one } from "../page/dom.js";
import { printAlone } from "../sheet/printing.js";

/** @param {HTMLElement} paper Has the class `om-paper`. */
export async function printPaper(paper) {
  one(document, ".om-paper")?.remove();
  document.body.append(paper);
  const photos = /** @type {HTMLImageElement[]} */ (all(paper, "img"));
  // Safari asks before a Print that does not come straight from a tap, so wait only if need be.
  if (photos.some((photo) => !photo.complete)) {
    await Promise.allSettled(photos.map((photo) => photo.decode()));
  }
  printAlone(paper);
}
