"""Pages of a teacher's cards in two columns, for a child to join with lines."""

from dataclasses import dataclass
from math import ceil

from oldmaid.engine.cards import ODD, Hand
from oldmaid.engine.chance import Chance, seeded, shuffled
from oldmaid.engine.rules import Rules

MOST_ON_A_PAGE = 6


@dataclass(frozen=True)
class Joining:
    first: Hand
    second: Hand
    answers: tuple[Hand, ...]
    """Each card of the first column, then those of the second that pair with it."""


def different_faces(rules: Rules, cards: Hand) -> Hand:
    """One of each look, among cards of a teacher's pack."""
    faces = rules.pack.faces if rules.pack else {}
    return tuple({faces[card]: card for card in cards}.values())


def joinings(rules: Rules, seed: int) -> tuple[Joining, ...]:
    chance = seeded(seed)
    groups = shuffled((cards for key, cards in rules.groups.items() if key != ODD), chance)
    pairs = [cards[start : start + 2] for cards in groups for start in range(0, len(cards), 2)]
    pages = ceil(len(pairs) / MOST_ON_A_PAGE)
    # Dealing them round keeps a group's pairs apart, so that few cards have two right answers.
    return tuple(_joining(rules, pairs[page::pages], chance) for page in range(pages))


def _joining(rules: Rules, pairs: list[Hand], chance: Chance) -> Joining:
    rows = shuffled(pairs, chance)
    # Each row has the partner of the next in a random ring, so that none is beside its own.
    ring = shuffled(range(len(rows)), chance)
    following = dict(zip(ring, (*ring[1:], ring[0]), strict=True))
    first = tuple(pair[0] for pair in rows)
    second = tuple(rows[following[row]][1] for row in range(len(rows)))
    partners = rules.grouped(second)
    answers = ((card, *different_faces(rules, partners[rules.keys[card]])) for card in first)
    return Joining(first, second, tuple(answers))
