import { all, one } from "../page/dom.js";

/**
 * Shows the words round the table that are true of the game so far. The build wrote them all.
 * @param {HTMLElement} ending
 * @param {Voice} voice
 * @param {Draw[]} draws
 * @param {number | null} keeper Who was left with the last card, once the game is over.
 * @param {boolean} cameUp Whether a draw has shown what the lesson is about.
 */
export function explain(ending, voice, draws, keeper, cameUp) {
  const begun = draws.length > 0;
  for (const label of all(ending, "[data-begun]")) {
    label.hidden = label.dataset.begun !== `${begun}`;
  }
  one(ending, ".om-predict")?.toggleAttribute("disabled", begun);
  one(ending, ".om-secret")?.toggleAttribute("open", keeper !== null);
  one(ending, ".om-explain").classList.toggle("om-away", keeper === null);
  one(ending, ".om-missed")?.toggleAttribute("hidden", keeper === null || cameUp);
  one(ending, ".om-result").textContent = keeper === null ? "" : resultOf(ending, voice, keeper);
}

/** @type {(ending: HTMLElement, voice: Voice, keeper: number) => string} */
export function resultOf(ending, voice, keeper) {
  const row = all(ending, "[data-result]")[keeper];
  const guess = one(ending, ".om-predict :checked");
  if (!guess) return row.dataset.result ?? "";
  const { right, wrong } = one(ending, ".om-predict").dataset;
  const verdict = guess.matches('[value="1"]') ? right : wrong;
  return voice.inTurn([verdict ?? "", row.dataset.upset ?? "", row.dataset.result ?? ""]);
}
