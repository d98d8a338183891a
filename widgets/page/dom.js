/**
 * Makes an element. Strings become text, never markup.
 * @param {string} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {(Node | string)[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : `${value}`);
    }
  }
  element.append(...children);
  return element;
}

/** @type {<T extends HTMLElement = HTMLElement>(root: ParentNode, selector: string) => T[]} */
export const all = (root, selector) =>
  /** @type {never[]} */ ([...root.querySelectorAll(selector)]);

/** @type {<T extends HTMLElement = HTMLElement>(root: ParentNode, selector: string) => T} */
export const one = (root, selector) => /** @type {never} */ (root.querySelector(selector));

/** @type {(root: ParentNode, name: string) => HTMLInputElement} */
export const control = (root, name) => one(root, `[data-control="${name}"]`);

/**
 * Ignores the second half of a double click, which may land on something new.
 * @type {(element: HTMLElement | null, action: () => void) => void}
 */
export const onPress = (element, action) =>
  element?.addEventListener("click", (event) => event.detail > 1 || action());

/**
 * Unlike `disabled`, this never drops the keyboard's focus.
 * @type {(button: HTMLElement, enabled: boolean) => void}
 */
export const enable = (button, enabled) => button.setAttribute("aria-disabled", `${!enabled}`);

/** @type {(element: Node, text: string) => void} Words that are already there are not read out again. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Gives `parent` one child for each key. Those it has already stay, since cards are slow to draw.
 * @type {(parent: HTMLElement, keys: string[], make: (place: number) => HTMLElement) => void}
 */
export function updateChildren(parent, keys, make) {
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  const existing = new Map(children.map((child) => [child.dataset.key, child]));
  for (const child of children) {
    if (!keys.includes(child.dataset.key ?? "")) child.remove();
  }
  keys.forEach((key, place) => {
    const child = existing.get(key) ?? make(place);
    const there = parent.children[place] ?? null;
    if (child === there) return;
    child.dataset.key = key;
    parent.insertBefore(child, there);
  });
}

/**
 * Runs `start` once for each element. Keys pressed inside are kept from Material's shortcuts.
 * @type {(name: string, start: (element: HTMLElement) => unknown) => void}
 */
export function define(name, start) {
  // The maker's script and the tutorial's have some elements in common.
  if (customElements.get(name)) return;
  customElements.define(
    name,
    class extends HTMLElement {
      #started = false;
      connectedCallback() {
        if (this.#started) return;
        this.#started = true;
        this.addEventListener("keydown", (event) => {
          if (event.key.length === 1) event.stopPropagation();
          if (event.repeat && event.key === "Enter") event.preventDefault();
        });
        start(this);
      }
    },
  );
}
