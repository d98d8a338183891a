import { all, h, one } from "../page/dom.js";
import { take } from "../ports/engine/game.js";
import { workingOf } from "../ports/odds/working.js";
import { rowsOf } from "./level.js";

/**
 * @typedef {object} Shown
 * @property {Game} game The position at the top.
 * @property {Chances} chances
 * @property {Card[]} trail The branches that are open below it, each by its first card.
 * @property {(trail: Card[]) => void} onOpen
 * @property {(draws: Card[]) => void} onPlay
 */

/** Gives each row its line of the grid, and draws each loop beside its rows. @param {HTMLElement} grid */
function drawLoops(grid) {
  const [rows, heads] = [all(grid, ":scope > div"), all(grid, ".om-level")];
  rows.forEach((row, at) => {
    row.style.gridRow = `${at + 1}`;
    if (!row.dataset.back) return;
    const top = rows.indexOf(heads[Number(row.dataset.back)]);
    grid.append(h("i", { class: "om-loop", style: `grid-row:${top + 1}/${at + 1}` }));
  });
}

/**
 * Each open branch is drawn under the last, so that nothing has to be indented on a phone.
 * @type {(holder: HTMLElement, voice: Voice, shown: Shown) => void}
 */
export function showWorking(holder, voice, shown) {
  const { game, chances, trail, onOpen, onPlay } = shown;
  const games = [game];
  for (const card of trail) games.push(take(games[games.length - 1], card));
  const rows = games.flatMap((each, depth) => {
    const way = trail.slice(0, depth);
    /** @param {Card} card */
    function open(card) {
      const closing = trail[depth] === card;
      const wanted = closing ? way : [...way, card];
      onOpen(wanted);
      showWorking(holder, voice, { ...shown, trail: wanted });
      const head = all(holder, ".om-level")[wanted.length];
      head.focus({ preventScroll: true });
      head.scrollIntoView();
    }
    const [working, above] = [workingOf(each, 0, chances), games.slice(0, depth + 1)];
    const play = (/** @type {Card} */ card) => onPlay([...way, card]);
    return rowsOf(voice, { working, above, opened: trail[depth], open, play });
  });
  holder.replaceChildren(h("div", { class: "om-working" }, ...rows));
  drawLoops(one(holder, ".om-working"));
}
