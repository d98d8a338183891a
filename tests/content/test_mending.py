"""The FAQ's advice for a pack with cards missing."""

import random
from itertools import islice

import pytest

from oldmaid.content.mending import mend
from oldmaid.engine.chance import seeded
from oldmaid.engine.game import Game, open_pairs, play_out
from support.rulesets import PRESETS, random_rules, rules_of


@pytest.mark.parametrize("rules", [*map(rules_of, PRESETS), *map(random_rules, range(8))])
def test_whatever_is_missing_the_game_ends_with_exactly_one_odd_card(rules):
    pick, pack = random.Random(0), list(rules.keys)
    any_sets = [pick.sample(pack, pick.randrange(len(pack) - 4)) for _ in range(60)]
    for number, missing in enumerate([*([card] for card in pack), *any_sets]):
        mending = mend(rules, missing)
        cards = [card for card in pack if card not in (*missing, *mending.aside)]
        pick.shuffle(cards)
        dealt = cards[rules.secret :]
        if not cards:
            continue  # Not one pair is left to play with.
        chance = seeded(number)
        game, _ = open_pairs(Game(rules, (tuple(dealt[::2]), tuple(dealt[1::2]))), chance)
        end = [game, *(after for after, _ in islice(play_out(game, chance), 500))][-1]
        (last,) = sum(end.hands, ())
        assert rules.keys[last] == rules.keys[(mending.odd or cards)[0]]


def test_the_usual_odd_card_is_kept_if_it_is_there():
    assert mend(rules_of("pouilleux"), ["2H", "KS"]).odd == ("JS",)
    assert mend(rules_of("pouilleux"), ["JS"]).odd != ("JS",)
