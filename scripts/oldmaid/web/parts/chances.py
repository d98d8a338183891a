"""The odds of each seat, and the length of a game."""

from oldmaid.content.fairness import make_fairness
from oldmaid.web.parts.context import PageContext, Part


def odds(page: PageContext) -> Part:
    return page.part("odds", fairness=make_fairness(page.tutorial.rules))


def odds_reason(page: PageContext) -> Part:
    return page.part("reason", text=make_fairness(page.tutorial.rules).reason)


def game_lengths(page: PageContext) -> Part:
    return page.part("lengths", fairness=make_fairness(page.tutorial.rules))
