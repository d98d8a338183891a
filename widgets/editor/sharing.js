import { copy } from "../page/clipboard.js";
import { control } from "../page/dom.js";

/** @param {string} position */
export function addressOf(position) {
  const address = new URL(location.href);
  address.search = `${new URLSearchParams({ position })}`;
  return address;
}

/**
 * Copies a link to a position. It is shown too, since a browser may refuse to copy.
 * @type {(root: HTMLElement, voice: Voice, position: string) => Promise<string>} Says how it went.
 */
export async function share(root, voice, position) {
  const [address, field] = [addressOf(position), control(root, "link")];
  address.hash = "your-own";
  field.value = address.href;
  field.closest("label")?.removeAttribute("hidden");
  return voice.say((await copy(field.value)) ? "editor-copied" : "editor-copy-by-hand");
}
