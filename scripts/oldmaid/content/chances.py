"""A worksheet on probability, made of endings. Each seed gives another set."""

from dataclasses import dataclass
from fractions import Fraction

from oldmaid.analysis.finder import Wanted, example_groups, find_position
from oldmaid.analysis.moments import READER
from oldmaid.analysis.shapes import spot_of
from oldmaid.analysis.solver import solve
from oldmaid.analysis.steps import State
from oldmaid.analysis.working import Working, working_of
from oldmaid.content.facts import USUAL_PLAYERS
from oldmaid.engine.chance import Chance, seeded
from oldmaid.engine.game import Game
from oldmaid.engine.notation import position
from oldmaid.engine.rules import Rules

_VARIETIES = 1_000
_TREES = 3
_TREE_CARDS = 5
_PLAINEST_DENOMINATOR = 12
_PATTERN_LENGTH = 8
_OTHER, _BOTH = 0b10, 0b11


@dataclass(frozen=True)
class Tree:
    top: Working
    below: tuple[Working | None, ...]
    """For each branch, unless it settles the matter."""


@dataclass(frozen=True)
class Row:
    cards: int
    keeps: Fraction
    games: int
    """Counted out of so many, the pattern shows."""


@dataclass(frozen=True)
class Chances:
    seed: int
    tally: Working
    tree: Tree
    loop: Working
    pattern: tuple[Row, ...]


def make_chances(rules: Rules, seed: int) -> Chances:
    chance = seeded(seed)
    plain = _plain_endings(rules, chance)
    top = plain[chance(len(plain))] if plain else working_of(_two_left(rules, 2, chance), READER)
    return Chances(
        seed,
        tally=working_of(_two_left(rules, 2 + chance(2) if plain else 3, chance), READER),
        tree=_tree(top),
        loop=working_of(_two_left(rules, 1, chance), READER),
        pattern=tuple(_row(rules, cards) for cards in range(1, _PATTERN_LENGTH + 1)),
    )


def _two_left(rules: Rules, pairs: int, chance: Chance) -> Game:
    """The reader is about to draw, and the other player has the odd card."""
    odd, groups = example_groups(rules, chance(_VARIETIES))
    mine, theirs = zip(*(cards[:2] for cards in groups[:pairs]), strict=True)
    return position(rules, [mine, (*theirs, odd[0])])


def _plain_endings(rules: Rules, chance: Chance) -> list[Working]:
    """For three players. Under some rules, none has fractions that a child could work with."""
    must = (("everyone-in", True), ("may-pair", True), ("may-stay", True))
    wanted, variety = Wanted(USUAL_PLAYERS, must, fewest_cards=_TREE_CARDS), chance(_VARIETIES)
    found: list[Working] = []
    for _ in range(_TREES):
        if game := find_position(rules, wanted, [spot_of(each.game) for each in found], variety):
            found.append(working_of(game, READER))
    small = (each for each in found if sum(each.game.sizes) == _TREE_CARDS)
    return [each for each in small if each.games <= _PLAINEST_DENOMINATOR]


def _tree(top: Working) -> Tree:
    below = (working_of(it.after, READER) if 0 < it.keeps < 1 else None for it in top.branches)
    return Tree(top, tuple(below))


def _row(rules: Rules, cards: int) -> Row:
    start = State(rules.turn_order, 2, ((_OTHER, 1), (_BOTH, cards)), READER)
    return Row(cards, solve(start)[start][READER], 2 * (cards + 2))
