"""The FAQ's advice for a pack that has lost some cards, carried out by the engine."""

from collections.abc import Collection
from dataclasses import dataclass

from oldmaid.analysis.finder import example_groups
from oldmaid.engine.cards import Card, Hand
from oldmaid.engine.game import split_pairs
from oldmaid.engine.rules import Rules


@dataclass(frozen=True)
class Mending:
    missing: Hand
    aside: Hand
    odd: Hand
    """The card to keep as the odd one, or () where one is still to be taken out unseen."""


def mend(rules: Rules, missing: Collection[Card]) -> Mending:
    pairs, single = split_pairs(rules, (card for card in rules.keys if card not in missing))
    lost = rules.in_order(missing)
    if rules.secret:
        return Mending(lost, single, ())
    if not single:
        return Mending(lost, pairs[0][:1], pairs[0][1:])
    odd = next((card for card in single if card in rules.odd_group), single[0])
    return Mending(lost, tuple(card for card in single if card != odd), (odd,))


def example_mending(rules: Rules) -> Mending:
    _, groups = example_groups(rules)
    return mend(rules, [cards[0] for cards in groups[:2]])
