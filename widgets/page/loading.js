import { one } from "./dom.js";

/**
 * If its data does not come, a widget gives way to its `failure` notice.
 * @type {<T>(root: HTMLElement, loading: Promise<T>) => Promise<T>}
 */
export async function orSayItFailed(root, loading) {
  try {
    return await loading;
  } catch (error) {
    root.toggleAttribute("data-broken", true);
    const notice = one(root, ".om-failure");
    notice.hidden = false;
    // The reader's work is in history.state, so this loses nothing.
    one(notice, "button").onclick = () => location.reload();
    throw error;
  }
}
