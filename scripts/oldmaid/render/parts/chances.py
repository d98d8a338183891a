"""The odds of each seat, and the length of a game."""

from markupsafe import Markup

from oldmaid.content.fairness import make_fairness
from oldmaid.render.parts.canvas import Canvas


def odds(canvas: Canvas) -> Markup:
    return canvas.render("odds", fairness=make_fairness(canvas.tutorial.rules))


def odds_reason(canvas: Canvas) -> Markup:
    return canvas.render("reason", text=make_fairness(canvas.tutorial.rules).reason)


def game_lengths(canvas: Canvas) -> Markup:
    return canvas.render("lengths", fairness=make_fairness(canvas.tutorial.rules))
