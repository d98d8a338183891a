"""Where seats go round a table, and the arrows of the who-draws-from-whom diagram."""

from dataclasses import dataclass
from math import atan2, cos, degrees, pi, sin

from oldmaid.content import narration, nouns
from oldmaid.content.examples import who_draws_from_whom
from oldmaid.content.facts import USUAL_PLAYERS
from oldmaid.content.message import Message, Sentences
from oldmaid.engine.rules import Rules

_CENTRE, _RADIUS = (100, 74), (76, 68)
_CLEARANCE = 0.54  # Radians of the circle that a seat takes up on each side.


@dataclass(frozen=True)
class Diagram:
    seats: tuple[tuple[Message, int, int], ...]
    """Each seat's name, and where its middle is."""
    arrows: tuple[tuple[str, str], ...]
    """Each arrow's path, and the transform of its head."""
    description: Sentences


@dataclass(frozen=True)
class Sides:
    """The other seats as seat 0 sees them, furthest first."""

    left: tuple[int, ...]
    far: tuple[int, ...]
    right: tuple[int, ...]


def round_table(rules: Rules, players: int) -> Sides:
    others = tuple(range(1, players))
    from_the_left = others if rules.direction == "clockwise" else others[::-1]
    each = len(others) // 2
    rest = len(others) - each
    return Sides(from_the_left[:each][::-1], from_the_left[each:rest], from_the_left[rest:])


def _place(angle: float) -> tuple[int, int]:
    return round(_CENTRE[0] + _RADIUS[0] * cos(angle)), round(_CENTRE[1] + _RADIUS[1] * sin(angle))


def _point(angle: float) -> str:
    return "{} {}".format(*_place(angle))


def make_diagram(rules: Rules) -> Diagram:
    names = nouns.names(USUAL_PLAYERS)
    step = 2 * pi / len(names) * (1 if rules.direction == "clockwise" else -1)
    arrows, sentences = [], []
    for source, drawer in who_draws_from_whom(rules, len(names)):
        turn = step if (source + 1) % len(names) == drawer else -step
        sign = 1 if turn > 0 else -1
        start = pi / 2 + source * step + sign * _CLEARANCE
        end = start + turn - 2 * sign * _CLEARANCE
        heading = degrees(atan2(sign * _RADIUS[1] * cos(end), -sign * _RADIUS[0] * sin(end)))
        path = f"M{_point(start)}A{_RADIUS[0]} {_RADIUS[1]} 0 0 {int(sign > 0)} {_point(end)}"
        arrows.append((path, f"translate({_point(end)}) rotate({heading:.0f})"))
        sentences.append(narration.draws_from(names, drawer, source))
    seats = ((name, *_place(pi / 2 + n * step)) for n, name in enumerate(names))
    return Diagram(tuple(seats), tuple(arrows), Sentences(tuple(sentences)))
