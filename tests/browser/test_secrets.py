"""Nothing on the page may depend on a card that the reader cannot see."""

import shutil

import pytest

from oldmaid.resources import WIDGETS
from support.playing import TAKE, button, practice, stop_the_clock, without_waiting
from support.running import ROOT, run
from support.visiting import loading

# Wraps the port, so that when the game reaches the chosen turn the hidden cards are dealt afresh.
SCRAMBLER = """
import { random, shuffled } from "./chance.js";
import * as real from "./honest.js";
export * from "./honest.js";

function scrambled(game, event) {
  const { keys } = game.rules;
  for (;;) {
    const hidden = shuffled([...game.hands.slice(1).flat(), game.secret].filter(Boolean), random);
    const hands = game.hands.map((hand, seat) => (seat ? hidden.splice(0, hand.length) : hand));
    const pairless = (hand) => new Set(hand.map((card) => keys[card])).size === hand.length;
    const fits = game.drawer === null || hands.every(pairless);
    if (fits && `${hands}` !== `${game.hands}`) {
      window.scrambles = 1;
      const unseen = event && !event.partner && event.drawer && event.source;
      const changed = unseen ? { ...event, card: hands[event.drawer][0] } : event;
      return [{ ...game, hands, secret: hidden[0] ?? null }, changed];
    }
  }
}
let turns = 0;
export const deal = (...given) => (TURN ? real.deal(...given) : scrambled(real.deal(...given))[0]);
export function draw(...given) {
  const turn = real.draw(...given);
  return turn[0].drawer === 0 && ++turns === TURN ? scrambled(...turn) : turn;
}
"""


@pytest.mark.parametrize(("preset", "turn"), [("old-maid", 0), ("old-maid", 1), ("jiji-nuki", 2)])
def test_other_hidden_cards_change_nothing_on_the_page(visit, tmp_path, preset, turn):
    page, table = practice(visit, f"rules={preset}&deal=3000&players=4")

    def shown():
        stop_the_clock(page)
        without_waiting(table)
        if turn:
            for step in range(turn + 1):
                button(table, TAKE if step else "Put down my pairs").first.click()
            button(table, "Hint").click()
        return page.locator("article").inner_html(), page.locator("article").aria_snapshot()

    widgets = shutil.copytree(WIDGETS, tmp_path / "widgets")
    (game := widgets / "ports/engine/game.js").rename(game.with_name("honest.js"))
    game.write_text(SCRAMBLER.replace("TURN", str(turn)))
    code = run(ROOT / "node_modules/.bin/esbuild", widgets / "tutorial.js", "--bundle").stdout
    honest = shown()
    page.route("**/tutorial.js", lambda route: route.fulfill(body=code))
    page.evaluate("history.replaceState(null, '')")
    with loading(page):
        page.reload()
    assert shown() == honest
    assert page.evaluate("scrambles") == 1
