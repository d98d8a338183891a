"""A position with the names of the cards forgotten, which is all that the odds depend on."""

from collections import Counter
from dataclasses import replace

from oldmaid.engine.game import Game

Shape = tuple[tuple[int, int], ...]
"""Sorted (holders, groups): how many groups of matching cards are held by just those seats.

`holders` has one bit for each seat. No hand keeps a pair, so it has one card of a group or none.
"""


class TooBig(Exception):
    """Each solver's limit counts positions, not seconds, so that builds repeat."""


def possible_holders(group_size: int, players: int) -> list[int]:
    """Each set of seats that can be left holding a group, once its pairs are down."""
    counts = range(group_size % 2, group_size + 1, 2)
    return [holders for holders in range(2**players) if holders.bit_count() in counts]


def holders_by_key(game: Game) -> Counter[str]:
    holders: Counter[str] = Counter()
    for seat, hand in enumerate(game.hands):
        for card in hand:
            holders[game.rules.keys[card]] |= 1 << seat
    return holders


def shape_of(game: Game) -> Shape:
    return tuple(sorted(Counter(holders_by_key(game).values()).items()))


def seats_in_turn(game: Game) -> list[int]:
    """Those that have cards, starting with the drawer's."""
    seats = (((game.drawer or 0) + gap) % len(game.hands) for gap in range(len(game.hands)))
    return [seat for seat in seats if game.hands[seat]]


def spot_of(game: Game) -> Shape:
    """The same when a position comes round again with other cards or seats."""
    return shape_of(replace(game, hands=tuple(game.hands[seat] for seat in seats_in_turn(game))))


def hand_sizes(shape: Shape, players: int) -> list[int]:
    return [sum(n for holders, n in shape if holders >> seat & 1) for seat in range(players)]


def cards_left(shape: Shape) -> int:
    return sum(holders.bit_count() * groups for holders, groups in shape)
