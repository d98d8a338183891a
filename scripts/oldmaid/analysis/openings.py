"""The exact chance of each shape that the deal and the opening pairs can leave."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import product
from math import factorial, prod

from oldmaid.analysis.shapes import Shape
from oldmaid.analysis.solver import TooBig
from oldmaid.engine.turns import dealt_sizes

_WORK_LIMIT = 60_000
_BITS = 8  # While counting, a shape is one integer with a byte for each set of holders.


@cache
def opening_shapes(group_sizes: tuple[int, ...], players: int) -> Mapping[Shape, float]:
    """Deal one group at a time, counting the ways to reach each shape with each room left."""
    ways_by_room = {dealt_sizes(sum(group_sizes), players): {0: 1}}
    for size in group_sizes:
        following: defaultdict[tuple[int, ...], dict[int, int]] = defaultdict(dict)
        for (room, shapes), (split, added, ways) in product(
            ways_by_room.items(), _splits(size, players)
        ):
            left = tuple(free - taken for free, taken in zip(room, split, strict=True))
            if min(left) >= 0:
                counts = following[left]
                for packed, so_far in shapes.items():
                    counts[packed + added] = counts.get(packed + added, 0) + so_far * ways
        if sum(map(len, following.values())) > _WORK_LIMIT:
            raise TooBig
        ways_by_room = following
    (counts,) = ways_by_room.values()
    total = sum(counts.values())
    return {_unpack(packed, players): ways / total for packed, ways in counts.items()}


@cache
def _splits(size: int, players: int) -> list[tuple[tuple[int, ...], int, int]]:
    """Each way to share out a group: cards for each seat, the change of shape, and its ways."""
    splits = []
    for split in product(range(size + 1), repeat=players):
        if sum(split) == size:
            holders = sum(count % 2 << seat for seat, count in enumerate(split))
            ways = factorial(size) // prod(map(factorial, split))
            splits.append((split, 1 << holders * _BITS if holders else 0, ways))
    return splits


def _unpack(packed: int, players: int) -> Shape:
    counts = packed.to_bytes(2**players, "little")
    return tuple((holders, groups) for holders, groups in enumerate(counts) if groups)
