"""How one seat's chance follows from the next draw. widgets/ports/odds/working.js is the port."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, lcm

from oldmaid.analysis.loops import Formula, Loop, draws_from, loop_of, sum_of
from oldmaid.analysis.odds import chances_after
from oldmaid.engine.cards import Hand
from oldmaid.engine.game import Game

_FEWEST_GAMES, _MOST_GAMES = 12, 1_000
_GAMES_A_CARD = 100


@dataclass(frozen=True)
class Branch:
    cards: Hand
    """Those on offer that all come to the same thing."""
    after: Game
    pairs: bool
    chance: Fraction
    keeps: Fraction
    games: int
    """How many of the working's games go this way."""
    kept: int


@dataclass(frozen=True)
class Working:
    game: Game
    keeps: Fraction
    games: int
    is_rounded: bool
    """Whether whole numbers would need too many games to come out exactly."""
    branches: tuple[Branch, ...]
    sum: Formula
    loop: Loop | None


def working_of(game: Game, reader: int) -> Working:
    """Raises TooBig past the solver's limit."""
    chances = chances_after(game)

    def keeps(after: Game) -> Fraction:
        return chances(after)[reader]

    draws = draws_from(game)
    shares = [share for _, after, chance in draws for share in (chance, chance * keeps(after))]
    exact = lcm(*(share.denominator for share in shares))
    is_rounded = exact > _MOST_GAMES
    games = _GAMES_A_CARD * len(game.offered) if is_rounded else exact * ceil(_FEWEST_GAMES / exact)
    branches = tuple(
        Branch(
            cards,
            after,
            pairs=len(after.down) > len(game.down),
            chance=chance,
            keeps=keeps(after),
            games=int(games * chance),
            kept=int(games * chance * keeps(after) + Fraction(1, 2)),
        )
        for cards, after, chance in draws
    )
    terms = sum_of((branch.chance, "×", branch.keeps) for branch in branches)
    loop = loop_of(game, reader, keeps)
    return Working(game, keeps(game), games, is_rounded, branches, (*terms, "=", keeps(game)), loop)
