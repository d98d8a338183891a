import pytest

from oldmaid.engine.game import take
from support.rulesets import PRESETS, rules_of
from support.slow_solver import first_out_of, keeps_of
from support.speaking import context_of


def shape(game):
    """Who shares each kind of card, among those still in."""
    hands = [{game.rules.keys[card] for card in hand} for hand in game.hands if hand]
    return str(sorted([key in hand for hand in hands] for key in set().union(*hands)))


@pytest.mark.parametrize("name", PRESETS)
def test_the_first_lesson_is_kind_and_no_two_lessons_share_a_shape(name):
    rules = rules_of(name)
    endings = context_of(rules).tutorial.endings
    assert len({shape(ending.game) for ending in endings.values()}) == len(endings) >= 11
    game = endings["first-draw"].game

    def ends_well(after):
        return keeps_of(after)[0] if rules.odd_card == "wins" else 1 - keeps_of(after)[0]

    assert ends_well(game) > 0.5
    assert rules.first_out != "wins" or first_out_of(game)[0] > 0.5
    best = max(game.offered, key=lambda card: ends_well(take(game, card)[0]))
    assert take(game, best)[1].partner or (rules.odd_card == "wins" and best in rules.odd_group)
    assert len({ends_well(take(game, card)[0]) for card in game.offered}) > 1
