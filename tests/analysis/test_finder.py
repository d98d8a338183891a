import pytest

from oldmaid.analysis.finder import Wanted, find_position
from oldmaid.analysis.moments import is_certain, shortest_way
from oldmaid.analysis.routes import route_to
from oldmaid.engine.notation import read_position, write_position
from support.referee import check_reachable
from support.rulesets import OLD_MAID, random_rules, whole_game


@pytest.mark.parametrize("seed", range(40))
def test_every_position_of_a_real_game_is_found_to_be_reachable(seed):
    rules = random_rules(seed)
    opened, turns = whole_game(rules, 2 + seed % 5, seed)
    games = [opened, *(game for game, _ in turns)][:-1]
    for game in games[:4] + games[4:-8:7] + games[-8:]:
        check_reachable(read_position(rules, write_position(game)))


@pytest.mark.parametrize(
    ("text", "possible"),
    [
        ("7H / 7C QS", False),
        ("7H / - / 7C QS", True),
        ("7H 9H / 7C 9C QS", True),
        ("7H 9H / 7C QS / 9C", False),  # Even, even, odd.
    ],
)
def test_not_every_legal_position_can_happen(text, possible):
    assert (route_to(read_position(OLD_MAID, text)) is not None) == possible


def test_certain_and_possible_moments():
    sure = read_position(OLD_MAID, "7H 9H / QS / 7C 9C")
    unsure = read_position(OLD_MAID, "7H / 9H QS / 7C 9C")
    pairs = frozenset(["first", "pairs"])
    assert (is_certain(sure, pairs), is_certain(unsure, pairs)) == (True, False)
    assert shortest_way(unsure, pairs) == ("7C",)
    assert shortest_way(sure, frozenset(["first", "stays"])) is None


def test_a_position_where_the_lesson_is_certain_is_preferred():
    shows = frozenset(["from-you", "source-out", "goes-on"])
    assert is_certain(find_position(OLD_MAID, Wanted(3, (("everyone-in", True),), shows)), shows)


def test_a_contradiction_finds_nothing():
    assert find_position(OLD_MAID, Wanted(3, (("may-pair", False), ("may-stay", False)))) is None
