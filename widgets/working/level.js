// One position of the working: its draws in whole numbers, and then in fractions.
import { h, onPress } from "../page/dom.js";
import { sourceOf } from "../ports/engine/game.js";
import { written } from "../ports/odds/fractions.js";
import { seatsInTurn, spotOf } from "../ports/odds/shapes.js";
import { formulaOf, positionOf, rowOf } from "./figures.js";

/**
 * @typedef {object} Level
 * @property {Working} working
 * @property {Game[]} above Every position on the way here, this one last.
 * @property {Card} [opened] The first card of the branch that is open below it.
 * @property {(card: Card) => void} open
 * @property {(card: Card) => void} play
 */

/** @type {(text: string, attributes?: Parameters<typeof h>[1]) => HTMLElement} */
const line = (text, attributes = {}) => h("p", attributes, text);

/** @type {(voice: Voice, game: Game) => string} */
function whoDraws({ say, names }, game) {
  const [drawer, source, all] = [game.drawer ?? 0, sourceOf(game) ?? 0, names(game.hands.length)];
  const about = { name: all[drawer], source: all[source], you: !drawer, from_you: !source };
  return say("page-who-draws-step", about);
}

/** @type {(voice: Voice, earlier: Game, after: Game) => string} */
function comesRound({ say, names }, earlier, after) {
  const seat = seatsInTurn(after)[seatsInTurn(earlier).indexOf(0)] ?? 0;
  return say("working-again", { swapped: seat !== 0, name: names(after.hands.length)[seat] });
}

/** @type {(voice: Voice, level: Level, branch: Branch) => HTMLElement} */
function branchOf(voice, { working, above, opened, open, play }, branch) {
  const { say } = voice;
  const { cards, after, games, kept, keeps } = branch;
  const back = above.map(spotOf).lastIndexOf(spotOf(after));
  const buttons = [
    h("button", { type: "button", "aria-expanded": `${opened === cards[0]}` }, say("working-open")),
    h("button", { type: "button" }, say("working-play")),
  ];
  onPress(buttons[0], () => open(cards[0]));
  onPress(buttons[1], () => play(cards[0]));
  const sure = keeps.bottom === 1n ? (keeps.top ? "all" : "none") : "some";
  const figures = { "data-chance": written(branch.chance), "data-then": written(keeps) };
  return h(
    "div",
    {
      class: "om-branch",
      "data-cards": cards.join(" "),
      "data-back": back >= 0 && back,
      ...figures,
    },
    h(
      "p",
      { class: "om-drawn" },
      rowOf(voice, cards),
      h(
        "span",
        {},
        h("b", {}, say("working-way", { games: working.games, count: games })),
        ` ${say("working-pairs", { paired: branch.pairs })}`,
      ),
    ),
    positionOf(voice, after),
    back < 0 ? "" : line(comesRound(voice, above[back], after), { class: "om-again" }),
    line(say("working-kept", { sure, count: kept, about: working.isRounded })),
    after.drawer === null ? "" : h("p", { class: "om-controls" }, ...buttons),
  );
}

/** @type {(voice: Voice, loop: Loop) => HTMLElement[]} */
function loopLines(voice, { unknowns, solution }) {
  const { say } = voice;
  if (!unknowns.length) return [line(say("working-tangled"))];
  const isSwapped = unknowns.some(({ equation }) => equation.includes("("));
  return [
    line(say("working-loop", { letter: unknowns[0].letter })),
    ...unknowns
      .slice(1)
      .flatMap(({ letter, game }) => [
        line(voice.inTurn([say("working-letter", { letter }), whoDraws(voice, game)])),
        positionOf(voice, game),
      ]),
    line(voice.inTurn([isSwapped ? say("working-swapped") : "", say("working-equations")])),
    ...unknowns.map(({ equation }) => formulaOf(voice, equation)),
    line(say("working-solve")),
    ...solution.map((step) => formulaOf(voice, step)),
  ];
}

/** @type {(voice: Voice, level: Level) => HTMLElement[]} The rows: a head, each branch, and a sum. */
export function rowsOf(voice, level) {
  const { say } = voice;
  const { game, games, branches, isRounded, loop, sum } = level.working;
  const count = branches.reduce((total, { kept }) => total + kept, 0);
  const head = h(
    "div",
    { class: "om-level", tabindex: -1 },
    positionOf(voice, game),
    line(voice.inTurn([whoDraws(voice, game), say("working-imagine", { games })])),
  );
  const total = h(
    "div",
    { class: "om-total" },
    h("p", {}, h("b", {}, say("working-total", { games, count, about: isRounded }))),
    h(
      "details",
      {},
      h("summary", {}, say("working-fractions", { loop: Boolean(loop) })),
      ...(loop ? loopLines(voice, loop) : []),
      line(say("working-sum")),
      formulaOf(voice, sum),
    ),
  );
  return [head, ...branches.map((branch) => branchOf(voice, level, branch)), total];
}
