// The language menu. Its links work with no script, which only adds the reader's place to them.

/**
 * What of this page's query holds in another language. A deal under a named preset does anywhere.
 * @param {boolean} sameRules
 */
function carriedQuery(sameRules) {
  if (sameRules) return location.search;
  const query = new URLSearchParams(location.search);
  query.delete("position");
  if (!query.has("rules")) for (const name of ["deal", "players"]) query.delete(name);
  return `${query}`;
}

/** @param {HTMLDetailsElement} menu */
export function offerLanguages(menu) {
  const aim = () => {
    for (const link of menu.querySelectorAll("a")) {
      link.search = carriedQuery(!link.hasAttribute("data-other-rules"));
      link.hash = location.hash;
    }
  };
  const close = () => menu.removeAttribute("open");
  for (const type of ["click", "focusin"]) {
    addEventListener(type, ({ target }) => {
      if (menu.contains(/** @type {Node} */ (target))) aim();
      else close();
    });
  }
  addEventListener("pagehide", close);
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    close();
    menu.querySelector("summary")?.focus();
  });
}
