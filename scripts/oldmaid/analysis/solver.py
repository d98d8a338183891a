"""A position's odds in fractions. Play can loop, so those with equally many cards go together."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction

from oldmaid.analysis.equations import Equation, Values, plus, solve_equations
from oldmaid.analysis.shapes import TooBig, cards_left
from oldmaid.analysis.steps import State, steps_from

_MOST_POSITIONS = 40_000
# With four or more players still in, the equations are far more tangled.
_MOST_TANGLED_POSITIONS = 1_200


def solve(start: State) -> dict[State, Values]:
    """For each position that may follow: every seat's chance, then the mean draws left."""
    solved: dict[State, Values] = {}
    for level in by_cards_left(_reachable(start)):
        solved |= solve_equations({state: _equation(state, solved) for state in level})
    return solved


def _reachable(start: State) -> list[State]:
    """Raises TooBig past the limit."""
    still_in = sum(size > 0 for size in start.sizes)
    limit = _MOST_POSITIONS if still_in < 4 else _MOST_TANGLED_POSITIONS
    found: dict[State, None] = {}
    waiting = [start]
    while waiting:
        state = waiting.pop()
        if state not in found:
            if len(found) == limit:
                raise TooBig
            found[state] = None
            waiting += [step.after for step in steps_from(state)]
    return list(found)


def by_cards_left(states: Iterable[State]) -> list[list[State]]:
    """Fewest first."""
    levels = defaultdict(list)
    for state in states:
        levels[cards_left(state.shape)].append(state)
    return [levels[cards] for cards in sorted(levels)]


def _equation(state: State, solved: Mapping[State, Values]) -> Equation[State]:
    if state.drawer is None:
        return Equation([*map(Fraction, state.sizes), Fraction(0)], {})
    known: Values = [Fraction(0)] * state.players + [Fraction(1)]
    unknown = {}
    for step in steps_from(state):
        if step.pairs:
            known = plus(known, step.chance, solved[step.after])
        else:
            unknown[step.after] = step.chance
    return Equation(known, unknown)
