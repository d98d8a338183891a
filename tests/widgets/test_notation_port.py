"""The position parser is written twice, so both copies read the same generated positions."""

import json
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

from oldmaid.engine.faults import BadInput
from oldmaid.engine.notation import read_position
from oldmaid.resources import WIDGETS
from oldmaid.web.widgetdata import rules_data
from support.positions import FAULTS
from support.rulesets import OLD_MAID, PRESETS, group_pack, rules_of
from support.running import run

MANY_RULES = [
    *map(rules_of, PRESETS),
    replace(OLD_MAID, most_players=8),
    replace(OLD_MAID, pack=group_pack(2, 30, 4, 8), most_players=4),
]
STRAYS = [
    "7X",
    "QC",
    "joker",
    "odd",
    "3a",
    "3e",
    "3♣",
    "999b",
    "01a",
    "T",
    "--",
    "７H",
    "ß",
    "2aaa",
]
GAPS = [" ", " ", ",", ", ", "\t", "\n", "\xa0", "\u3000", " - ", " — "]
SYMBOLS = str.maketrans({"S": "♠", "H": "♥\ufe0f", "C": "♧", "D": "♦\ufe0e"})


def typed_position(rules, chance):
    """A few pairs and an odd card, shared out at random, with a slip now and then."""
    groups = chance.sample([cards for cards in rules.groups.values() if len(cards) > 1], 2)
    cards = [card for group in groups for card in chance.sample(group, 2)]
    cards += chance.sample(rules.odd_group or list(rules.keys), chance.choice([1] * 9 + [0]))
    if chance.random() < 0.3:
        cards[-1] = chance.choice(chance.choice([STRAYS, list(rules.keys)]))
    hands = [[] for _ in range(chance.randint(1, rules.most_players + 1))]
    for card in cards:
        spellings = [card, card.lower(), card.upper(), card.replace("10", "t")]
        symbols = [card.translate(SYMBOLS)] if card != "ODD" else []
        chance.choice(hands).append(chance.choice(spellings + symbols))
    return chance.choice(["/", " / "]).join(chance.choice(GAPS).join(hand) for hand in hands)


def read_in_python(rules, text):
    try:
        game = read_position(rules, text)
    except BadInput as error:
        return error.faults[0].name
    written = " / ".join(" ".join(rules.in_order(hand)) or "-" for hand in game.hands)
    return [written, len(game.down), game.secret, list(map(list, game.gone))]


def test_generated_positions_read_alike():
    chance = random.Random(1)
    cases = [(rules, typed_position(rules, chance)) for rules in MANY_RULES * 150]
    expected = [read_in_python(*case) for case in cases]
    questions = json.dumps([["read", rules_data(rules), text] for rules, text in cases])
    script = Path(__file__).with_name("port.js")
    answers = json.loads(run("node", script, WIDGETS, stdin=questions).stdout)
    compared = zip(cases, expected, answers, strict=True)
    assert [(text, ours, theirs) for (_, text), ours, theirs in compared if ours != theirs] == []
    outcomes = Counter(each if isinstance(each, str) else "read" for each in expected)
    assert set(outcomes) == {"read", *(name for _, _, name, _ in FAULTS)}
    assert outcomes["read"] > 200
