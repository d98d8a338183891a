from dataclasses import asdict, replace
from itertools import combinations

import pytest

from oldmaid.content import narration, nouns
from oldmaid.engine.notation import read_position
from oldmaid.engine.view import view_of
from oldmaid.web.widgetdata import rules_data
from support.porting import MANY_RULES, ask_port, differing_deals
from support.positions import FAULTS, SPELLINGS
from support.rulesets import OLD_MAID, rules_of, whole_game


@pytest.mark.parametrize("first", range(0, 1_000, 125))
def test_deals_match_event_for_event(first):
    assert differing_deals(first) == []


def test_positions_read_alike():
    cases = [(rules_of(preset), text) for preset, text, *_ in SPELLINGS + FAULTS]
    games = [read_position(*case) for case in cases[: len(SPELLINGS)]]
    expected = [
        [meant, len(g.down), g.secret, list(map(list, g.gone))]
        for (*_, meant), g in zip(SPELLINGS, games, strict=True)
    ]
    answers = ask_port([["read", rules_data(rules), text] for rules, text in cases])
    assert answers == expected + [name for _, _, name, _ in FAULTS]


def ways_to_fill(rules, cards, sizes):
    """Every way to share out the cards with no pair in a hand. One left over is the secret one."""
    if not sizes:
        yield ()
        return
    for hand in combinations(cards, sizes[0]):
        if len({rules.keys[card] for card in hand}) == len(hand):
            rest = [card for card in cards if card not in hand]
            yield from ((hand, *others) for others in ways_to_fill(rules, rest, sizes[1:]))


def brute_force_hint(game):
    rules, mine = game.rules, {game.rules.keys[card] for card in game.hands[game.drawer]}
    others = [seat for seat in range(len(game.hands)) if seat not in (game.drawer, game.source)]
    seen = {*game.hands[game.drawer], *sum(game.down, ())}
    sizes = [game.sizes[seat] for seat in (game.source, *others)]
    ways = ways_to_fill(rules, [card for card in rules.keys if card not in seen], sizes)
    return sorted({sum(rules.keys[card] in mine for card in hands[0]) for hands in ways})


def test_hints_are_exactly_what_brute_force_finds():
    games = [
        game
        for n in range(210)
        for game, _ in whole_game(MANY_RULES[n % 21], 2 + n % 5, n)[1][::2]
        if game.drawer is not None and sum(game.sizes) - game.sizes[game.drawer] <= 7
    ]
    questions = [["hint", rules_data(g.rules), asdict(view_of(g, g.drawer))] for g in games]
    expected = [brute_force_hint(game) for game in games]
    assert len(games) > 500
    assert ask_port(questions) == expected
    # A hint gives only the two ends, so nothing between them may be impossible.
    assert all(counts == list(range(counts[0], counts[-1] + 1)) for counts in expected)


def told_draws(rules, players, number):
    """Each draw as a question for the port, with what Python's examples would say of it."""
    names = {name: name.id for name in nouns.names(players)}
    plain = names | {nouns.card(rules, card): card for card in rules.keys}
    for after, event in whole_game(rules, players, number)[1]:
        frame = {"phase": "waiting", "view": vars(view_of(after, 0)), "event": vars(event)}
        told = narration.story(after, event, event.card).items
        said = [(m.id, {name: plain.get(each, each) for name, each in m.arguments}) for m in told]
        yield ["narrate", rules_data(rules), list(names.values()), frame], said


def test_a_draw_is_told_with_the_same_messages_and_arguments():
    both = (OLD_MAID, replace(OLD_MAID, first_out="wins"))
    cases = [case for n in range(10) for case in told_draws(both[n % 2], 2 + n % 5, n)]
    answers = ask_port([question for question, _ in cases])
    for (_, expected), answer in zip(cases, answers, strict=True):
        told = [
            said for said in answer if said[0] != "table-skips"
        ]  # An example's picture shows it.
        assert [id for id, _ in told] == [id for id, _ in expected]
        for (_, ours), (_, theirs) in zip(told, expected, strict=True):
            assert ours.items() >= theirs.items()
    assert {id for _, said in cases for id, _ in said} >= {"table-first-out", "table-out"}
