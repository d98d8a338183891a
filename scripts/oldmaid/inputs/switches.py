"""What each key of a rules file may say."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Literal, get_args

from oldmaid.engine.cards import JOKER, Hand
from oldmaid.engine.faults import placed, refuse
from oldmaid.engine.rules import MOST_PLAYERS
from oldmaid.engine.turns import TurnOrder
from oldmaid.inputs.cardnames import read_cards
from oldmaid.inputs.decoding import codec_named
from oldmaid.inputs.lexicon import words_of
from oldmaid.inputs.lists.columns import read_columns
from oldmaid.inputs.text import plain
from oldmaid.inputs.yamlfile import Node

MOST_NAME_LENGTH = 60
# Turn order and what an onlooker sees cannot be taught with two.
BIGGEST_TABLES = range(3, MOST_PLAYERS + 1)
MOST_HOUSE_RULES = 5
MOST_HOUSE_RULE_LENGTH = 200


def _name(node: Node) -> str:
    name = " ".join(node.text().split())
    if not 0 < len(name) <= MOST_NAME_LENGTH:
        raise refuse("name-length", node.place, limit=MOST_NAME_LENGTH)
    return name


def _remove(node: Node) -> Hand | Literal["secret"]:
    if [plain(item.text()) for item in node.items()] == ["secret"]:
        return "secret"
    cards = read_cards(node)
    if JOKER in cards:
        raise refuse("remove-joker", node.place)
    return cards


def _add(node: Node) -> Hand:
    cards = read_cards(node)
    if others := tuple(card for card in cards if card != JOKER):
        raise refuse("add-other-card", node.place, cards=others)
    return cards


def _house_rules(node: Node) -> tuple[str, ...]:
    # Text with no list round it has one rule on each line.
    texts = node.text().split("\n") if isinstance(node.value, str) else []
    items = [Node(text, node.place) for text in texts] or list(node.items())
    lines = [(" ".join(item.text().split()), item.place) for item in items if item.text()]
    if len(lines) > MOST_HOUSE_RULES:
        _, place = lines[MOST_HOUSE_RULES]
        raise refuse("too-many-house-rules", place, count=len(lines), limit=MOST_HOUSE_RULES)
    for line, place in lines:
        if len(line) > MOST_HOUSE_RULE_LENGTH:
            raise refuse(
                "house-rule-too-long", place, count=len(line), limit=MOST_HOUSE_RULE_LENGTH
            )
    return tuple(line for line, _ in lines)


def is_proper_name(name: str) -> bool:
    """True of “Captain Hook”, but not of “Captain” or “Captain of Thieves”."""
    title, *rest = re.split(r"[. ]+", name.lower().rstrip("."))
    return bool(rest) and rest[0] != "of" and title in words_of("titles")


def _odd_card_name(node: Node) -> dict[str, Any]:
    name = _name(node)
    # Sentences bring their own article.
    return {
        "odd_card_name": re.sub("^[Tt]he ", "", name),
        "odd_name_is_proper": is_proper_name(name),
    }


def _odd_card_article(node: Node) -> dict[str, Any]:
    is_yes_or_no = plain(node.text()) in ("yes", "no", "true", "false")
    has_article = node.yes() if is_yes_or_no else node.choice(("the", "none")) == "the"
    return {"odd_name_is_proper": not has_article}


def _encoding(node: Node) -> dict[str, Any]:
    if node.text():
        with placed(node.place):
            codec_named(node.text())
    return {"encoding": node.text()}


def _columns(node: Node) -> dict[str, Any]:
    return {"columns": sum((read_columns(item.text()) for item in node.items()), ())}


Reader = Callable[[Node], dict[str, Any]]

RULE_KEYS: Mapping[str, Reader] = {
    "name": lambda node: {"name": _name(node)},
    "players": lambda node: {"most_players": node.number(BIGGEST_TABLES)},
    "remove": lambda node: {"remove": _remove(node)},
    "add": lambda node: {"add": _add(node)},
    "pair_by": lambda node: {"pair_by": node.choice(("rank", "rank-and-colour"))},
    "turn_order": lambda node: {"turn_order": node.choice(get_args(TurnOrder))},
    "direction": lambda node: {"direction": node.choice(("clockwise", "anticlockwise"))},
    "first_out": lambda node: {"first_out": node.choice(("safe", "wins"))},
    "odd_card": lambda node: {"odd_card": node.choice(("loses", "wins"))},
    "odd_card_name": _odd_card_name,
    "odd_card_article": _odd_card_article,  # After the name, whose guess it overrules.
    "house_rules": lambda node: {"house_rules": _house_rules(node)},
}
"""Each gives the fields of `Rules` that it sets."""

PACK_KEYS: Mapping[str, Reader] = {
    "header": lambda node: {"header": node.yes()},
    "columns": _columns,
    "encoding": _encoding,
}
"""Each gives the field of `PackOptions` that it sets."""
