// Each lesson is worked out from the frame that it is shown with, and from nothing older.
import { offerer, who } from "../ports/narration.js";
import { USUAL_PLAYERS } from "./deals.js";

/** @typedef {Saying | false | undefined} Lesson */

// These are about the deal in hand, so each deal hears them afresh.
const EACH_DEAL = [
  "coach-first-odd-pair",
  "coach-first-holding",
  "coach-first-dealt-out",
  "coach-first-no-draws",
  "coach-again-out",
  "coach-end",
];

/** No card is called the odd one until its fellows are down. @type {(voice: Voice, view: View) => Lesson[]} */
function aboutOddCard({ rules: { oddGroup }, the }, { hands, seat, down }) {
  const inPlay = oddGroup.filter((card) => !down.some((pair) => pair.includes(card)));
  const mine = inPlay.length === 1 && hands[seat].includes(inPlay[0]);
  return [
    inPlay.length === oddGroup.length ? ["coach-first-odd"] : ["coach-first-odd-pair"],
    mine && ["coach-first-holding", { card: the(inPlay[0]) }],
  ];
}

/** @type {(voice: Voice, names: Names, view: View, opening: Pair[][]) => Lesson[]} */
function aboutOpening({ rules: { keys }, the }, names, view, opening) {
  if (view.keeper !== null) return [["coach-first-no-draws"]];
  const empty = opening.findIndex((pairs, seat) => pairs.length && !view.hands[seat].length);
  const [mine, hand] = [opening[view.seat], view.hands[view.seat]];
  const dealt = [...mine.flat(), ...hand];
  /** @param {Card | null} card */
  const alike = (card) => dealt.filter((other) => keys[other ?? ""] === keys[card ?? ""]).length;
  const third = hand.find((card) => alike(card) === 3);
  return [
    empty >= 0 && ["coach-first-dealt-out", who(names, view, empty)],
    third ? ["coach-first-three", { card: the(third), count: 1 }] : undefined,
    dealt.some((card) => alike(card) === 4) && ["coach-first-four"],
    mine[0] && ["coach-first-down", { first: the(mine[0][0]), second: the(mine[0][1]) }],
  ];
}

/** @type {(voice: Voice, names: Names, frame: Frame, event: Draw) => Lesson[]} */
function aboutDraw({ the, rules }, names, frame, { drawer, source, card, partner, out, skipped }) {
  const { view } = frame;
  const players = { ...who(names, view, drawer), source: names[source] };
  const seen = card ? { ...players, card: the(card) } : players;
  const passedTo = offerer(rules, frame) === null ? null : view.drawer;
  return [
    passedTo !== null && ["coach-first-pass", who(names, view, passedTo)],
    out.includes(drawer) && ["coach-first-paired-out", players],
    out.includes(source) && ["coach-first-taken-out", who(names, view, source)],
    out.includes(view.seat) && ["coach-again-out"],
    partner ? ["coach-first-pair", { ...seen, partner: the(partner) }] : undefined,
    !partner && players.you && ["coach-first-keep", seen],
    source === view.seat && ["coach-first-taken", seen],
    !card && ["coach-first-unseen", players],
    skipped.length > 0 && ["coach-first-skip"],
  ];
}

/** @type {(voice: Voice, names: Names, view: View) => Lesson[]} */
function aboutTurn(voice, names, view) {
  const source = view.source ?? 0;
  const skips = view.hands.some((hand) => !hand.length);
  return [
    ["coach-first-turn", { source: names[source], skips }],
    ...aboutOddCard(voice, view),
    view.hands[source].length > 1 && ["coach-again-turn"],
  ];
}

/** @type {(voice: Voice, names: Names, frame: Frame) => Lesson[]} */
function about(voice, names, frame) {
  const { phase, view, event, opening } = frame;
  if (phase === "over") {
    const usual = view.hands.length === USUAL_PLAYERS;
    return [["coach-end", { you: view.keeper === view.seat, usual_table: usual }]];
  }
  if (phase === "your-turn") return aboutTurn(voice, names, view);
  if (opening) return aboutOpening(voice, names, view, opening);
  if (!event || event.last) return [];
  const mine = event.drawer === view.seat;
  return [...aboutDraw(voice, names, frame, event), ...(mine ? aboutOddCard(voice, view) : [])];
}

/**
 * All that could be taught from a frame, the most pressing first.
 * @type {(voice: Voice, names: Names, frame: Frame) => Saying[]}
 */
export function lessonsIn(voice, names, frame) {
  if (frame.phase !== "pairs") return about(voice, names, frame).filter((lesson) => !!lesson);
  return frame.drawn || frame.view.down.length ? [] : [["coach-first-goal"], ["coach-first-pairs"]];
}

/**
 * What to say now. In play that is one lesson at most, and none that has been `told`.
 * @type {(voice: Voice, names: Names, frame: Frame, told: string[]) => Saying[]}
 */
export function coach(voice, names, frame, told) {
  const lessons = lessonsIn(voice, names, frame);
  const fresh = lessons.filter(([id]) => !told.includes(id));
  if (frame.phase !== "pairs") return fresh.slice(0, 1);
  return frame.finding && !fresh.length ? lessons.slice(-1) : lessons;
}

/** @type {(told: string[]) => string[]} */
export const stillKnown = (told) => told.filter((id) => !EACH_DEAL.includes(id));
