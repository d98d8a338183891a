import re
from fractions import Fraction
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from support.playing import TAKE, button, log_of, phase_of, play_to_the_end, without_waiting
from support.referee import names_at, says_chance


@pytest.mark.parametrize("preset", ["old-maid", "jiji-nuki", "pouilleux"])
def test_every_ending_plays_and_explains_how_it_went(visit, site_for, preset):
    page = visit("endings/", site_for(preset))
    endings = page.locator("old-maid-ending").all()
    for ending in endings:
        expect(ending.get_by_text("Your first draw", exact=True)).to_be_hidden()
        assert ending.locator('.om-seat:not([data-chair="0"]) [data-card]').count() == 0
        without_waiting(ending)
        (guess := ending.get_by_role("radio").first).check()
        verdict = "prediction was right" if guess.get_attribute("value") == "1" else "Not quite"
        play_to_the_end(ending)
        odds = [Fraction(text) for text in ending.get_attribute("odds").split()]
        keeper = names_at(len(odds)).index(log_of(ending)[-1].split()[0])
        result = ending.locator(".om-result").inner_text()
        assert odds[keeper] > 0
        assert says_chance(result, odds[keeper])
        assert verdict in result
        expect(ending.get_by_text("Your draw", exact=True).locator("visible=true")).to_have_count(1)
    expect(page.get_by_role("img", name="finished")).to_have_count(len(endings))


def test_a_lesson_that_did_not_come_up_can_be_shown(visit):
    ending = visit("endings/").locator("#comes-back")
    without_waiting(ending)
    for _ in range(40):
        play_to_the_end(ending)
        came_back = any("You take the queen" in line for line in log_of(ending))
        assert button(ending, "Show me").is_visible() != came_back
        if not came_back:
            break
        button(ending, "Try again").click()
    button(ending, "Show me").click()
    play_to_the_end(ending)
    assert any("You take the queen" in line for line in log_of(ending))
    expect(button(ending, "Show me")).to_be_hidden()


def test_the_rules_pages_table_shows_each_move_and_leads_to_a_full_deal(visit):
    page = visit(width=320)
    ending = page.locator("old-maid-ending")
    ending.get_by_role("combobox", name="Pace").select_option(label="Quick")
    button(ending, "Take card 2 of 2 from Sam").click()
    expect(ending.get_by_role("status")).to_contain_text(
        re.compile("You take the .* of clubs from Sam")
    )
    expect(ending.get_by_role("status")).to_contain_text("Robin takes")
    button(ending, "Try again").click()
    assert (phase_of(ending), log_of(ending)) == ("your-turn", [])
    ending.get_by_role("link", name="Play a full deal").click()
    expect(button(page, "Put down my pairs")).to_be_visible()


def test_the_first_card_is_not_always_the_same_card(visit):
    ending, drawn = visit().locator("old-maid-ending"), set()
    for _ in range(25):
        button(ending, TAKE).first.click()
        drawn.add(log_of(ending)[0].split()[3])
        button(ending, "Try again").click()
    assert drawn == {"seven", "nine"}


def counts_from(widget):
    button(widget, "Play it 1,000 times").click()
    said = widget.get_by_text("in 1,000 games")
    expect(said).to_be_visible()
    return [int(count) for count in re.findall(r"(?:You|Robin|Sam) (\d+)", said.inner_text())]


def test_a_thousand_games_come_out_near_the_exact_odds(visit):
    ending = visit("endings/").locator("#pair-out")
    counts = counts_from(ending)
    assert sum(counts) == 1000
    assert counts == pytest.approx([167, 617, 217], abs=90)
    expect(ending.get_by_text("617 expected")).to_be_visible()


def test_an_ending_can_be_tapped_in_played_and_shared(visit):
    page = visit("endings/", width=320)
    editor = page.locator("old-maid-editor")
    button(editor, "Clear").click()
    editor.get_by_role("combobox", name="Players").select_option("2")
    for name in ("seven of hearts", "seven of clubs"):
        button(editor, name).click()
    expect(editor.get_by_text("are a pair in one hand")).to_be_visible()
    editor.get_by_role("radio", name="Sam").check()
    button(editor, "seven of clubs, held by You").click()
    expect(editor.get_by_text("Add the queen")).to_be_visible()
    button(editor, "queen of spades").click()
    expect(editor.get_by_label("Or type the hands")).to_have_value("7H / 7C QS")
    assert counts_from(editor) == pytest.approx([333, 667], abs=90)
    button(editor, "Copy a link").click()
    page.goto(editor.get_by_label("Link to this ending").input_value())
    expect(editor.get_by_label("Or type the hands")).to_have_value("7H / 7C QS")
    button(editor, "Play it").click()
    without_waiting(editor)
    play_to_the_end(editor)
    assert "the queen of spades" in log_of(editor)[-1]


def test_text_from_the_address_is_only_text(visit):
    editor = visit("endings/?position=" + quote("<i>{game} / 7C")).locator("old-maid-editor")
    expect(editor.get_by_text("“<i>{game}” is not a card")).to_be_visible()
    button(editor, "Play it").click()
    assert editor.locator("i, .om-take").count() == 0
