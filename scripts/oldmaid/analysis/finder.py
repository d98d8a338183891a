"""Finds the smallest position that shows a lesson and that a deal can reach."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement, islice

from oldmaid.analysis.features import FEATURES
from oldmaid.analysis.moments import READER, Moment, is_certain, shortest_way
from oldmaid.analysis.routes import route_to
from oldmaid.analysis.shapes import Shape, shape_of
from oldmaid.engine.cards import RANKS, Hand, rank_of
from oldmaid.engine.game import Game
from oldmaid.engine.notation import position
from oldmaid.engine.rules import Rules

MOST_CARDS = 9
_MOST_TRIED = 4_000
# Ranks that look unalike, so that a small example is easy to read.
_EXAMPLE_RANKS = ("7", "9", "4", "K", "2", "5", "8", "A", "3", "J", "6", "10", "Q")
Seats = tuple[int, ...]


@dataclass(frozen=True)
class Wanted:
    players: int
    must: tuple[tuple[str, bool], ...] = ()
    """Features of the position, each with whether it is to be true."""
    shows: Moment = frozenset()
    fewest_cards: int = 0

    def unmet(self, game: Game) -> Iterator[str]:
        return (name for name, true in self.must if FEATURES[name](game) != true)


def example_groups(rules: Rules, variety: int = 0) -> tuple[Hand, list[Hand]]:
    """Cards to draw examples with: the odd group, and the others in a readable order."""
    groups = [cards for cards in rules.groups.values() if len(cards) % 2 == 0]
    turn = variety % len(groups)
    if not rules.pack:
        ranks = _EXAMPLE_RANKS[variety % len(RANKS) :] + _EXAMPLE_RANKS
        groups = [cards[1:] + cards[:1] for cards in groups]  # A red card first, then a black one.
        groups.sort(key=lambda cards: ranks.index(rank_of(cards[0])))
        turn = 0
    groups = groups[turn:] + groups[:turn]
    if rules.secret:
        return groups.pop(len(groups) // 2)[1:], groups
    return rules.odd_group, groups


def find_position(
    rules: Rules, wanted: Wanted, avoid: Collection[Shape] = (), variety: int = 0
) -> Game | None:
    """Prefers a position where the lesson is certain to come up, then one not in `avoid`."""
    best: Game | None = None
    for game in _fitting(rules, wanted, variety):
        fresh = shape_of(game) not in avoid
        if best and sum(game.sizes) > sum(best.sizes) + 2:
            break  # Certainty is worth one more pair, and no more.
        if fresh and is_certain(game, wanted.shows) and route_to(game):
            return game
        improves = best is None or (fresh and shape_of(best) in avoid)
        if improves and shortest_way(game, wanted.shows) and route_to(game):
            best = game
    return best


def _fitting(rules: Rules, wanted: Wanted, variety: int) -> Iterator[Game]:
    odd, groups = example_groups(rules, variety)
    layouts = (
        layout
        for cards in range(max(3, wanted.fewest_cards | 1), MOST_CARDS + 1, 2)
        for layout in _layouts(wanted.players, cards, len(odd))
        if len(layout) <= len(groups) + 1 and any(READER in seats for seats in layout)
    )
    for layout in islice(layouts, _MOST_TRIED):
        game = position(rules, _hands(layout, [odd, *groups], wanted.players))
        if not any(wanted.unmet(game)):
            yield game


def _layouts(players: int, cards: int, odd_cards: int) -> Iterator[tuple[Seats, ...]]:
    """Who holds the odd group, then who holds each pair. The most spread-out come first."""
    couples = list(combinations(range(players), 2))
    for odd_count in range(1, odd_cards + 1, 2):
        layouts = [
            (odd, *pairs)
            for odd in combinations(range(players), odd_count)
            for pairs in combinations_with_replacement(couples, (cards - odd_count) // 2)
        ]
        yield from sorted(layouts, key=lambda layout: -len(set().union(*layout)))


def _hands(layout: Sequence[Seats], groups: Sequence[Hand], players: int) -> list[Hand]:
    hands: list[Hand] = [()] * players
    for seats, cards in zip(layout, groups, strict=False):
        for seat, card in zip(seats, cards, strict=False):
            hands[seat] += (card,)
    return hands
