"""The working of a position, for the terminal."""

from collections.abc import Iterator

from oldmaid.analysis.loops import Formula, Loop
from oldmaid.analysis.shapes import spot_of
from oldmaid.analysis.working import working_of
from oldmaid.engine.game import Game
from oldmaid.messages import message


def working_lines(game: Game, seat: int) -> Iterator[str]:
    working = working_of(game, seat)
    yield message("working-heading", count=seat + 1)
    for branch in working.branches:
        kind = "working-pairs" if branch.pairs else "working-stays"
        yield "  " + message(kind, cards=" or ".join(branch.cards), chance=branch.chance)
        yield "    " + message(
            "working-then", position=_position(branch.after), chance=branch.keeps
        )
        if spot_of(branch.after) == spot_of(game):
            yield "    " + message("working-again")
    if working.loop:
        yield from _loop_lines(working.loop)
    yield message("working-sum", sum=_formula(working.sum))


def _loop_lines(loop: Loop) -> Iterator[str]:
    yield message("working-loop" if loop.unknowns else "working-tangled")
    for each in loop.unknowns:
        yield "  " + message("working-letter", letter=each.letter, position=_position(each.game))
    for formula in (*(each.equation for each in loop.unknowns), *loop.solution):
        yield "  " + _formula(formula)


def _position(game: Game) -> str:
    hands = " / ".join(" ".join(game.rules.in_order(hand)) or "-" for hand in game.hands)
    if game.drawer is None:
        return message("working-over", position=hands)
    return message("working-next", position=hands, count=game.drawer + 1)


def _formula(formula: Formula) -> str:
    return " ".join(map(str, formula)).replace("( ", "(").replace(" )", ")")
