"""Whose turn it is and whose hand they draw from. Only the sizes of the hands matter here."""

from collections.abc import Sequence
from typing import Literal

TurnOrder = Literal["standard", "pass-after-out", "draw-from-next"]


def neighbour(sizes: Sequence[int], seat: int, step: int) -> int:
    """The nearest seat with cards, going `step` seats at a time."""
    seat = (seat + step) % len(sizes)
    while not sizes[seat]:
        seat = (seat + step) % len(sizes)
    return seat


def is_over(sizes: Sequence[int]) -> bool:
    return sum(size > 0 for size in sizes) < 2


def first_drawer(sizes: Sequence[int]) -> int | None:
    return None if is_over(sizes) else neighbour(sizes, -1, 1)


def draw_step(order: TurnOrder) -> int:
    """1 when players draw from the next seat, -1 when from the previous one."""
    return 1 if order == "draw-from-next" else -1


def source_seat(order: TurnOrder, sizes: Sequence[int], drawer: int) -> int:
    return neighbour(sizes, drawer, draw_step(order))


def skipped_seats(order: TurnOrder, sizes: Sequence[int], drawer: int) -> tuple[int, ...]:
    """The empty seats that the drawer reaches across."""
    step = draw_step(order)
    reach = (source_seat(order, sizes, drawer) - drawer) * step % len(sizes)
    return tuple((drawer + step * gap) % len(sizes) for gap in range(1, reach))


def next_drawer(order: TurnOrder, sizes: Sequence[int], drawer: int) -> int | None:
    """Who draws after `drawer`, given the sizes once that draw is done."""
    if is_over(sizes):
        return None
    following = neighbour(sizes, drawer, 1)
    if order == "pass-after-out" and not sizes[drawer]:
        return neighbour(sizes, following, 1)
    return following


def dealt_sizes(cards: int, players: int) -> tuple[int, ...]:
    return tuple(len(range(seat, cards, players)) for seat in range(players))
