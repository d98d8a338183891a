// What one page tells the next in the same tab. It rides in the tab's name, and not in storage.

const NOTE = /oldmaid:(\{.*)$|$/s;

/** @returns {{reset?: number, palette?: number, carried?: {to: string, kept: object}}} */
export function tabNote() {
  try {
    return JSON.parse(NOTE.exec(window.name)?.[1] ?? "{}");
  } catch {
    return {}; // Another page has given the tab a name like ours.
  }
}

/** @param {ReturnType<typeof tabNote>} changes */
export function leaveNote(changes) {
  const note = JSON.stringify({ ...tabNote(), ...changes });
  window.name = window.name.replace(NOTE, () => (note === "{}" ? "" : `oldmaid:${note}`));
}
