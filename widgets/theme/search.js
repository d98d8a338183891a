// Material's search has no name for a screen reader, and on a phone a result can land far off.
import { reveal } from "../page/anchors.js";

// On a phone it holds the page still, and zoomed out, until its overlay has shrunk.
const CLOSING_MS = 800;

/** It does so by pinning the page to the top, which is where Back would then lead. */
function letThePageGo() {
  const { body } = document;
  if (!body.hasAttribute("data-md-scrolllock")) return;
  const place = -Number.parseInt(body.style.top, 10);
  body.removeAttribute("data-md-scrolllock");
  body.style.top = "";
  scrollTo(0, place);
}

/** @param {Element} dialog */
export function mendSearch(dialog) {
  dialog.setAttribute("aria-label", dialog.querySelector("input")?.placeholder ?? "");
  dialog.addEventListener("click", ({ target }) => {
    const link = /** @type {Element} */ (target).closest("a");
    if (!link) return;
    letThePageGo();
    setTimeout(() => location.hash === link.hash && reveal(link.hash), CLOSING_MS);
  });
}
