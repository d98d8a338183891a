// Each seat's chance in the editor's position: exact where that can be had, and otherwise estimated.
import { all, h, one } from "../page/dom.js";
import { inSlices } from "../page/slices.js";
import { asNumber, written } from "../ports/odds/fractions.js";
import { keepersIn, offerExperiment } from "../working/experiment.js";
import { fractionOf, percent } from "../working/figures.js";
import { Panel } from "../working/panel.js";

const GAMES = 1000;

/** @type {(voice: Voice, shares: number[], note: string, exact?: Fraction[]) => HTMLElement[]} */
function chartOf(voice, shares, note, exact) {
  const rows = voice.names(shares.length).map((name, seat) => {
    const share = percent(voice, shares[seat]);
    return h(
      "li",
      { "data-chance": exact && written(exact[seat]) },
      h("b", {}, voice.text(name)),
      h("span", { class: "om-bar", style: `--share:${shares[seat]}` }),
      h("span", {}, share),
      h("span", {}, exact ? fractionOf(voice, exact[seat]) : ""),
    );
  });
  return [
    h("p", { class: "om-label" }, voice.say("ending-keeps")),
    h("ul", { class: "om-chances" }, ...rows),
    h("p", { class: "om-note" }, note),
  ];
}

/** @type {(voice: Voice, game: Game, why: string, draw: (chart: HTMLElement[]) => void) => () => void} */
const estimate = (voice, game, why, draw) =>
  inSlices(keepersIn(game, GAMES), (keepers) => {
    const shares = game.hands.map((_, seat) => keepers.filter((it) => it === seat).length / GAMES);
    const note = [voice.say("editor-estimate", { games: GAMES }), voice.say(why)];
    draw(chartOf(voice, shares, voice.inTurn(note)));
  });

/** @type {(root: HTMLElement, voice: Voice, checked: () => Game | undefined) => {working: Panel, show: (game?: Game, drawn?: Card[]) => void}} */
export function offerOdds(root, voice, checked) {
  const [working, holder] = [new Panel(root, voice), one(root, '[data-part="odds"]')];
  /** @type {{game?: Game, exact?: Fraction[], stop?: () => void}} */
  let now = {};
  const draw = (/** @type {HTMLElement[]} */ chart) => holder.replaceChildren(...chart);
  const readers = () => now.exact && asNumber(now.exact[0]);
  const clearExperiment = offerExperiment(root, voice, checked, readers);

  working.onProgress = (game, chances, isDone) => {
    now.stop?.();
    if (game !== now.game) clearExperiment();
    now = { game, exact: game && chances?.(game) };
    if (now.exact) {
      draw(chartOf(voice, now.exact.map(asNumber), voice.say("ending-knowing"), now.exact));
    } else if (game) {
      draw([h("p", { class: "om-note" }, voice.say("working-busy"))]);
      now.stop = estimate(voice, game, isDone ? "working-too-big" : "working-busy", draw);
    }
  };

  return {
    working,
    show(start, drawn = []) {
      for (const part of all(root, ".om-editor-odds, .om-runs")) part.hidden = !start;
      working.solve(start);
      working.show({ start, drawn });
    },
  };
}
