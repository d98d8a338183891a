/**
 * A browser may refuse, and on a plain http page it has no clipboard at all.
 * @type {(text: string) => Promise<boolean>} Whether the text was copied.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
