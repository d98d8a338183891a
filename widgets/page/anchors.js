/**
 * Shows the part of this page that a `#name` means, even if it is folded away.
 * @param {string} hash
 */
export function reveal(hash) {
  const target = anchored(hash);
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement?.closest("details")) {
    fold.open = true;
  }
  target?.scrollIntoView();
}

/** @param {string} hash */
export function anchored(hash) {
  try {
    return document.getElementById(decodeURIComponent(hash.slice(1)));
  } catch {
    return null; // A stray % names nothing.
  }
}
