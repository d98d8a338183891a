"""The worksheet on probability, read back and solved with the tests' own solver."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from oldmaid.content.chances import make_chances
from oldmaid.engine.game import Game, take
from oldmaid.engine.notation import read_position
from oldmaid.printing import kit
from support.pdfs import page_texts
from support.referee import cards_in, worked_out
from support.rulesets import OLD_MAID, PRESETS, rules_of, word_pack
from support.running import in_process
from support.slow_solver import keeps_of
from support.speaking import words_of


def test_the_printed_key_is_right(site):
    *sheet, key = page_texts(site / "print" / "chances-letter.pdf")
    assert (len(sheet), key.startswith("Answer key")) == (2, True)
    answers = re.findall(r"((?:(?:10|\w)[SHCD] |/ )+)= ([\d/]+)", key)
    assert len(answers) == 3
    for position, chance in answers:
        assert keeps_of(read_position(OLD_MAID, position))[0] == Fraction(chance)
        assert position not in " ".join(sheet)
    pattern = re.search(r"Your chance ((?:\d+/\d+ ){8})", key)[1].split()
    for cards, chance in enumerate(pattern, 1):
        mine, theirs = (" ".join(rank + suit for rank in "23456789"[:cards]) for suit in "HC")
        assert keeps_of(read_position(OLD_MAID, f"{mine} / {theirs} QS"))[0] == Fraction(chance)


def number_in(element):
    label = element.select_one("[aria-label*=over]")
    return Fraction(label["aria-label"].replace(" over ", "/") if label else element.text)


def check_tree(game, node):
    assert number_in(node.find(class_="worth")) == keeps_of(game)[0]
    for twig in node.find_all(class_="twig", recursive=False):
        cards = cards_in(twig.find(class_="edge"))
        assert number_in(twig.find(class_="gap")) == Fraction(len(cards), len(game.offered))
        after, _ = take(game, cards[0])
        assert sorted(cards_in(twig.find(class_="node"))) == sorted(sum(after.hands, ()))
        check_tree(after, twig)


@pytest.mark.parametrize("rules", [*map(rules_of, PRESETS), replace(OLD_MAID, pack=word_pack(3))])
def test_the_tree_follows_the_rules(rules):
    job = kit.chances_job(rules, words_of(rules), "a4", make_chances(rules, 7))
    tree = BeautifulSoup(job.html, "html.parser").select_one(".key .tree")
    hands = [
        tuple(cards_in(seat)) for seat in tree.find(class_="om-position")("span", recursive=False)
    ]
    game = Game(rules, tuple(hands), 0)
    check_tree(game, tree)
    assert max(number_in(each).denominator for each in tree(class_="worth")) <= 12
    assert worked_out(tree.find_next(class_="om-formula")) == [keeps_of(game)[0]] * 2


def test_another_seed_gives_another_set(here, site):
    in_process("print", "chances", "--seed", "2")
    *_, key = page_texts(here / "chances-a4.pdf")
    assert "Set 2" in key
    assert key.replace("Set 2", "Set 1") != page_texts(site / "print" / "chances-a4.pdf")[-1]
