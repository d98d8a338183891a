// Makes the browser's own Print give one sheet, on one page, and nothing else.

import { all, one } from "../page/dom.js";

// What both A4 and Letter leave inside the theme's margins of 25 mm: the width, and the height.
const ROOM = { upright: [159, 224], sideways: [224, 155] };
const PIXELS_IN_A_MM = 96 / 25.4;
const [LARGEST, SMALLEST, STEP] = [12.5, 6, 0.5];

/** @type {(root: HTMLElement, room: number[]) => number} The size of type that fits, in points. */
function typeThatFits(root, [width, height]) {
  const trial = /** @type {HTMLElement} */ (one(root, ".om-sheet").cloneNode(true));
  trial.classList.add("om-trial");
  trial.style.width = `${width}mm`;
  root.append(trial);
  let size = LARGEST;
  for (; size > SMALLEST; size -= STEP) {
    trial.style.fontSize = `${size}pt`;
    if (trial.offsetHeight <= height * PIXELS_IN_A_MM) break;
  }
  trial.remove();
  return size;
}

/** @param {HTMLElement} root An `old-maid-sheet`. */
export function fitToPage(root) {
  for (const [way, room] of Object.entries(ROOM)) {
    root.style.setProperty(`--${way}`, `${typeThatFits(root, room)}pt`);
  }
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
  if (one(root, ".om-sheet")) fitToPage(root);
  setAlone(root);
  // Safari says `afterprint` while its preview can still be laid out again, so wait for the reader.
  const done = new AbortController();
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => done.abort(), { capture: true, signal: done.signal });
  }
  done.signal.onabort = setAmongOthers;
  print();
}
