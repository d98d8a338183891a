from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import sqrt

import pytest

from oldmaid.analysis import batch
from oldmaid.analysis.odds import deal_odds, exact_odds, position_odds, sizes_at_first_draw
from oldmaid.analysis.shapes import shape_of
from oldmaid.engine.cards import RANKS
from oldmaid.engine.chance import seeded
from oldmaid.engine.game import play_out
from oldmaid.engine.notation import position, read_position
from support.rulesets import OLD_MAID, ORDERS, ordered, rules_of, whole_game, word_pack

# From an independent solver, and from 20 million simulated games for five and six players.
POSITIONS = [
    ("standard", "7H / 7C QS", "1/3 2/3", "2"),
    ("standard", "7H QS / 7C", "1 0", "1"),
    ("standard", "7H 9D / 7C 9S QS", "1/4 3/4", "5/2"),
    ("standard", "QH / QD / QS", "0 1 0", "1"),
    ("standard", "7H / 9D QS / 7C 9S", "1/6 37/60 13/60", "39/10"),
    ("pass-after-out", "7H / 9D QS / 7C 9S", "2/15 7/15 2/5", "87/20"),
    ("draw-from-next", "7H / 9D QS / 7C 9S", "17/39 4/13 10/39", "7"),
    ("standard", "7H / 7D / 7S / 7C QS", "4/45 17/45 16/45 8/45", "5"),
]
DEALS = {
    2: ((0.5108214, 0.4891786), 6.85072, 19.00720),
    3: ((0.3629569, 0.4351074, 0.2019357), 17.96923, 15.77143),
    4: ((0.2539450, 0.2574116, 0.2487015, 0.2399418), 31.15843, 13.08120),
    5: ((0.3543, 0.1462, 0.1427, 0.1371, 0.2197), 41.97, 11.01),
    6: ((0.1846, 0.1838, 0.2617, 0.1000, 0.0982, 0.1717), 56.95, 9.43),
}


def agree(counts, chances, other_games=None):
    """Within four standard deviations, which a seeded test either always passes or never does."""
    games = sum(counts)
    spread = sqrt(1 / games + (1 / other_games if other_games else 0))
    return all(
        abs(count / games - p) <= 4 * sqrt(p * (1 - p)) * spread
        for count, p in zip(counts, chances, strict=True)
    )


@pytest.mark.parametrize(("order", "text", "keeps", "draws"), POSITIONS)
def test_reference_positions(order, text, keeps, draws):
    expected = tuple(map(Fraction, keeps.split())), Fraction(draws)
    assert exact_odds(read_position(ordered(order), text)) == expected


@pytest.mark.parametrize("players", DEALS)
def test_reference_deals(players):
    keeps, draws, pairs = DEALS[players]
    odds, exact = deal_odds(OLD_MAID, players), players <= 3
    assert (odds.games is None) == exact
    assert odds.margin <= 0.0025
    assert odds.keeps == pytest.approx(keeps, abs=1e-7 if exact else 0.0025)
    assert (odds.mean_draws, odds.opening_pairs) == pytest.approx(
        (draws, pairs), abs=1e-5 if exact else 0.1
    )


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("n", range(1, 13))
def test_the_published_formula_for_two_players(order, n):
    ranks = [rank for rank in RANKS if rank != "Q"][:n]
    hands = [tuple(f"{rank}H" for rank in ranks), (*(f"{rank}S" for rank in ranks), "QS")]
    assert exact_odds(position(ordered(order), hands))[0][0] == Fraction(n + n % 2, 2 * (n + 2))


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize(
    "text", ["7H 4D QH / 9D QS 4C / 7C 9S QD", "7H 9H / - / 7D 4H / 9S / 4C QS"]
)
def test_solver_engine_and_simulator_agree_on_a_position(order, text):
    game, chance = read_position(ordered(order), text), seeded(7)
    keeps, draws = exact_odds(game)
    plays = [list(play_out(game, chance)) for _ in range(2_000)]
    kept = Counter(turns[-1][0].keeper for turns in plays)
    assert agree([kept[seat] for seat in range(len(keeps))], keeps)
    assert sum(map(len, plays)) / 2_000 == pytest.approx(draws, rel=0.05)
    tally = batch.simulate(order, batch.one_position(shape_of(game), len(keeps)), 40_001)
    assert sum(tally.kept) == 40_001
    assert agree(tally.kept, keeps)
    assert tally.draws / 40_001 == pytest.approx(draws, rel=0.015)


@pytest.mark.parametrize("preset", ["old-maid", "jiji-nuki", "schwarzer-peter"])
@pytest.mark.parametrize("players", [3, 6])
def test_solver_engine_and_simulator_agree_on_whole_deals(preset, players):
    rules = rules_of(preset)
    tally = batch.simulate(rules.turn_order, batch.whole_deals(rules.group_sizes, players), 40_000)
    games = [whole_game(rules, players, number) for number in range(1_500)]
    kept = Counter((turns[-1][0] if turns else opened).keeper for opened, turns in games)
    assert agree([kept[seat] for seat in range(players)], [n / 40_000 for n in tally.kept], 40_000)
    assert sum(len(turns) for _, turns in games) / 1_500 == pytest.approx(
        tally.draws / 40_000, rel=0.03
    )
    if players == 3:
        assert agree(tally.kept, deal_odds(rules, players).keeps)


def test_a_position_past_the_work_limit_is_simulated_and_says_so():
    odds = position_odds(read_position(OLD_MAID, "AH 4H / AS 5H / 2S 4S / 3S / 2H 5S / 3H QS"))
    assert odds.fractions is None
    assert odds.games
    assert 0 < odds.margin <= 0.0025


def test_a_small_pack_can_be_dealt_to_a_big_table():
    assert sum(deal_odds(replace(OLD_MAID, pack=word_pack(3)), 6).keeps) == pytest.approx(1)


def test_whether_a_hand_is_even_when_it_first_draws():
    assert [size % 2 == 0 for size in sizes_at_first_draw(OLD_MAID, 3)] == [False, False, True]
