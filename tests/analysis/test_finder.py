from dataclasses import replace
from fractions import Fraction

import pytest

from oldmaid.analysis.finder import Wanted, example_groups, find_position
from oldmaid.analysis.moments import chance_of, is_certain, shortest_way
from oldmaid.analysis.routes import route_to
from oldmaid.analysis.seating import at_smallest_table
from oldmaid.analysis.shapes import spot_of
from oldmaid.engine.game import take
from oldmaid.engine.notation import read_position, write_position
from support.referee import check_reachable
from support.rulesets import (
    OLD_MAID,
    ORDERS,
    group_pack,
    ordered,
    random_rules,
    rules_of,
    whole_game,
)
from support.slow_solver import chance_that

GROUPS = [(4, 4, 4), (2, 6, 12), (12, 12), (2, 2, 2, 4, 4, 6, 6, 12)]
PAIRED_OUT = frozenset(["you-draw", "drawer-out", "goes-on"])
EVERYONE_IN = (("everyone-in", True),)


@pytest.mark.parametrize("seed", range(40))
def test_every_position_of_a_real_game_is_found_to_be_reachable(seed):
    rules = replace(random_rules(seed), most_players=8)
    if seed % 4 == 0:
        rules = replace(rules, pack=group_pack(*GROUPS[seed // 4 % len(GROUPS)]))
    opened, turns = whole_game(rules, 2 + seed % 7, seed)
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


def pairs_out(before, event, after):
    return event.drawer == 0 and not after.hands[0] and after.keeper is None


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("text", ["7H / 9H QS / 7C 9C", "7H / 9H 4H / QS 4C / 9C 7C"])
def test_the_chance_of_a_moment_is_that_of_playing_out_every_draw(order, text):
    game = read_position(ordered(order), text)
    assert 0 < chance_of(game, PAIRED_OUT) == chance_that(game, pairs_out) < 1


def test_a_moment_of_the_first_draw_gets_no_second_chance():
    game = read_position(OLD_MAID, "7H / 7C 9C QS / 9H")
    assert chance_of(game, frozenset(["first", "pairs"])) == 0
    assert chance_of(
        read_position(OLD_MAID, "7H 9H / 7C 9C QS"), frozenset(["first", "pairs"])
    ) == Fraction(2, 3)


def test_a_used_position_gives_way_to_another_where_the_lesson_is_still_likely():
    rules, wanted = rules_of("baba-nuki"), Wanted(4, (*EVERYONE_IN, ("a-choice", True)), PAIRED_OUT)
    game = find_position(rules, wanted)
    assert chance_that(game, pairs_out) > Fraction(1, 2)
    again = find_position(rules, wanted, avoid=[spot_of(game)])
    assert spot_of(again) != spot_of(game)
    assert chance_that(again, pairs_out) > Fraction(1, 2)


def test_a_rare_lesson_still_gets_a_position():
    must = (*EVERYONE_IN, ("you-hold-odd-card", True), ("you-hold-one-card", False))
    game = find_position(
        rules_of("baba-nuki"), Wanted(3, must, frozenset(["you-draw", "odd-kind"]))
    )
    chance = chance_that(game, lambda _, event, __: (event.drawer, event.card) == (0, "JOKER"))
    assert 0 < chance < Fraction(1, 2)


@pytest.mark.parametrize("sizes", GROUPS)
def test_examples_and_lessons_are_found_in_packs_with_big_groups(sizes):
    rules = replace(OLD_MAID, pack=group_pack(*sizes))
    odd, groups = example_groups(rules)
    assert (odd, sorted(map(len, groups))) == (("ODD",), sorted(sizes))
    wanted = (("may-pair", True), ("may-stay", True))
    game = find_position(rules, Wanted(3, wanted))
    check_reachable(game)
    assert {take(game, card)[1].partner is None for card in game.offered} == {True, False}


@pytest.mark.parametrize("players", [7, 8])
def test_a_lesson_is_found_at_a_big_table(players):
    wanted = Wanted(players, (("a-choice", True),), frozenset(["first", "skips", "pairs"]), 7)
    game = find_position(replace(OLD_MAID, most_players=8), wanted)
    check_reachable(game)
    assert (len(game.hands), sum(game.sizes)) == (players, 7)


@pytest.mark.parametrize(
    ("order", "text", "sizes", "seated"),
    [
        ("standard", "7H / 7C QS", range(2, 7), "7H / - / 7C QS"),
        ("draw-from-next", "7H / 7C QS", [4], "7H / 7C QS / - / -"),
        ("standard", "7H / 7C QS", [5, 4], "7H / - / - / 7C QS"),
        ("standard", "7H / 7C QS", [2], None),
        ("standard", "7H 9H / 7C 9C QS", range(2, 7), "7H 9H / 7C 9C QS"),
    ],
)
def test_a_written_position_is_seated_at_the_smallest_table_that_can_reach_it(
    order, text, sizes, seated
):
    game = at_smallest_table(read_position(ordered(order), text), sizes)
    assert (game and write_position(game)) == seated
