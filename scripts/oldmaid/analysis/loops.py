"""The equations of a position that can come round again. Its port is widgets/ports/odds."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from oldmaid.analysis.shapes import Shape, seats_in_turn, shape_of, spot_of
from oldmaid.engine.cards import Hand
from oldmaid.engine.game import Game, take

Formula = tuple[Fraction | str, ...]
Onward = Mapping[Shape, list[Shape]]
Ends = Iterator[tuple[Fraction | Game, Fraction]]
"""Where the draws lead, and how often: out of the loop to a known chance, or to a letter."""

# Past any of these, nobody would follow it.
_LETTERS = "pqrs"
_MOST_TERMS = 5
_MOST_IN_A_LOOP = 12
_MOST_LOOKED_AT = 100


@dataclass(frozen=True)
class Unknown:
    letter: str
    game: Game
    """The letter is the reader's chance here."""
    equation: Formula


@dataclass(frozen=True)
class Loop:
    unknowns: tuple[Unknown, ...] = ()
    """Empty if the equations are too many to follow."""
    solution: tuple[Formula, ...] = ()

    @property
    def is_swapped(self) -> bool:
        """Whether it comes round with two players in each other's seats."""
        return any("(" in each.equation for each in self.unknowns)


def draws_from(game: Game) -> list[tuple[Hand, Game, Fraction]]:
    """The cards that come to the same thing, the game after the first of them, and their chance."""
    alike: dict[Shape, tuple[Hand, Game]] = {}
    for card in game.rules.in_order(game.offered):
        after, _ = take(game, card)
        cards, first = alike.get(shape_of(after), ((), after))
        alike[shape_of(after)] = ((*cards, card), first)
    pairs_first = sorted(alike.values(), key=lambda draw: sum(draw[1].sizes))
    return [(cards, after, Fraction(len(cards), len(game.offered))) for cards, after in pairs_first]


def sum_of(terms: Iterable[Formula]) -> Formula:
    return tuple(part for term in terms for part in ("+", *term))[1:]


def loop_of(game: Game, reader: int, keeps: Callable[[Game], Fraction]) -> Loop | None:
    if not game.hands[reader]:
        return None
    start, onward = spot_of(game), _without_pairs(game)
    if onward is None:
        return Loop()
    inside = _leading_to(start, onward)
    if not inside:
        return None
    if len(inside) > _MOST_IN_A_LOOP:
        return Loop()
    heads = _heads(start, {spot: onward[spot] for spot in inside})

    def ends(before: Game, weight: Fraction) -> Ends:
        for _, after, chance in draws_from(before):
            if spot_of(after) not in inside:
                yield keeps(after), weight * chance
            elif spot_of(after) in heads:
                yield after, weight * chance
            else:
                yield from ends(after, weight * chance)

    return _equations(game, reader, keeps, lambda at: ends(at, Fraction(1)))


def _equations(
    game: Game, reader: int, keeps: Callable[[Game], Fraction], ends: Callable[[Game], Ends]
) -> Loop:
    lettered = {(spot_of(game), seats_in_turn(game).index(reader)): game}

    def chance_at(after: Game) -> Formula:
        spot, seats = spot_of(after), seats_in_turn(after)
        place = seats.index(reader)
        if len(seats) == 2 and (spot, 1 - place) in lettered:
            return ("(", Fraction(1), "−", _letter(list(lettered).index((spot, 1 - place))), ")")
        lettered.setdefault((spot, place), after)
        return (_letter(list(lettered).index((spot, place))),)

    unknowns: list[Unknown] = []
    while len(unknowns) < len(lettered):
        at, letter = list(lettered.values())[len(unknowns)], _letter(len(unknowns))
        weights: dict[Formula, Fraction] = {}
        for end, weight in ends(at):
            term = chance_at(end) if isinstance(end, Game) else (end,)
            weights[term] = weights.get(term, 0) + weight
        if len(lettered) > len(_LETTERS) or len(weights) > _MOST_TERMS:
            return Loop()
        terms = sum_of((weight, "×", *end) for end, weight in weights.items())
        unknowns.append(Unknown(letter, at, (letter, "=", *terms)))
    steps = _steps(weights) if len(unknowns) == 1 else ()
    answers = ((each.letter, "=", keeps(each.game)) for each in unknowns)
    return Loop(tuple(unknowns), (*steps, *answers))


def _letter(number: int) -> str:
    return _LETTERS[number % len(_LETTERS)]


def _steps(weights: Mapping[Formula, Fraction]) -> tuple[Formula, ...]:
    """For one unknown: multiply out, then gather it on one side."""
    known, share = Fraction(0), Fraction(0)
    for (first, *rest), weight in weights.items():
        if isinstance(first, Fraction):
            known += weight * first
        elif rest:
            known, share = known + weight, share - weight
        else:
            share += weight
    sign, letter = "−" if share < 0 else "+", _letter(0)
    return (letter, "=", known, sign, abs(share), "×", letter), (1 - share, "×", letter, "=", known)


def _without_pairs(start: Game) -> Onward | None:
    """Where draws can lead while no pair goes down, or None if that is too many places."""
    onward: dict[Shape, list[Shape]] = {}
    games = [start]
    for game in games:
        if spot_of(game) not in onward:
            if len(onward) == _MOST_LOOKED_AT:
                return None
            following = [after for _, after, _ in draws_from(game) if after.down == game.down]
            onward[spot_of(game)] = [spot_of(after) for after in following]
            games += following
    return onward


def _leading_to(start: Shape, onward: Onward) -> list[Shape]:
    found = [spot for spot in onward if start in onward[spot]]
    for goal in found:
        found += [spot for spot in onward if goal in onward[spot] and spot not in found]
    return found


def _heads(start: Shape, onward: Onward) -> set[Shape]:
    """Every way round passes through one of these."""
    heads, seen = set(), set()

    def visit(spot: Shape, path: tuple[Shape, ...]) -> None:
        if spot in path:
            heads.add(spot)
        elif spot in onward and spot not in seen:
            seen.add(spot)
            for following in onward[spot]:
                visit(following, (*path, spot))

    visit(start, ())
    return heads
