// A game in a fragment: #v=1&game=JSON-IN-BASE64URL&check=SUM. Unlike percent signs, base64 keeps
// Japanese and Arabic short, and nothing that passes a link on will change it.
import { readGame, refusal } from "../ports/saved.js";

const VERSION = 1;
const SUM_DIGITS = 8;

/** FNV-1a, so that one wrong letter cannot quietly change a card. @param {string} text */
function checksum(text) {
  let sum = 0x811c9dc5;
  for (const letter of text) sum = Math.imul(sum ^ letter.charCodeAt(0), 0x01000193);
  return (sum >>> 0).toString(16).padStart(SUM_DIGITS, "0");
}

/** @type {(game: SavedGame, findsOwn?: boolean) => string} Without the #. */
export function writeLink({ title, rules, cards }, findsOwn = false) {
  const bytes = new TextEncoder().encode(JSON.stringify({ title, rules, cards }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const game = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // Near the start, where no cut and no full stop at the link's end can undo it.
  return `v=${VERSION}${findsOwn ? "&find=own" : ""}&game=${game}&check=${checksum(game)}`;
}

/** Other fragments are the page's own anchors. @param {string} fragment */
export const isLink = (fragment) => /^v(=|%3D|$)/i.test(fragment);

/** @type {(fragment: string, data: MakerData) => SavedGame} Throws a Refusal. */
export function readLink(fragment, data) {
  const parts = new URLSearchParams(fragment.replace(/%3D/gi, "=").replace(/%26|&amp;/g, "&"));
  const [version, game] = [Number(parts.get("v")), parts.get("game") ?? ""];
  if (version > VERSION) throw refusal("newer");
  // A link at the end of a sentence may bring the full stop with it.
  if (!parts.get("check")?.startsWith(checksum(game))) throw refusal("damaged");
  let text;
  try {
    const letters = atob(game.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    const json = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    text = JSON.stringify({ ...JSON.parse(json), version, pictures: {} });
  } catch {
    throw refusal("damaged");
  }
  return readGame(text, data);
}
