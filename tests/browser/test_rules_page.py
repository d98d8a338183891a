"""The rules page and the odds, on a small phone."""

import pytest
from playwright.sync_api import expect

from support.playing import PHONE, button, wait_until_in_sight

SCREEN = 640


@pytest.fixture
def page(visit):
    opened = visit(searching=True, **PHONE)
    opened.set_viewport_size({"width": 360, "height": SCREEN})
    return opened


def test_the_rules_come_first_and_the_page_is_at_most_twelve_screens(page):
    def bottom_of(selector):
        box = page.locator(selector).last.bounding_box()
        return box["y"] + box["height"]

    assert bottom_of(".om-fan") < bottom_of(".om-steps li:first-child") <= SCREEN
    assert bottom_of(".om-steps li") <= 2 * SCREEN < bottom_of("#ending-first-draw")
    steps = " ".join(page.locator(".om-steps").inner_text().split())
    for rule in ("queen of clubs", "same rank", "on your right", "clockwise", "last card loses"):
        assert rule in steps
    assert page.evaluate("document.documentElement.scrollHeight") <= 12 * SCREEN
    page.get_by_role("link", name="Questions", exact=True).tap()
    wait_until_in_sight(page.get_by_role("heading", name="Questions people ask"))


@pytest.mark.parametrize("chosen", [False, True])
def test_back_from_a_rule_or_a_search_returns_to_the_check(page, chosen):
    if chosen:
        page.get_by_role("link", name="An empty seat is skipped").tap()
    check = page.locator("#question-first-out")
    button(check, "You win, and the game is over").tap()
    link = check.get_by_role("link", name="Read the rule")
    link.tap()
    expect(link).not_to_be_in_viewport()
    page.go_back()
    wait_until_in_sight(link)
    for words, heading in (("kinder", "and kinder"), ("stored", "What is stored")):
        # Material closes its search 125 ms after the address has changed.
        page.evaluate("new Promise((resolve) => setTimeout(resolve, 200))")
        page.locator('.md-header__button[for="__search"]').tap()
        page.get_by_role("textbox", name="Search").clear()
        page.keyboard.type(words)
        page.get_by_role("dialog").get_by_role("heading", name=heading).tap()
        wait_until_in_sight(page.locator(".md-content :is(summary, h2)", has_text=heading))
        page.go_back()
        wait_until_in_sight(link)
        # Playwright scrolls about for a button that the closing search still covers.
        page.wait_for_function("document.getAnimations().length === 0")


def test_no_word_is_broken_in_the_odds_figures(visit, site_for):
    page = visit("odds/", site_for("old-maid"), width=320)
    page.get_by_text("The figures").nth(1).click()
    lines = """(cell) => {
      const words = new Range();
      words.selectNodeContents(cell);
      return words.getClientRects().length;
    }"""
    assert page.get_by_role("rowheader", name="Second").evaluate(lines) == 1
