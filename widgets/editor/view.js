import { anchored, focusOnArrival, onAddress } from "../page/anchors.js";
import { isAsked } from "../page/asked.js";
import { all, one } from "../page/dom.js";

const sharesPosition = () => new URLSearchParams(location.search).has("position");

/**
 * On a page that is split into `.om-view`s, shows the one that the address means: a `#name` says
 * which, and without one `?position=` means the editor's.
 * @param {HTMLElement} editor
 */
export function followAddress(editor) {
  const own = editor.closest(".om-view");
  const views = own ? all(document, ".om-view") : [];

  /** @param {boolean} moved Whether the reader has just come here, as opposed to loading the page. */
  function show(moved) {
    const target = anchored(location.hash) ?? (sharesPosition() ? editor : null);
    const wanted = views.find((view) => view.contains(target)) ?? views[0];
    if (!wanted?.classList.contains("om-away")) return;
    for (const view of views) view.classList.toggle("om-away", view !== wanted);
    if (isAsked("view")) return; // In a frame, this would scroll the page round it.
    (one(wanted, ".om-paged") ?? wanted).scrollIntoView();
    const heading = all(wanted, "h2").find((each) => !each.closest(".om-away"));
    heading?.setAttribute("tabindex", "-1");
    if (moved && heading) focusOnArrival(heading);
  }
  onAddress(() => show(true));
  show(false);
}
