"""Named things that can be true of one draw, and whether an ending must or may come to them."""

from collections import deque
from collections.abc import Iterator

from oldmaid.analysis.shapes import shape_of
from oldmaid.engine.cards import Card, Hand
from oldmaid.engine.game import Draw, Game, split_pairs, take

READER = 0
MOMENTS = (
    *("first", "you-draw", "from-you", "pairs", "stays", "odd-kind"),
    *("drawer-out", "source-out", "skips", "goes-on", "ends"),
)
Moment = frozenset[str]


def odd_key(game: Game) -> str:
    """The key of the cards that cannot all pair, for someone who knows every hand."""
    (unmatched,) = split_pairs(game.rules, (card for hand in game.hands for card in hand))[1]
    return game.rules.keys[unmatched]


def moment_of(game: Game, event: Draw, first: bool) -> Moment:
    truths = {
        "first": first,
        "you-draw": event.drawer == READER,
        "from-you": event.source == READER,
        "pairs": event.partner is not None,
        "stays": event.partner is None,
        "odd-kind": game.rules.keys.get(event.card or "") == odd_key(game),
        "drawer-out": event.drawer in event.out,
        "source-out": event.source in event.out,
        "skips": bool(event.skipped),
        "goes-on": not event.last,
        "ends": event.last,
    }
    return frozenset(name for name, true in truths.items() if true)


def _branches(game: Game, wanted: Moment, first: bool) -> Iterator[tuple[Card, Game, bool]]:
    for card in game.offered:
        after, event = take(game, card)
        yield card, after, wanted <= moment_of(game, event, first)


def shortest_way(game: Game, wanted: Moment) -> Hand | None:
    """The fewest cards to draw, in order, so that the last draw is the wanted one."""
    waiting: deque[tuple[Game, Hand]] = deque([(game, ())])
    seen = set()
    while waiting:
        before, drawn = waiting.popleft()
        for card, after, happened in _branches(before, wanted, not drawn):
            if happened:
                return (*drawn, card)
            state = (shape_of(after), after.drawer)
            if state not in seen and "first" not in wanted:
                seen.add(state)
                waiting.append((after, (*drawn, card)))
    return None


def is_certain(game: Game, wanted: Moment) -> bool:
    """Whether every way to the end passes through the wanted draw."""
    waiting = [game]
    seen = set()
    while waiting:
        before = waiting.pop()
        if before.drawer is None:
            return False
        for _, after, happened in _branches(before, wanted, before is game):
            state = (shape_of(after), after.drawer)
            if not happened and state not in seen:
                seen.add(state)
                waiting.append(after)
    return True
