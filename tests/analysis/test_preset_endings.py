"""The ending on each preset's page shows that preset's rule at least half the time."""

from fractions import Fraction

import pytest

from oldmaid.engine.notation import read_position
from support.referee import soup_of
from support.rulesets import rules_of
from support.slow_solver import chance_that


def next_with_cards(game, seat):
    seats = [*range(seat + 1, len(game.hands)), *range(seat)]
    return next(other for other in seats if game.hands[other])


def you_draw_your_rank_and_keep_it(before, event, after):
    ranks = [card[:-1] for card in before.hands[0]]
    return event.drawer == 0 and event.card[:-1] in ranks and event.card in after.hands[0]


def the_next_player_offers_instead(before, event, after):
    return not event.last and after.drawer != next_with_cards(after, event.drawer)


def you_draw_from_the_next_player(before, event, after):
    # With only two players in, that is the previous player too.
    three_in = sum(map(bool, before.hands)) > 2
    return three_in and (event.drawer, event.source) == (0, next_with_cards(before, 0))


def you_draw_from_the_previous_player(before, event, after):
    three_in = sum(map(bool, before.hands)) > 2
    return three_in and (event.drawer, next_with_cards(before, event.source)) == (0, 0)


def the_odd_card_could_be_yours(before, event, after):
    return event.drawer == 0 and any(card in before.rules.odd_group for card in before.offered)


def the_last_card_is_no_queen(before, event, after):
    return event.last and not after.hands[after.keeper][0].startswith("Q")


def you_are_first_out(before, event, after):
    return all(before.hands) and not after.hands[0]


RULE_SHOWN = {
    "la-mona": the_last_card_is_no_queen,
    "mico": you_draw_from_the_next_player,
    "chou-gui-pai": you_are_first_out,
    "scabby-queen": you_draw_your_rank_and_keep_it,
    "pouilleux": you_draw_your_rank_and_keep_it,
    "baba-nuki": the_next_player_offers_instead,
    "jiji-nuki": the_last_card_is_no_queen,
    "schwarzer-peter": you_draw_from_the_next_player,
    "papaz-kacti": you_draw_from_the_previous_player,
    "lucky-queen": the_odd_card_could_be_yours,
}


@pytest.mark.parametrize("preset", RULE_SHOWN)
def test_a_presets_ending_usually_shows_its_rule(site, preset):
    ending = soup_of(site / "house-rules" / preset / "index.html").select_one("old-maid-ending")
    game = read_position(rules_of(preset), ending["position"])
    assert chance_that(game, RULE_SHOWN[preset]) >= Fraction(1, 2)
