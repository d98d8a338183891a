"""The maker, from a paste to a PDF, a file and a link."""

import base64
import io
import json
import re

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from support.making import (
    WORDS,
    cards_shown,
    choose_files,
    downloaded,
    photo_on_its_side,
    plain_picture,
    type_cards,
    unfold,
)
from support.pdfs import MM, PAPERS, page_texts, reader_of, size_of
from support.playing import axe_violations, button, play_to_the_end, sticking_out, without_waiting
from support.running import ROOT, oldmaid

FROZEN = ROOT / "tests" / "fixtures" / "maker-1"
NO_PRINT_DIALOG = "window.print = () => { window.printed = true; };"


def card_places(document):
    """For each page: the left, top and content of every picture that is the size of a card."""
    for page in pypdfium2.PdfDocument(document):
        found = []
        for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            left, bottom, right, top = (edge / MM for edge in image.get_bounds())
            if right - left > 62 and top - bottom > 87:
                assert image.get_px_size()[0] / (right - left) * 25.4 >= 299.5
                middle = (
                    round((left + right) / 2 - page.get_width() / MM / 2, 1),
                    round((top + bottom) / 2, 1),
                )
                found.append(
                    (
                        middle,
                        (round(right - left, 1), round(top - bottom, 1)),
                        bytes(image.get_data()),
                    )
                )
        yield found


def table_of(page):
    table = page.locator("old-maid-table")
    expect(table).to_have_attribute("data-phase", "pairs")
    return table


def finish(table):
    without_waiting(table)
    play_to_the_end(table)


def copied_link(page):
    button(page, "Copy link").click()
    return page.get_by_role("textbox", name="Copy link").input_value()


def test_from_a_paste_to_cards_a_sheet_and_a_link_that_plays(visit):
    page = visit("print/", locale="en-US", script=NO_PRINT_DIALOG)
    page.get_by_role("link", name="Make your own cards").click()
    markup = "<img src=x onerror=alert(1)>"
    type_cards(page, f"English\tSpanish\n{WORDS.replace(' - ', chr(9))}{markup}\t⟦sheet-goal⟧\n")
    labels = ["sun", "el sol", "cat", "ねこ", "moon!", "\u2068قمر!\u2069", markup, "⟦sheet-goal⟧"]
    expect(page.get_by_text("4 pairs and the odd card.")).to_be_visible()
    assert cards_shown(page) == [*(f"“{label}” card" for label in labels), "Old Maid"]
    unfold(page, "Rules")
    page.get_by_label("It wins").check()
    page.get_by_label("Anticlockwise").check()
    page.get_by_label("How many can play").select_option("4")
    page.get_by_label("rules of your own").fill("\n".join([f"{markup} {'Read aloud. ' * 14}"] * 5))
    unfold(page, "backs")
    page.get_by_label("Light backs").check()
    page.get_by_label("must find their own pairs").uncheck()

    pdf = downloaded(page, "Download cards")
    first, behind_first, second, behind_second, _ = card_places(pdf)
    assert sorted(round(side, 1) for side in size_of(reader_of(pdf).pages[0])) == [
        *PAPERS["letter"]
    ]
    assert {size for _, size, _ in first + second} == {(63, 88)}
    assert len({face for _, _, face in first + second}) == len(first + second) == 9
    for fronts, backs in ((first, behind_first), (second, behind_second)):
        assert [(-x, y) for (x, y), _, _ in fronts] == [middle for middle, _, _ in backs]

    button(page, "Print the rules").click()
    page.wait_for_function("window.printed")
    (sheet,) = page_texts(page.pdf(format="Letter"))
    for said in ("9 CARDS", "odd one wins", "anticlockwise", markup, "2 4 or 5 3 3 4 2 or 3 "):
        assert said in sheet
    assert "Your cards" not in sheet
    assert "5 1 or 2" not in sheet

    pupil = visit("make/#" + copied_link(page).partition("#")[2], width=360)
    table = table_of(pupil)
    assert axe_violations(pupil) + sticking_out(pupil) == []
    finish(table)
    expect(table.get_by_role("status")).to_contain_text(re.compile(r"\bwins?\b"))
    pupil.reload()
    expect(table).to_have_attribute("data-phase", "over")
    button(pupil, "Change these cards").click()
    assert cards_shown(pupil) == cards_shown(page)
    assert page.evaluate("localStorage.length + sessionStorage.length + document.cookie") == "0"


def test_a_press_waits_for_safaris_limit_on_history_and_two_count_as_one(visit):
    page = visit("make/")
    type_cards(page, WORDS)
    page.get_by_label("must find their own pairs").uncheck()
    for name, then in (
        ("Play with these cards", "Watch a narrated deal"),
        ("Watch a narrated deal", "Back to playing"),
        ("Back to playing", "Watch a narrated deal"),
    ):
        page.evaluate("""() => {
          history.pushState = history.replaceState = () => {
            throw new DOMException("", "SecurityError");
          };
        }""")
        button(page, name).dblclick()
        page.evaluate("delete history.pushState, delete history.replaceState")
        expect(button(page, then)).to_be_visible()
    page.wait_for_function("history.state.table && !('watching' in history.state)")
    page.go_back()
    expect(button(page, "Play with these cards")).to_be_visible()


def test_photos_are_printed_saved_reopened_played_and_built(visit, tmp_path):
    page = visit("make/", locale="de-DE")
    type_cards(page, "sun - el sol\ncat - ねこ")
    unfold(page, "Pictures")
    photos = {"flag.jpg": photo_on_its_side(2000), "sloth.png": plain_picture("green")}
    choose_files(page, "Choose photos", **photos, **{"notes.png": b"<script>"})
    expect(page.get_by_text("“notes.png” cannot be read")).to_be_visible()
    page.get_by_role("group", name="flag").get_by_label("Use").select_option("word")
    page.get_by_role("textbox", name="Word").fill("la bandera")
    page.get_by_role("group", name="sloth").get_by_label("Use").select_option("odd")
    shown = cards_shown(page)
    assert shown[-3:] == ["flag picture", "“la bandera” card", "sloth picture"]
    button(page, "Copy link").click()
    expect(page.get_by_text("Photos do not fit in a link.")).to_be_visible()
    expect(button(page, "Save")).to_be_focused()
    assert axe_violations(page) == []
    pdf = downloaded(page, "Download cards")
    assert [round(side) for side in size_of(reader_of(pdf).pages[0])] == [297, 210]
    assert len({face for _, _, face in next(card_places(pdf))}) == 7

    saved = downloaded(page, "Save")
    address = json.loads(saved)["pictures"]["flag.jpg"]
    flag = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))
    assert flag.size == (380, 760)
    assert flag.getpixel((190, 10))[0] > 200 > flag.getpixel((190, 750))[0]
    again = visit("make/")
    choose_files(again, "Open a file", **{"ours.json": saved})
    expect(again.get_by_text("Opened “ours.json”.")).to_be_visible()
    assert cards_shown(again) == shown
    again.get_by_label("must find their own pairs").uncheck()
    button(again, "Play with these cards").click()
    table_of(again)
    again.reload()
    finish(table_of(again))

    (tmp_path / "ours.json").write_bytes(saved)
    oldmaid("build", "--no-pdf", "--rules", "ours.json", "--out", "site", cwd=tmp_path)
    data = (tmp_path / "site/assets/oldmaid/data/site.js").read_text(encoding="utf-8")
    assert ("la bandera" in data, data.count("<img")) == (True, 2)


def test_faults_are_shown_where_they_stand_and_other_readings_are_offered(visit):
    page = visit("make/", width=320, color_scheme="dark")
    type_cards(page, WORDS + "sky\nsea - el mar")
    expect(page.locator(".om-list-marks [data-line]")).to_have_text(["sky"])
    button(page, "Download cards").click()
    expect(page.get_by_text("Put this right first: Line 4: “sky” has no partner.")).to_be_visible()
    assert axe_violations(page) + sticking_out(page) == []
    page.keyboard.type(" - el cielo")
    expect(page.get_by_text("5 pairs and the odd card.")).to_be_visible()
    page.get_by_label("Between the two cards").select_option(label="Nothing: two cards alike")
    assert cards_shown(page)[:2] == ["“sun - el sol” card"] * 2

    type_cards(page, "sun-sol\nmoon - luna\nsea-mar")
    expect(page.locator(".om-list-marks [data-line]")).to_have_text(["moon - luna"])
    button(page, "Pair “sun” with “sol” instead").click()
    assert cards_shown(page)[2:4] == ["“moon” card", "“luna” card"]

    type_cards(page, "x1,sun,el sol\nx2,moon,la luna\nx3,sea,el mar")
    for column in ("sun", "el sol"):
        page.get_by_role("checkbox", name=column, exact=True).check()
    assert cards_shown(page)[:2] == ["“sun” card", "“el sol” card"]
    choose_files(
        page, "Open a file", **{"pets.csv": "ねこ,cat\nいぬ,dog\nとり,bird".encode("shift-jis")}
    )
    page.get_by_label("Which of these looks right?").select_option("shift-jis")
    assert cards_shown(page)[0] == "“ねこ” card"

    button(page, "Ordinary pack").click()
    unfold(page, "Rules")
    page.get_by_label("Yes", exact=True).check()
    expect(page.locator('[data-fault="pack"]')).to_contain_text("more than one odd card")
    button(page, "queen of clubs").click()
    expect(page.get_by_text("26 pairs and the odd card.")).to_be_visible()
    page.get_by_label("Which version").select_option("papaz-kacti")
    assert len(cards_shown(page)) == 49
    expect(page.get_by_label("Anticlockwise")).to_be_checked()


def test_nothing_loses_her_work(visit):
    page, warnings = visit("make/"), []
    page.on("dialog", lambda dialog: warnings.append(dialog.type) or dialog.accept())
    field = page.get_by_label("Your cards")
    field.click()
    page.keyboard.insert_text(WORDS)
    page.get_by_label("must find their own pairs").uncheck()
    page.reload()
    expect(field).to_have_value(WORDS)
    assert warnings == ["beforeunload"]
    button(page, "Play with these cards").click()
    table_of(page)
    page.go_back()
    expect(button(page, "Play with these cards")).to_be_focused()
    expect(page.locator("old-maid-table")).to_have_count(0)
    for name in ("Clear", "Times tables"):
        button(page.locator("article"), name).press("Enter")
        expect(field).not_to_have_value(WORDS)
        button(page, "Undo").press("Enter")
        expect(field).to_have_value(WORDS)

    game = (FROZEN / "game.json").read_bytes()
    for name, content, said in (
        ("cut.json", game[:300], "“cut.json” is damaged"),
        ("photo.json", game.replace(b"base64,/9j/", b"base64,AAAA"), "“photo.json” is damaged"),
        ("later.json", game.replace(b'"version": 1', b'"version": 3'), "newer version"),
        ("long.csv", b"a,b\n" * 100_000, "too many pairs"),
    ):
        choose_files(page, "Open a file", **{name: content})
        expect(page.get_by_text(said)).to_be_visible()
        expect(field).to_have_value(WORDS)
    link = "#" + (FROZEN / "link.txt").read_text(encoding="utf-8").strip().partition("#")[2]
    page.evaluate("(link) => { location.hash = link; }", link[:100])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    page.evaluate("(link) => { location.hash = link; }", link)
    table_of(page)
    button(page, "Change these cards").click()
    assert "owl" in cards_shown(page)
    button(page, "Undo").click()
    expect(field).to_have_value(WORDS)
    page.get_by_role("link", name="Quiz").first.click()
    page.wait_for_url("**/quiz/")
    assert page.locator('script[src*="maker"]').count() == 0
    page.go_back()
    expect(field).to_have_value(WORDS)


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_unicode_file_opens_with_no_question(visit, codec):
    page = visit("make/")
    choose_files(page, "Open a file", **{"list.csv": "wąż,snake\n".encode(codec)})
    expect(page.get_by_label("Your cards")).to_have_value("wąż,snake\n")
    expect(page.get_by_label("Which of these looks right?")).to_have_count(0)


def test_an_older_file_opens_in_the_languages_code_page_with_a_menu(visit, every_language):
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": "wąż,snake\n".encode("cp1250")}
    for folder, first in (("pl/", "wąż"), ("", "w¹¿")):
        page = visit(f"{folder}make/", every_language)
        page.locator('[data-control="file"]').set_input_files(file)
        expect(page.locator("#om-cards")).to_have_value(f"{first},snake\n")
    menu = page.get_by_label("Which of these looks right?")
    menu.select_option(label="wąż (windows-1250)")
    expect(page.locator("#om-cards")).to_have_value("wąż,snake\n")
    expect(menu).to_be_focused()
