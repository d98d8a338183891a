// What a reader has done on this page, kept in `history.state`. It outlasts a reload and Back, and
// puts nothing in storage.

import { leaveNote, tabNote } from "./tab.js";

const RETRY_MS = 1000;

/** What the same page in another language has passed on. */
function carriedHere() {
  const { carried } = tabNote();
  if (carried) leaveNote({ carried: undefined });
  return carried?.to === location.pathname ? carried.kept : {};
}

// The maker's script and the tutorial's share it, or each would write over the other's.
const shared = /** @type {{oldmaidKept?: Record<string, any>}} */ (document);
shared.oldmaidKept ??= { ...history.state?.oldmaid, ...carriedHere() };
const memory = /** @type {Record<string, any>} */ (shared.oldmaidKept);
let retry = 0;
/** @type {string | undefined} A change of address that has yet to be written. */
let newAddress;

function write() {
  clearTimeout(retry);
  try {
    history.replaceState({ ...history.state, oldmaid: memory }, "", newAddress);
    newAddress = undefined;
  } catch {
    // Safari refuses more than a hundred changes in a short while.
    retry = setTimeout(write, RETRY_MS);
  }
}

/** @type {(name: string) => any} What was last kept under this name, if anything. */
export const kept = (name) => memory[name];

/** @type {(name: string, value: unknown, address?: string) => void} Can also change the address. */
export function keep(name, value, address) {
  memory[name] = value;
  newAddress = address ?? newAddress;
  write();
}

/** @type {(path: string, isWanted: (name: string) => boolean) => void} For the page that opens next. */
export function carryTo(path, isWanted) {
  const wanted = Object.entries(memory).filter(([name]) => isWanted(name));
  if (wanted.length) leaveNote({ carried: { to: path, kept: Object.fromEntries(wanted) } });
}

// A link within the page, or Back over one, arrives at an entry that knows less than the page does.
addEventListener("popstate", () => {
  newAddress = undefined;
  write();
});
