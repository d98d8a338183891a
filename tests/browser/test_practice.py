import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from oldmaid.engine.chance import seeded, unmixed
from oldmaid.engine.game import deal, open_pairs
from support.playing import (
    TAKE,
    button,
    log_of,
    phase_of,
    play_to_the_end,
    practice,
    sticking_out,
    without_waiting,
)
from support.proofreading import slips, stale_facts
from support.rulesets import OLD_MAID, PRESETS, rules_of


def my_cards(table):
    return table.locator('[data-part="game"] [data-chair="0"] [data-card]').evaluate_all(
        "(cards) => cards.map((card) => card.dataset.card)"
    )


def coach_of(table):
    return " ".join(table.locator(".om-coach li").all_text_contents())


def dealer_of(table):
    return table.locator('[data-part="game"] .om-seat:has(.om-dealer)').get_attribute("aria-label")


def deal_where(players, wanted):
    """The first deal that fits, given the opened game and the reader's seat."""
    games = ((n, open_pairs(deal(OLD_MAID, players, seeded(n)), unmixed)[0]) for n in range(20_000))
    return next(n for n, game in games if wanted(game, -n % players))


def dealt_out(game, seat):
    return not game.hands[seat]


@pytest.mark.parametrize("width", [320, 1280])
@pytest.mark.parametrize("players", [2, 3, 6])
def test_a_whole_game_by_mouse(visit, players, width):
    page, table = practice(visit, f"players={players}&deal=6000", width=width)
    assert sticking_out(page) == []
    without_waiting(table)
    play_to_the_end(table)
    expect(table.get_by_role("status")).to_contain_text(
        re.compile("the Old Maid, the queen of .*Everyone else is safe")
    )
    assert table.locator(".om-pair").count() == 25
    assert table.get_by_role("img", name="Newest pair").count() == 1
    assert sticking_out(page) == []
    assert dealer_of(table) == "Sam"
    button(table, "Deal again").click()
    assert (phase_of(table), dealer_of(table)) == ("pairs", "You")


@pytest.mark.parametrize("width", [320, 1280])
@pytest.mark.parametrize("players", [2, 3, 6])
def test_a_whole_game_by_keyboard_alone(visit, players, width):
    page, table = practice(visit, f"players={players}&deal=6000", width=width)

    def tab_to(control, key="Tab"):
        for _ in range(80):
            if control.evaluate("(element) => element === document.activeElement"):
                return
            page.keyboard.press(key)
        pytest.fail("The keyboard cannot reach it")

    tab_to(table.get_by_role("combobox", name="Pace"))
    page.keyboard.press("n")  # Chooses No waiting. Material would take it for "next page".
    tab_to(button(table, "Put down my pairs"), "Shift+Tab")
    page.keyboard.press("Enter")
    while phase_of(table) != "over":
        expect(button(table, TAKE).first).to_be_focused()
        page.keyboard.press("ArrowLeft")
        expect(button(table, TAKE).last).to_be_focused()
        page.keyboard.press("Space")
    expect(button(table, "Deal again")).to_be_focused()


def test_a_first_game_has_seventeen_cards_and_the_reader_draws_first(visit):
    _, table = practice(visit)
    assert len(my_cards(table)) == 17
    assert coach_of(table).startswith("The goal")
    without_waiting(table)
    button(table, "Put down my pairs").click()
    assert (phase_of(table), len(log_of(table))) == ("your-turn", 1)


def test_a_link_brings_back_the_deal_that_python_deals(visit):
    page, table = practice(visit, "deal=1234&players=4&rules=baba-nuki")
    hand = deal(rules_of("baba-nuki"), 4, seeded(1234)).hands[2]
    assert (sorted(my_cards(table)), dealer_of(table)) == (sorted(hand), "Robin")
    button(table, "Deal again").click()
    cards = my_cards(table)
    table.get_by_role("link", name="Link to deal").click()
    page.wait_for_load_state("networkidle")
    assert my_cards(table) == cards


@pytest.mark.parametrize(
    "query", ["deal=x", "deal=-1", "deal=1e3", "players=7", "rules=../x", "deal="]
)
def test_a_bad_address_gets_a_notice_and_a_fresh_deal(visit, query):
    _, table = practice(visit, query)
    expect(table.get_by_text("here is a fresh deal")).to_be_visible()
    assert len(my_cards(table)) == 17


def test_the_odd_cases_read_properly(visit):
    def threes_dealt(number):
        ranks = Counter(card[:-1] for card in deal(OLD_MAID, 3, seeded(number)).hands[0])
        return [rank for rank, count in ranks.items() if count == 3]

    three = next(n for n in range(0, 9999, 3) if threes_dealt(n) == ["9"])
    cases = [
        (3, three, "Of your three of a kind, the nine of"),
        (3, 107154, "one card stays: the two of"),
        (6, deal_where(6, dealt_out), "All your cards were pairs"),
        (2, deal_where(2, lambda game, _: game.drawer is None), "over before any draw"),
        (
            3,
            deal_where(3, lambda game, _: not any("Q" in a for a, _ in game.down)),
            "All three queens are still in play",
        ),
    ]
    for players, number, words in cases:
        _, table = practice(visit, f"players={players}&deal={number}")
        without_waiting(table)
        play_to_the_end(table)
        assert words in coach_of(table)
        assert ("With three players" in coach_of(table)) == (players == 3)
        assert slips(" ".join([coach_of(table), *log_of(table)])) == []


@pytest.mark.parametrize("preset", PRESETS)
def test_what_is_said_fits_the_rules_and_rules_are_explained_once(visit, preset):
    _, table = practice(visit, f"rules={preset}&deal=3000")
    without_waiting(table)
    button(table, "Put down my pairs").click()
    button(table, "Hint").click()
    play_to_the_end(table)
    said = " ".join([coach_of(table), *log_of(table)])
    assert stale_facts(rules_of(preset), said) + slips(said) == []
    assert said.count("earns no second draw") == 1
    assert "no card is a better pick" in said


def test_double_clicks_and_deal_again_never_cause_a_second_draw(visit):
    page, table = practice(visit, "deal=3000")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    button(table, "Put down my pairs").dblclick()
    page.clock.run_for(10_000)
    button(table, TAKE).first.evaluate("(card) => { card.click(); card.click(); }")
    table.locator(".om-back").first.click()
    page.clock.run_for(100)
    assert (len(log_of(table)), button(table, TAKE).count()) == (2, 0)
    button(table, "Pause").click()
    page.clock.run_for(60_000)
    assert len(log_of(table)) == 2
    button(table, "Resume").click()
    assert len(log_of(table)) == 3
    button(table, "Deal again").click()
    page.clock.run_for(60_000)
    assert (phase_of(table), log_of(table)) == ("pairs", [])


def test_a_double_click_with_no_waiting_draws_once(visit):
    _, table = practice(visit, "deal=3000")
    without_waiting(table)
    button(table, "Put down my pairs").click()
    button(table, TAKE).nth(1).dblclick()
    assert sum(line.startswith("You take") for line in log_of(table)) == 1
    heard = table.get_by_role("status").text_content()
    assert all(heard.count(line) == 1 for line in log_of(table)[1:])


def test_once_safe_the_reader_may_skip_to_the_end(visit):
    _, table = practice(visit, f"players=6&deal={deal_where(6, dealt_out)}")
    expect(button(table, "Skip to the end")).to_be_disabled()
    button(table, "Put down my pairs").click()
    button(table, "Skip to the end").click()
    assert phase_of(table) == "over"


def test_the_table_does_not_jump_as_cards_leave(visit):
    _, table = practice(visit, "players=2&deal=3000", width=320)
    without_waiting(table)
    button(table, "Put down my pairs").click()
    heights = set()
    while phase_of(table) != "over":
        heights.add(table.locator(".om-seats").first.bounding_box()["height"])
        expect(table.get_by_role("link", name="More from the coach")).to_be_in_viewport()
        button(table, TAKE).first.click()
    assert len(heights) == 1


def test_watching_leaves_the_readers_game_untouched_in_mid_turn(visit):
    page, table = practice(visit, "deal=3000")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    button(table, "Put down my pairs").click()
    page.clock.run_for(10_000)
    button(table, TAKE).first.click()
    page.clock.run_for(50)  # The cards follow the words by a frame.
    before = (my_cards(table), log_of(table))
    button(table, "Watch a narrated deal").click()
    status, watched = table.get_by_role("status"), table.locator('[data-part="watch"]')
    assert watched.locator(".om-seat [data-card]").count() == 51
    start = status.inner_text()
    button(table, "Next").click()
    assert status.inner_text() != start
    button(table, "Back").click()
    assert status.inner_text() == start
    for name, words in {
        "The pairs": "puts down",
        "The turns": "takes",
        "The first player out": "is out",
        "The end": "holds the Old Maid",
    }.items():
        button(table, name).click()
        expect(status).to_contain_text(words)
    button(table, "Play").click()
    page.clock.run_for(600_000)
    expect(status).to_contain_text("holds the Old Maid")
    expect(page.get_by_role("row", name="Games played")).to_contain_text("0")
    button(table, "Back to playing").click()
    assert (my_cards(table), log_of(table)) == before
    page.clock.run_for(5_000)
    assert len(log_of(table)) > len(before[1])


# Wraps the port, so that when the game reaches the chosen turn the hidden cards are dealt afresh.
SCRAMBLER = """
function scrambled(game, event) {
  const { keys } = game.rules;
  const chance = (limit) => Math.floor(Math.random() * limit);
  for (;;) {
    const hidden = shuffled([...game.hands.slice(1).flat(), game.secret].filter(Boolean), chance);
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
export const deal = (...given) => (TURN ? realDeal(...given) : scrambled(realDeal(...given))[0]);
export function draw(...given) {
  const turn = realDraw(...given);
  return turn[0].drawer === 0 && ++turns === TURN ? scrambled(...turn) : turn;
}
"""


@pytest.mark.parametrize("turn", [0, 1, 2])
@pytest.mark.parametrize("preset", ["old-maid", "jiji-nuki"])
def test_other_hidden_cards_change_nothing_on_the_page(visit, preset, turn):
    page, table = practice(visit, f"rules={preset}&deal=3000&players=4")

    def shown():
        without_waiting(table)
        for step in range(turn and turn + 1):
            button(table, TAKE if step else "Put down my pairs").first.click()
        button(table, "Hint").click()
        return page.locator("article").inner_html(), page.locator("article").aria_snapshot()

    def scramble(route):
        code = route.fetch().text().replace("export function deal(", "function realDeal(")
        code = code.replace("export function draw(", "function realDraw(")
        route.fulfill(
            body=code + SCRAMBLER.replace("TURN", str(turn)), content_type="text/javascript"
        )

    honest = shown()
    page.route("**/engine/game.js", scramble)
    page.reload(wait_until="networkidle")
    assert shown() == honest
    assert page.evaluate("scrambles") == 1


@pytest.mark.parametrize(("width", "players"), [(375, 4), (375, 6), (1280, 4)])
def test_the_coach_leaves_the_readers_hand_in_sight(visit, width, players):
    page, table = practice(visit, f"players={players}&deal=107148", reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": 667})
    without_waiting(table)
    page.evaluate("scrollTo(0, 0)")
    button(table, "Put down my pairs").click()
    for card in table.locator('[data-chair="0"] [data-card]').all():
        expect(card).to_be_in_viewport(ratio=0.99)
    hand, coach = (
        table.locator(part).bounding_box() for part in ('[data-chair="0"]', ".om-latest")
    )
    assert hand["y"] + hand["height"] <= coach["y"]
