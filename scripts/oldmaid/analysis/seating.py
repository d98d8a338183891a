"""Adds empty seats to a position that no deal for so few players can reach."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from oldmaid.analysis.moments import READER
from oldmaid.analysis.routes import route_to
from oldmaid.engine import turns
from oldmaid.engine.game import Game
from oldmaid.engine.notation import position


def at_smallest_table(game: Game, table_sizes: Iterable[int]) -> Game | None:
    """The reader's position at the first table that can reach it, with no skip if it can."""
    for players in sorted(table_sizes):
        for seated in sorted(_seatings(game, players), key=_seats_skipped):
            if route_to(seated):
                return seated
    return None


def _seatings(game: Game, players: int) -> Iterator[Game]:
    mine, *others = game.hands
    for seats in combinations(range(1, players), len(others)):
        hands = {READER: mine, **dict(zip(seats, others, strict=True))}
        yield position(game.rules, [hands.get(seat, ()) for seat in range(players)])


def _seats_skipped(game: Game) -> int:
    return len(turns.skipped_seats(game.rules.turn_order, game.sizes, READER))
