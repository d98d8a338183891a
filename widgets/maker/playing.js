// The practice table, in the maker's place. It has a history entry of its own, so Back returns.
import { control, one, onPress, setText } from "../page/dom.js";
import { keep, kept } from "../page/keeping.js";
import { Refusal } from "../ports/lists/model.js";
import { makePack } from "../ports/pack.js";
import { refusal } from "../ports/saved.js";
import { readQuery } from "../practice/address.js";
import { startPractice } from "../practice/start.js";
import { draftOf } from "./draft.js";
import { part } from "./forms.js";
import { isLink, readLink, writeLink } from "./link.js";
import { inWords } from "./remarks.js";
import { isPlayable, titleOf } from "./takeaway.js";

// Photos do not fit in a link, so this fragment stands for the work in hand.
const IN_HAND = "play";

/** @param {SavedGame} game */
const fragmentOf = (game) => (Object.keys(game.pictures).length ? IN_HAND : writeLink(game));

/** @type {(desk: Desk, fragment: string) => SavedGame | undefined} Throws a Refusal. */
function gameAt({ work, data }, fragment) {
  if (fragment.split("&")[0] === IN_HAND)
    return work.made.faults.length ? undefined : work.made.game;
  if (!isLink(fragment)) return undefined;
  const game = readLink(fragment, data);
  if (makePack(game, data).cardCount > 2 * data.limits.pairsToPlay + 1)
    throw refusal("past-limits");
  return game;
}

/** @type {(desk: Desk, game: SavedGame) => () => void} Gives a function that clears it away. */
function layTable(desk, game) {
  const view = part(desk.root, "table");
  const template = /** @type {HTMLTemplateElement} */ (one(view, "template"));
  const table = document.importNode(one(template.content, "old-maid-table"), true);
  const pack = makePack(game, desk.data);
  const [voice, fragment] = [desk.voiceOf(pack), fragmentOf(game)];
  setText(one(view, "b"), titleOf(desk, pack));
  for (const felt of table.querySelectorAll(".om-table"))
    felt.setAttribute("data-deck", voice.data.deck);
  control(table, "share").hidden = fragment === IN_HAND;
  view.append(table);
  const stop = startPractice(table, voice, {
    read: () => readQuery(location.hash.slice(1), {}),
    write: ({ number, players }) => `#${fragment}&deal=${number}&players=${players}`,
  });
  return () => {
    stop();
    table.remove();
  };
}

/** @param {Desk} desk */
export function offerPlaying(desk) {
  const { root, work, data, say } = desk;
  const [view, alert] = [part(root, "table"), part(root, "alert")];
  /** @type {{game: SavedGame, fragment: string, clear: () => void} | undefined} */
  let shown;

  /** @param {boolean} playing */
  function showTable(playing) {
    [view.hidden, part(root, "editor").hidden] = [!playing, playing];
    root.closest("article")?.classList.toggle("om-playing", playing);
  }

  /** @param {string} text */
  function complain(text) {
    setText(alert, text);
    alert.hidden = !text;
  }

  /** Shows whatever the address asks for. */
  function follow() {
    if (!root.isConnected) return;
    const fragment = location.hash.slice(1);
    // The table's own steps, such as the narrated deal, leave its address as it is.
    const isSame = history.state?.table && shown && fragment.startsWith(`${shown.fragment}&`);
    if (isSame) return;
    const wasPlaying = Boolean(shown);
    shown?.clear();
    shown = undefined;
    complain("");
    try {
      const game = gameAt(desk, fragment);
      showTable(Boolean(game));
      if (!game) return wasPlaying ? control(root, "play").focus() : undefined;
      history.replaceState({ ...history.state, table: true }, "");
      shown = { game, fragment: fragmentOf(game), clear: layTable(desk, game) };
      scrollTo(0, 0);
      if (history.state.fromMaker) one(view, ".om-status").focus({ preventScroll: true });
    } catch (error) {
      showTable(false);
      if (!(error instanceof Refusal)) throw error;
      complain(inWords(desk, error.fault) || say("maker-bad-link"));
    }
  }

  /** @type {(fragment: string, fromMaker: boolean) => void} */
  function go(fragment, fromMaker) {
    const address = location.href.split("#")[0] + fragment;
    history.pushState({ oldmaid: history.state?.oldmaid, fromMaker }, "", address);
    follow();
  }

  onPress(control(root, "play"), () => {
    if (!view.hidden || !isPlayable(desk)) return;
    work.keep();
    if (kept("practice")) keep("practice", undefined);
    go(`#${fragmentOf(work.made.game)}`, true);
  });
  onPress(control(root, "edit"), () => {
    if (!shown) return;
    const { game, fragment } = shown;
    const isHers = !work.made.faults.length && fragment === fragmentOf(work.made.game);
    go("", false);
    if (!isHers) work.replace(draftOf(game, data), false);
  });
  addEventListener("popstate", follow);
  follow();
}
