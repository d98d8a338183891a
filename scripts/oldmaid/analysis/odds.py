"""Each seat's chances: solved within a limit on positions, and simulated past it.

NumPy is slow to import, so the modules that use it are imported only when they are needed.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from oldmaid import progress
from oldmaid.analysis.equations import Values
from oldmaid.analysis.figures import Odds
from oldmaid.analysis.shapes import TooBig, shape_of
from oldmaid.analysis.solver import solve
from oldmaid.analysis.steps import State, state_of
from oldmaid.cache import remembered
from oldmaid.engine import turns
from oldmaid.engine.game import Game
from oldmaid.engine.rules import Rules, check_players

if TYPE_CHECKING:
    from oldmaid.analysis.batch import Dealer

__all__ = [
    "Odds",
    "chances_after",
    "deal_odds",
    "exact_odds",
    "position_odds",
    "sizes_at_first_draw",
]

# Enough to keep every 95% interval within a fifth of a percentage point.
GAMES = 250_000


def exact_odds(game: Game) -> tuple[tuple[Fraction, ...], Fraction]:
    """Each seat's chance, and the mean draws left. Raises TooBig past the limit."""
    *keeps, draws = _solved(state_of(game))[state_of(game)]
    return tuple(keeps), draws


def chances_after(game: Game) -> Callable[[Game], Values]:
    """Each seat's chance in any position that this one leads to. Raises TooBig past the limit."""
    solved = _solved(state_of(game))
    return lambda after: solved[state_of(after)][:-1]


@lru_cache(maxsize=256)
def _solved(start: State) -> Mapping[State, Values]:
    return solve(start)


def position_odds(game: Game) -> Odds:
    """The odds of a position in which the first seat with cards is about to draw."""
    try:
        with progress.working("solving"):
            keeps, draws = exact_odds(game)
    except TooBig:
        from oldmaid.analysis.batch import one_position

        return _estimate(game.rules.turn_order, one_position(shape_of(game), len(game.hands)))
    return Odds(tuple(map(float, keeps)), float(draws), fractions=keeps)


def deal_odds(rules: Rules, players: int) -> Odds:
    check_players(rules, players)
    return _cached_deal_odds(rules.turn_order, rules.group_sizes, players)


@cache
def _cached_deal_odds(order: turns.TurnOrder, group_sizes: tuple[int, ...], players: int) -> Odds:
    question = (order, group_sizes, players)
    fields = remembered(("deal odds", question), lambda: asdict(_deal_odds(*question)))
    return Odds(**fields | {name: tuple(fields[name]) for name in ("keeps", "first_out")})


def _deal_odds(order: turns.TurnOrder, group_sizes: tuple[int, ...], players: int) -> Odds:
    from oldmaid.analysis.batch import whole_deals
    from oldmaid.analysis.deals import solve_deal

    with suppress(TooBig), progress.working("solving"):
        return solve_deal(order, group_sizes, players)
    return _estimate(order, whole_deals(group_sizes, players))


def _estimate(order: turns.TurnOrder, dealer: "Dealer") -> Odds:
    from oldmaid.analysis.batch import simulate

    with progress.working("simulating", GAMES) as advance:
        return simulate(order, dealer, GAMES, advance)


def sizes_at_first_draw(rules: Rules, players: int) -> tuple[int, ...]:
    """Each seat's cards when its first turn comes, as if no pair had gone down.

    Pairs leave two at a time, so this fixes whether the real hand is odd or even.
    """
    sizes = list(turns.dealt_sizes(rules.card_count, players))
    at_turn = []
    for drawer in range(players):
        at_turn.append(sizes[drawer])
        sizes[turns.source_seat(rules.turn_order, [1] * players, drawer)] -= 1
        sizes[drawer] += 1
    return tuple(at_turn)
