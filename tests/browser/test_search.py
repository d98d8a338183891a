"""Material's search, as the tutorial sets it up."""

import pytest
from playwright.sync_api import expect

from support.playing import PHONE, axe_violations, wait_until_in_sight

ANSWERS = {
    "": {
        "2 players": "two-players",
        "two players": "two-players",
        "3 of a kind": "three-of-a-kind",
        "color": "colour",
        "kids": "young-children",
        "two cards left": "left-over",
        "lost cards": "missing-cards",
        "store bought deck": "bought-pack",
        "wrong player": "wrong-player",
        "saw a card": "card-seen",
        "too many cards": "huge-hand",
    },
    "es/": {"dos jugadores": "two-players", "niños": "young-children"},
    "fr/": {"deux joueurs": "two-players", "qui commence": "who-starts"},
    "de/": {"2 Spieler": "two-players", "wer beginnt": "who-starts"},
    "pt/": {"2 jogadores": "two-players", "quem começa": "who-starts"},
    "pl/": {"2 graczy": "two-players", "pomyłka": "wrong-pair"},
    "tr/": {"iki kişi": "two-players", "renk": "colour"},
    "ja/": {"2人": "two-players", "二人": "two-players", "何枚": "how-many-cards"},
    "zh/": {"两个人": "two-players", "颜色": "colour", "小孩": "young-children"},
    "ar/": {
        "لاعبان": "two-players",
        "لون": "colour",
        "أطفال": "young-children",
        "ورقة ناقصة": "missing-cards",
    },
}


def search_for(page, words):
    page.locator(".md-search__input").fill(words)
    page.keyboard.press("End")  # Material listens for keys.


@pytest.mark.parametrize("folder", ANSWERS)
def test_each_language_finds_its_answers_first_by_their_key_words(visit, every_language, folder):
    page = visit(f"{folder}privacy/", every_language, searching=True)
    for words, answer in ANSWERS[folder].items():
        search_for(page, words)
        first = page.locator('.md-search-result__link[href*="#"]').first
        expect(first).to_have_attribute("href", f"{page.url.removesuffix('privacy/')}#faq-{answer}")


def test_probability_finds_the_endings_and_the_worksheet(visit):
    page = visit("privacy/", searching=True)
    search_for(page, "probability")
    for path in ("endings/", "print/#chances"):
        expect(page.locator(f'.md-search-result__link[href$="{path}"]')).to_be_attached()


def test_a_result_on_a_phone_lands_in_view_every_time(visit):
    page = visit("odds/", searching=True, **PHONE)
    question = page.locator(".om-faq summary", has_text="three or four of a kind")
    for _from in ("another page", "the same page", "the same address"):
        page.locator('.md-header__button[for="__search"]').tap()
        search_for(page, "three of a kind")
        page.get_by_role("dialog").get_by_role("heading", name="three or four of a kind").tap()
        wait_until_in_sight(question)
        wait_until_in_sight(page.locator(".om-faq").get_by_text("keep the third"))
        assert page.evaluate("innerWidth") == PHONE["width"]
        question.tap()
        page.evaluate("scrollTo(0, 0)")


def test_search_has_a_name_and_works_from_the_keyboard(visit):
    page = visit("privacy/", searching=True)
    search_for(page, "young children")
    expect(page.get_by_role("dialog", name="Search").get_by_text("and kinder")).to_be_visible()
    assert axe_violations(page, "header") == []
    page.keyboard.press("Enter")
    wait_until_in_sight(page.locator(".om-faq").get_by_text("Take out whole ranks"))
