"""Random numbers that are the same on every platform, and in widgets/ports/engine/chance.js."""

from collections.abc import Callable, Iterable
from typing import TypeVar

Chance = Callable[[int], int]
"""Given n, picks a whole number from 0 to n - 1."""

T = TypeVar("T")
_SPAN = 2**32


def seeded(seed: int) -> Chance:
    """A counter passed through MurmurHash3's finaliser. Deal numbers depend on it for ever."""
    counter = _scramble(seed % _SPAN)

    def below(limit: int) -> int:
        nonlocal counter
        while True:
            counter = (counter + 0x9E3779B9) % _SPAN
            value = _scramble(counter)
            if value < _SPAN - _SPAN % limit:  # Otherwise low numbers would be a little likelier.
                return value % limit

    return below


def _scramble(value: int) -> int:
    value = (value ^ value >> 16) * 0x85EBCA6B % _SPAN
    value = (value ^ value >> 13) * 0xC2B2AE35 % _SPAN
    return value ^ value >> 16


def unmixed(limit: int) -> int:
    """The chance that leaves every shuffle as it was."""
    return limit - 1


def shuffled(items: Iterable[T], chance: Chance) -> tuple[T, ...]:
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        other = chance(last + 1)
        order[last], order[other] = order[other], order[last]
    return tuple(order)
