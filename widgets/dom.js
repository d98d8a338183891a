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

/** @param {() => void} action */
export const afterPaint = (action) => requestAnimationFrame(() => requestAnimationFrame(action));

/**
 * Runs `start` once for each element. Keys pressed inside are kept from Material's shortcuts.
 * @type {(name: string, start: (element: HTMLElement) => unknown) => void}
 */
export function define(name, start) {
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
