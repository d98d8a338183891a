import { all, h } from "../dom.js";

/**
 * The face-up row. Pairs that are already there stay, since cards are slow to draw on a phone.
 * @type {(row: HTMLElement, voice: Voice, view: View, earlier?: number) => void}
 */
export function showPairs(row, voice, { down, hands }, earlier) {
  const tally = { count: down.length, held: hands.flat().length };
  row.querySelector("p")?.remove();
  row.prepend(
    h("p", {}, voice.say(earlier === undefined ? "table.pairs-down" : "table.tally", tally)),
  );
  const pairs = down.slice(earlier);
  const kept = all(row, ".om-pair").filter(
    (old, at) => old.dataset.pair === `${pairs[at]}` || old.remove(),
  );
  pairs.forEach((pair, at) => {
    const element =
      kept.find((old) => old.dataset.pair === `${pair}`) ??
      h("span", { role: "img", "data-pair": `${pair}` }, ...pair.map((card) => voice.draw(card)));
    const [first, second] = pair.map(voice.name);
    const newest = at === pairs.length - 1;
    element.className = newest ? "om-pair om-marked" : "om-pair";
    element.ariaLabel = voice.say("table.pair", { newest, first, second });
    if (row.children[at + 1] !== element) row.insertBefore(element, row.children[at + 1] ?? null);
  });
}
