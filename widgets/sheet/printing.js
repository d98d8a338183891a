// Makes the browser's own Print give one sheet, on one page, and nothing else.

import { all, one } from "../page/dom.js";

// What Letter leaves inside the theme's margins of 25 mm. screen.css has the width.
const TALLEST = 224 * (96 / 25.4);
const [LARGEST, SMALLEST, STEP] = [12.5, 6, 0.5];

/** @param {HTMLElement} sheet @returns The size of type, in points, with which it fits a page. */
function typeThatFits(sheet) {
  const trial = /** @type {HTMLElement} */ (sheet.cloneNode(true));
  trial.classList.add("om-trial");
  sheet.after(trial);
  let size = LARGEST;
  for (; size > SMALLEST; size -= STEP) {
    trial.style.fontSize = `${size}pt`;
    if (trial.offsetHeight <= TALLEST) break;
  }
  trial.remove();
  return size;
}

/** @param {HTMLElement} root An `old-maid-sheet`. */
export function fitToPage(root) {
  const sheet = one(root, ".om-sheet");
  sheet.style.setProperty("--printed", `${typeThatFits(sheet)}pt`);
}

/** Marks what holds the sheet, since iOS 15 has no `:has`. @param {HTMLElement} root */
export function setAlone(root) {
  for (let inner = root; inner.parentElement; inner = inner.parentElement) {
    inner.toggleAttribute("data-printed", true);
    inner.parentElement.toggleAttribute("data-holds-sheet", true);
  }
}

function setAmongOthers() {
  for (const element of all(document, "[data-printed], [data-holds-sheet]")) {
    element.removeAttribute("data-printed");
    element.removeAttribute("data-holds-sheet");
  }
}

/** @param {HTMLElement} root */
export function printAlone(root) {
  fitToPage(root);
  setAlone(root);
  // Safari says `afterprint` while its preview can still be laid out again, so wait for the reader.
  const done = new AbortController();
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => done.abort(), { capture: true, signal: done.signal });
  }
  done.signal.onabort = setAmongOthers;
  print();
}
