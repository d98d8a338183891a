/**
 * Material opens its drawer with a label, which no keyboard can reach. This makes it a button.
 * @param {string} name
 */
export function offerMenu(name) {
  const label = document.querySelector('.md-header [for="__drawer"]');
  const toggle = /** @type {HTMLInputElement} */ (document.getElementById("__drawer"));
  if (!label) return;
  const button = document.createElement("button");
  button.className = "om-menu om-header-button md-icon";
  button.setAttribute("aria-label", name);
  button.append(...label.childNodes);
  label.replaceWith(button);

  const drawer = () => document.querySelector(".md-sidebar--primary");
  // A group's name only heads its pages.
  for (const group of document.querySelectorAll(".md-nav--primary > ul > li > label[tabindex]")) {
    group.removeAttribute("tabindex");
  }
  const tell = () => button.setAttribute("aria-expanded", `${toggle.checked}`);
  const close = () => toggle.checked && toggle.click();
  tell();
  toggle.addEventListener("change", tell);
  addEventListener("pageshow", close);

  button.addEventListener("click", () => {
    toggle.click();
    const first = drawer()?.querySelector("a");
    if (toggle.checked) first?.focus({ preventScroll: true });
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !toggle.checked) return;
    close();
    button.focus({ preventScroll: true });
  });
  // The open drawer covers the page, so it must not stay once the reader has gone there.
  addEventListener("focusin", ({ target }) => {
    if (target !== button && !drawer()?.contains(/** @type {Node} */ (target))) close();
  });
  addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest(".md-sidebar--primary a")) close();
  });
}
