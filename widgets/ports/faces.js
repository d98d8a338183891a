// Turns one cell of a pack into a card's face, as oldmaid.inputs.faces does, and draws it.
import { directionOf } from "./direction.js";
import { runs, textSize } from "./fitting.js";
import { asPrinted } from "./lists/groups.js";
import { oneLine, remark } from "./lists/model.js";

const ICON = /^:(oldmaid|material|octicons|simple|fontawesome-[a-z]+)-[a-z0-9-]+:$/i;
const PICTURE = /.\.(png|jpe?g|jpe|jfif|gif|webp|bmp|tiff?|avif|svg|hei[cf])$/i;
const NAMED = /^!\[(.{0,500}?)\] ?\(<?(.+?)>?\)$/s;

/** @param {string} source */
export const isPictureName = (source) => PICTURE.test(source);

/** @param {string} file */
export const labelOf = (file) => oneLine(file.replace(/\.[^.]*$/, "").replace(/[-_]+/g, " "));

/** Reads `![a cat](cat.jpg)`. Text has no source. @param {string} cell */
export function nameAndSource(cell) {
  const [, name = "", inner = ""] = NAMED.exec(cell) ?? [];
  if (/\.[\p{L}\p{N}_]{2,4}$|:$/u.test(inner.trim())) return [oneLine(name), inner.trim()];
  return ["", ICON.test(cell) || PICTURE.test(cell) ? cell : ""];
}

/** @type {(name: string, source: string) => string} */
export const namedCell = (name, source) =>
  name.trim() ? `![${oneLine(name).replace(/\] ?\(/g, "]\u2060(")}](${source})` : source;

/** @type {(cell: string, pictures: Record<string, string>, data: MakerData) => Face | Remark} */
export function readFace(cell, pictures, { icons, lexicon }) {
  const [name, source] = nameAndSource(cell);
  const label = (source ? name : cell).normalize("NFC");
  const limit = lexicon.most_characters;
  if ([...label].length > limit) return remark("card-too-long", undefined, { limit });
  if (!source) return { kind: "text", label, look: asPrinted(label) };
  const icon = source.toLowerCase();
  if (ICON.test(icon) && icons[icon]) {
    return { kind: "icon", label: label || icons[icon].label, look: icon };
  }
  const image = PICTURE.test(source) && pictures[source];
  const named = Boolean(label) && !(label === labelOf(source) && /[0-9]/.test(label));
  if (image) return { kind: "picture", label: label || labelOf(source), look: image, image, named };
  return remark("picture-missing", undefined, { text: source });
}

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @type {(faces: Record<Card, {kind: string, label: string}>) => string[]} */
export const textsOf = (faces) =>
  Object.values(faces).flatMap(({ kind, label }) => (kind === "text" ? [label] : []));

/**
 * What goes inside an `om-card` element.
 * @type {(face: Face, data: MakerData, largest?: number, language?: string) => string} `largest` is a `textSize`.
 */
export function drawFace({ kind, label, look, image = "" }, { icons }, largest = 1, language = "") {
  if (kind === "icon") return icons[look].drawing;
  if (kind === "picture") return `<img alt="${escaped(label)}" src="${escaped(image)}">`;
  /** @param {string} run */
  const whole = (run) =>
    run.includes(" ") && run !== label ? `<span>${escaped(run)}</span>` : escaped(run);
  const lines = label
    .split("\n")
    .map((line) => runs(line).map(whole).join(" "))
    .join("<br>");
  const size = Math.min(textSize(label), largest);
  const lang = language && ` lang="${escaped(language)}"`;
  return `<span class="om-text" dir="${directionOf(label)}"${lang} style="--fit:${size}">${lines}</span>`;
}
