import { control, h, one, onPress } from "../page/dom.js";
import { random } from "../ports/engine/chance.js";
import { keeperOf, playOut } from "../ports/engine/game.js";

const GAMES = 1000;
const SLICE_MS = 8;

/** @type {(label: string, share: number, text: string, ran: boolean) => HTMLElement} */
const row = (label, share, text, ran) =>
  h(
    "li",
    {},
    h("b", {}, label),
    h("span", { class: "om-bar", style: `--share:${share}`, "data-ran": ran }),
    h("span", {}, text),
  );

/**
 * Wires up “Play it 1,000 times”. It works in short slices, so the page stays alive.
 * @param {HTMLElement} root
 * @param {Voice} voice
 * @param {() => Game | undefined} start
 * @param {number[]} [exact]
 * @returns {() => void} Stops it, and clears the results.
 */
export function offerRuns(root, { say, text, names, listed }, start, exact) {
  const chart = one(root, ".om-runs > div");
  const note = one(root, ".om-runs > p");
  let timer = 0;

  /** @type {(kept: number[], games: number) => void} */
  function draw(kept, games) {
    const rows = names(kept.length).flatMap((name, seat) => [
      row(text(name), kept[seat] / games, say("course-times", { count: kept[seat] }), true),
      ...(exact
        ? [
            row(
              "",
              exact[seat],
              say("course-expected", { count: Math.round(exact[seat] * GAMES) }),
              false,
            ),
          ]
        : []),
    ]);
    chart.replaceChildren(h("ul", { class: "om-chances" }, ...rows));
  }

  /** @type {(game: Game, kept: number[], done: number) => void} */
  function slice(game, kept, done) {
    let games = done;
    for (
      const until = performance.now() + SLICE_MS;
      games < GAMES && performance.now() < until;
      games++
    ) {
      const [end] = [...playOut(game, random)].pop() ?? [game];
      kept[keeperOf(end) ?? 0]++;
    }
    draw(kept, GAMES);
    if (games < GAMES) timer = setTimeout(slice, 0, game, kept, games);
    else {
      const each = names(kept.length).map((name, seat) =>
        say("course-result", { name, count: kept[seat] }),
      );
      note.textContent = say("course-ran", { exact: !!exact, results: listed(each) });
    }
  }

  function clear() {
    clearTimeout(timer);
    chart.replaceChildren();
    note.replaceChildren();
  }

  onPress(control(root, "run"), () => {
    clear();
    const game = start();
    if (game)
      slice(
        game,
        game.hands.map(() => 0),
        0,
      );
  });
  return clear;
}
