// Material's search has no name for a screen reader, and on a phone a result can land far off.
import { reveal } from "../page/anchors.js";

// On a phone it holds the page still, and zoomed out, until its overlay has shrunk.
const CLOSING_MS = 800;

/** @param {Element} dialog */
export function mendSearch(dialog) {
  dialog.setAttribute("aria-label", dialog.querySelector("input")?.placeholder ?? "");
  dialog.addEventListener("click", ({ target }) => {
    const link = /** @type {Element} */ (target).closest("a");
    if (link?.pathname === location.pathname) setTimeout(reveal, CLOSING_MS, link.hash);
  });
}
