"""Exact odds. Positions repeat, so those with equally many cards are solved as linear equations."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import TypeVar

from oldmaid.analysis.shapes import Shape, cards_left, hand_sizes
from oldmaid.engine import turns

Number = TypeVar("Number", Fraction, float)
State = tuple[Shape, int | None]
"""A shape, and who draws."""
Moves = list[tuple[State, int]]
"""Each state that a draw can lead to, and how many of the cards offered lead there."""

# Positions that the solver will visit, by players still in. More seats tangle the equations.
WORK_LIMIT = {1: 1, 2: 40_000, 3: 40_000, 4: 1_200, 5: 1_200, 6: 1_200}


class TooBig(Exception):
    """The work limit counts positions, not seconds, so that builds repeat."""


def solve(
    order: turns.TurnOrder,
    players: int,
    starts: Iterable[State],
    number: Callable[[int], Number],
) -> dict[State, list[Number]]:
    """For each state: every seat's chance of keeping the odd card, then the mean draws left."""
    graph = _explore(order, players, list(starts))
    levels: defaultdict[int, list[State]] = defaultdict(list)
    for state in graph:
        levels[cards_left(state[0])].append(state)
    solved: dict[State, list[Number]] = {}
    for state in levels.pop(1):
        keeps = hand_sizes(state[0], players)
        solved[state] = [number(keep) for keep in keeps] + [number(0)]
    for _, states in sorted(levels.items()):
        _solve_level({state: graph[state] for state in states}, solved, players, number)
    return solved


def _explore(order: turns.TurnOrder, players: int, waiting: list[State]) -> dict[State, Moves]:
    still_in = max(sum(map(bool, hand_sizes(shape, players))) for shape, _ in waiting)
    graph: dict[State, Moves] = {}
    while waiting:
        state = waiting.pop()
        if state not in graph:
            if len(graph) == WORK_LIMIT[still_in]:
                raise TooBig
            graph[state] = list(_moves(order, players, state))
            waiting += [following for following, _ in graph[state]]
    return graph


def _moves(order: turns.TurnOrder, players: int, state: State) -> Iterator[tuple[State, int]]:
    shape, drawer = state
    if drawer is None:
        return
    sizes = hand_sizes(shape, players)
    source = turns.source_seat(order, sizes, drawer)
    for holders, ways in shape:
        if holders >> source & 1:
            # The source loses the card. The drawer gains it, or loses its partner too.
            moved = holders ^ (1 << source | 1 << drawer)
            groups = dict(shape)
            groups[holders] -= 1
            groups[moved] = groups.get(moved, 0) + 1
            after = sizes.copy()
            after[source] -= 1
            after[drawer] += 1 if moved >> drawer & 1 else -1
            following = tuple(sorted(item for item in groups.items() if all(item)))
            yield (following, turns.next_drawer(order, after, drawer)), ways


def _solve_level(
    level: dict[State, Moves],
    solved: dict[State, list[Number]],
    players: int,
    number: Callable[[int], Number],
) -> None:
    """Sparse Gaussian elimination. A row reads: value = known + sum of weight * unknown value."""
    index = {state: row for row, state in enumerate(level)}
    rows: list[tuple[list[Number], dict[int, Number]]] = []
    for row, moves in enumerate(level.values()):
        offered = number(sum(ways for _, ways in moves))
        known: list[Number] = [number(0)] * players + [offered]
        unknown: dict[int, Number] = {}
        for state, ways in moves:
            if state in index:
                unknown[index[state]] = number(ways)
            else:
                known = _plus(known, number(ways), solved[state])
        while unknown and (earlier := min(unknown)) < row:
            weight = unknown.pop(earlier)
            known = _plus(known, weight, rows[earlier][0])
            for other, share in rows[earlier][1].items():
                unknown[other] = unknown.get(other, number(0)) + weight * share
        scale = offered - unknown.pop(row, number(0))
        rows.append(([x / scale for x in known], {k: x / scale for k, x in unknown.items()}))
    states = list(level)
    for state, (known, unknown) in zip(reversed(states), reversed(rows), strict=True):
        for other, weight in unknown.items():
            known = _plus(known, weight, solved[states[other]])
        solved[state] = known


def _plus(base: list[Number], weight: Number, values: list[Number]) -> list[Number]:
    return [x + weight * y if y else x for x, y in zip(base, values, strict=True)]
