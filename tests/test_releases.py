"""What people saved and shared with each release. The expected cards are what it showed."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from oldmaid.inputs.rulesfile import load_rules
from support.referee import soup_of
from support.running import ROOT, in_process, oldmaid

SECOND, THIRD = (ROOT / "tests" / "fixtures" / f"{nth}-release" for nth in ("second", "third"))
LINKS = json.loads((SECOND / "links.json").read_bytes()) | json.loads(
    (THIRD / "links.json").read_bytes()
)


@pytest.fixture
def frozen_project(here, monkeypatch):
    monkeypatch.chdir(shutil.copytree(SECOND / "project", here / "project"))
    return here / "project"


def test_a_project_builds_in_each_of_its_languages(frozen_project):
    oldmaid("build", "--no-pdf")
    english, japanese, dutch = (
        soup_of(frozen_project / "site" / code / "index.html").text for code in ("", "ja", "nl")
    )
    for page in (english, japanese, dutch):
        assert "Club Baba" in page
        assert "Read both cards aloud." in page
        assert "château" in page
    assert "Mr. Lucky" in english
    assert "Een spel voor de lol." in dutch


def test_a_language_folder_has_no_faults(frozen_project):
    assert "Still in English" in in_process("translate", "nl")


@pytest.mark.parametrize("name", ["lucky-baba.yml", "lucky-baba.json"])
def test_the_joker_can_still_win_baba_nuki(name):
    rules = load_rules(name, SECOND).rules
    assert (rules.card_count, rules.odd_card, rules.first_out) == (53, "wins", "safe")


def test_a_short_pack_and_a_list_with_its_own_separator_and_languages_read_the_same():
    assert load_rules("piquet.yml", THIRD).rules.card_count == 31
    rules = load_rules("words.yml", THIRD).rules
    assert [face.label for face in rules.pack.groups[0]] == ["dog", "いぬ"]
    assert rules.card_languages == ("en", "ja")


def test_each_link_gives_the_same_cards(visit, every_language):
    page = visit("privacy/", every_language)
    root = page.url.removesuffix("privacy/")
    for link, cards in LINKS.items():
        page.goto(root + link)
        holder = ".om-editor-seats" if "position" in link else '.om-arc [data-chair="0"]'
        shown = page.locator(f"{holder} [data-card]")
        expect(shown).to_have_count(len(cards.split()))
        found = shown.evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
        assert sorted(found) == cards.split(), link
