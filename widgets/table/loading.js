/** Has the root's table say that it could not be loaded, and offer to try again. @param {Element} root */
function sayItFailed(root) {
  /** @type {HTMLElement | null} */
  const felt = root.querySelector(".om-arc");
  /** @type {HTMLElement | null} */
  const retry = root.querySelector('[data-when="failed"]');
  if (!felt || !retry) return;
  felt.dataset.moment = "failed";
  felt.querySelector(".om-told")?.replaceChildren(felt.dataset.failed ?? "");
  felt.querySelector(".om-aside")?.replaceChildren();
  retry.hidden = false;
  // A game in progress is in history.state, so this loses nothing.
  retry.onclick = () => location.reload();
}

/** @type {<T>(root: Element, loading: Promise<T>) => Promise<T>} */
export async function orSayItFailed(root, loading) {
  try {
    return await loading;
  } catch (error) {
    sayItFailed(root);
    throw error;
  }
}
