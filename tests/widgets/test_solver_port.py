"""The browser's solver and working, beside Python's."""

import json
import random
from dataclasses import fields, is_dataclass
from fractions import Fraction

import pytest

from oldmaid.analysis.odds import exact_odds
from oldmaid.analysis.shapes import TooBig
from oldmaid.analysis.working import working_of
from oldmaid.engine.game import Game
from oldmaid.engine.notation import position, read_position, write_position
from oldmaid.web.widgetdata import rules_data
from support.porting import ask_port
from support.rulesets import OLD_MAID, ORDERS, ordered

POSITIONS = 500
WORKINGS = 60


def any_position(rules, pick):
    players = pick.choice([2, 3, 3, 3, 4, 5])
    hands = [[] for _ in range(players)]
    ranks = "2345"[: pick.randint(1, {2: 4, 3: 3}.get(players, 1))]
    queens = ("QS", "QH", "QD")[: pick.choice([1, 3]) if players > 2 else 1]
    for cards in (queens, *((f"{rank}S", f"{rank}H") for rank in ranks)):
        for hand, card in zip(pick.sample(hands, len(cards)), cards, strict=True):
            hand.append(card)
    return read_position(rules, write_position(position(rules, list(map(tuple, hands)))))


def plainly(value):
    if isinstance(value, Game):
        return value.hands
    if is_dataclass(value):
        names = (field.name for field in fields(value))
        return {name.replace("_r", "R"): getattr(value, name) for name in names}
    assert isinstance(value, Fraction)
    return str(value)


@pytest.mark.parametrize("order", ORDERS)
def test_random_positions_get_the_same_fractions_and_the_same_working(order):
    rules, pick = ordered(order), random.Random(order)
    games = [any_position(rules, pick) for _ in range(POSITIONS)]
    answers = ask_port([["odds", rules_data(rules), write_position(game)] for game in games])
    for number, (game, (chances, working)) in enumerate(zip(games, answers, strict=True)):
        assert chances == list(map(str, exact_odds(game)[0])), write_position(game)
        if number < WORKINGS:
            assert working == json.loads(json.dumps(working_of(game, 0), default=plainly))


def test_both_give_up_on_a_position_past_the_limit():
    text = "AS 2S 3S 4S / AH 5S 6S 7S / 2H 5H 8S 9S / 3H 6H 8H / 4H 7H 9H QS"
    with pytest.raises(TooBig):
        exact_odds(read_position(OLD_MAID, text))
    assert ask_port([["odds", rules_data(OLD_MAID), text]]) == [None]
