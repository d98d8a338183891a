"""The content holds for mixtures of rules that no preset has."""

import pytest
from bs4 import BeautifulSoup

from oldmaid.content.facts import plain_voice, without_odds
from oldmaid.content.library import load_library
from oldmaid.content.tutorial import make_tutorial
from oldmaid.engine.faults import Faults
from oldmaid.render.files import SiteFiles
from oldmaid.render.links import Links
from oldmaid.render.parts import Parts
from support.proofreading import slips, stale_facts
from support.referee import check_page, text_of
from support.rulesets import random_rules


@pytest.mark.parametrize("seed", range(24))
def test_everything_generated_agrees_with_the_engine(seed):
    rules, faults = random_rules(seed), Faults()
    library = load_library(None, faults)
    tutorial = make_tutorial(without_odds(plain_voice(rules, library.words)), library, faults)
    assert faults.found == []
    parts = Parts(tutorial, Links("", {}), SiteFiles(with_pdfs=False))
    html = (
        parts.course()
        + parts.quiz()
        + parts.example(*tutorial.examples)
        + parts.faq()
        + parts.sheet()
    )
    page = BeautifulSoup(html, "html.parser")
    assert check_page(rules, page) >= 35
    for unsaid in page.select("script, .om-options, details li:not([data-right]), svg"):
        unsaid.decompose()
    assert stale_facts(rules, text_of(page)) == []
    assert slips(text_of(page)) == []
