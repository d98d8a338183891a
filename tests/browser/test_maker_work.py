"""The maker keeps a teacher's work through whatever she does next."""

import json

from playwright.sync_api import expect

from support.making import (
    WORDS,
    cards_shown,
    choose_files,
    downloaded,
    plain_picture,
    type_cards,
    unfold,
)
from support.playing import button
from support.running import ROOT

FROZEN = ROOT / "tests" / "fixtures" / "maker-2"
NOTE_PUSHES = """const push = history.pushState.bind(history);
history.pushState = (...about) => { window.pushed = JSON.stringify(about); push(...about); };"""


def maker(visit, *where, **options):
    page, warnings = visit("make/", *where, **options), []
    page.on("dialog", lambda dialog: warnings.append(dialog.type) or dialog.accept())
    return page, page.locator("#om-cards"), warnings


def printing_of(page):
    form = page.locator('[data-part="printing"] form')
    return form.evaluate("(form) => Object.fromEntries(new FormData(form))")


def test_her_list_outlasts_examples_clear_a_reload_and_files_with_nothing_in_them(visit):
    page, field, _ = maker(visit)
    type_cards(page, WORDS)
    for name in ("Times tables", "Sight words", "Clear"):
        button(page.locator("article"), name).press("Enter")
    page.reload()
    expect(field).to_have_value("")
    button(page, "Undo").click()
    expect(field).to_have_value(WORDS)
    expect(button(page, "Undo")).to_be_hidden()
    for name, content, said in (
        ("empty.csv", b"", "is empty or cut short"),
        ("commas.csv", b"\xef\xbb\xbf,,\r\n,,\r\n", "is empty or cut short"),
        ("cut.txt", "ねこ - cat\nいぬ".encode()[:-1], "is empty or cut short"),
        ("empty.json", b"", "is damaged"),
        ("game.json.txt", b"{\n  ", "is damaged"),
    ):
        choose_files(page, "Open a file", **{name: content})
        expect(page.get_by_text(f"“{name}” {said}")).to_be_visible()
        expect(field).to_have_value(WORDS)


def test_a_half_typed_list_is_saved_and_her_choices_outlast_a_paste(visit):
    page, field, _ = maker(visit, locale="en-US")
    chosen = {"title": "Week 4", "paper": "a4", "size": "business", "backs": "plain", "copies": "8"}
    choose_files(page, "Open a file", **{"ours.json": (FROZEN / "unfinished.json").read_bytes()})
    expect(page.locator(".om-list-marks [data-line]")).to_have_text(["star -"])
    assert printing_of(page) == chosen
    expect(page.get_by_label("must find their own pairs")).not_to_be_checked()
    type_cards(page, WORDS + "sky")
    assert printing_of(page) == chosen
    saved = downloaded(page, "Save")
    expect(page.get_by_text("Saved, though it is not finished.")).to_be_visible()
    assert json.loads(saved)["unfinished"]["lines"] == {"4": "sky"}

    choose_files(
        page, "Open a file", **{"old.json": (FROZEN / "../maker-1/game.json").read_bytes()}
    )
    expect(page.get_by_text("Opened “old.json”.")).to_be_visible()
    assert printing_of(page) == chosen | {"title": "Week 3"}
    choose_files(page, "Open a file", **{"ours.json": saved})
    expect(field).to_have_value(WORDS + "sky")
    expect(page.locator(".om-spread small")).to_have_text("Mr Whiskers")


def test_rules_alone_are_for_the_ordinary_pack(visit):
    page, _, _ = maker(visit)
    unfold(page, "Rules")
    page.get_by_label("It wins").check()
    assert len(cards_shown(page)) == 51
    saved = json.loads(downloaded(page, "Save"))
    assert (saved["version"], saved["cards"], saved["rules"]["odd_card"]) == (1, [], "wins")
    button(page, "Play with these cards").click()
    expect(page.locator("old-maid-table")).to_have_attribute("data-deck", "standard")


def test_her_list_and_photos_come_along_to_another_language(visit, every_language):
    page, field, warnings = maker(visit, every_language, script=NOTE_PUSHES)
    type_cards(page, WORDS)
    choose_files(page, "Open a file", **{"sloth.png": plain_picture("green")})
    expect(page.locator(".om-spread img")).to_have_count(2)
    button(page, "Play with these cards").click()
    button(page, "Settings").click()
    expect(button(page, "No waiting")).to_be_visible()
    expect(button(page, "Embed")).to_be_hidden()
    pushed = page.evaluate("pushed")
    assert ("el sol" in pushed, "data:image" in pushed) == (True, False)
    page.go_back()

    page.locator(".om-languages summary").click()
    page.get_by_role("link", name="Deutsch").click()
    page.wait_for_url("**/de/make/")
    expect(field).to_have_value(WORDS)
    expect(page.locator(".om-spread img")).to_have_count(2)
    assert (warnings, page.evaluate("window.name")) == ([], "")
