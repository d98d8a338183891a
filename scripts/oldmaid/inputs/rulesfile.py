"""Finds the rules that a name stands for: a preset, a rules file or a pack."""

import os
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, get_args

from oldmaid.engine.cards import JOKER, Hand
from oldmaid.engine.faults import Fault, Faults, nearest, placed, refuse, unknown
from oldmaid.engine.rules import Rules, check_rules
from oldmaid.engine.turns import TurnOrder
from oldmaid.inputs.cardnames import read_cards
from oldmaid.inputs.packs import read_pack
from oldmaid.inputs.text import plain
from oldmaid.inputs.yamlfile import Node, built_in, read_yaml
from oldmaid.resources import DATA

DEFAULT_PRESET = "old-maid"
MOST_NAME_LENGTH = 60
_STANDARD_PACK_KEYS = ("remove", "add", "pair_by")
_EXAMPLE_PACKS = DATA / "packs"


@dataclass(frozen=True)
class RulesReading:
    rules: Rules
    notes: tuple[Fault, ...] = ()
    rules_file: Path | None = None
    pack_file: Path | None = None
    has_header: bool = False
    pictures: tuple[Path, ...] = ()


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


_SWITCHES: Mapping[str, Callable[[Node], Any]] = {
    "name": _name,
    "remove": _remove,
    "add": _add,
    "pair_by": lambda node: node.choice(("rank", "rank-and-colour")),
    "turn_order": lambda node: node.choice(get_args(TurnOrder)),
    "direction": lambda node: node.choice(("clockwise", "anticlockwise")),
    "odd_card": lambda node: node.choice(("loses", "wins")),
    "odd_card_name": lambda node: re.sub("^[Tt]he ", "", _name(node)),  # Sentences bring their own.
}
KEYS = ("based_on", "pack", "header", *_SWITCHES)


def _preset_nodes() -> Mapping[str, Node]:
    return built_in("presets.yml").mapping()


def preset_names() -> tuple[str, ...]:
    return tuple(_preset_nodes())


def preset(name: str) -> Rules:
    base = Rules("", "") if name == DEFAULT_PRESET else preset(DEFAULT_PRESET)
    return _from_node(_preset_nodes()[name], base, DATA, None).rules


def _preset_named(text: str) -> str | None:
    unaccented = unicodedata.normalize("NFKD", text.replace("ı", "i"))
    name = plain("".join(char for char in unaccented if not unicodedata.combining(char)))
    return name if name in preset_names() else None


def load_rules(source: str, folder: Path, header: bool | None = None) -> RulesReading:
    """`source` is a preset's name, or a file in `folder`."""
    if name := _preset_named(source):
        return RulesReading(preset(name))
    path = _pack_path(source, folder)
    if not path.suffix and not os.path.isfile(path):  # noqa: PTH113  It never raises.
        files = [file.name for file in folder.glob("*.*") if file.suffix in (".yml", ".csv")]
        close = nearest(source, (*preset_names(), *files))
        raise refuse("unknown-rules", text=source, choices=preset_names(), nearest=close)
    if {".yml", ".yaml"} & {suffix.lower() for suffix in path.suffixes} or not path.suffix:
        reading = _from_node(read_yaml(path), preset(DEFAULT_PRESET), path.parent, header)
        return replace(reading, rules_file=path)
    return _with_pack(preset(DEFAULT_PRESET), path, header)


def _pack_path(name: str, folder: Path) -> Path:
    """The file in `folder`, or else the example pack of that name."""
    path = folder / name.replace("\\", "/")
    example = name in {pack.name for pack in _EXAMPLE_PACKS.iterdir()}
    return _EXAMPLE_PACKS / name if example and not path.exists() else path


def _with_pack(rules: Rules, path: Path, header: bool | None) -> RulesReading:
    reading = read_pack(path, header)
    rules = replace(rules, pack=reading.pack)
    return RulesReading(rules, reading.notes, None, path, reading.has_header, reading.pictures)


def _from_node(root: Node, base: Rules, folder: Path, header: bool | None) -> RulesReading:
    faults = Faults()
    fields = root.fields(KEYS, faults)
    with faults.gathering():
        if based_on := fields.get("based_on"):
            if not (name := _preset_named(based_on.text())):
                raise unknown("unknown-value", based_on.place, based_on.text(), preset_names())
            base = preset(name)
    for key in (key for key in fields if key in _SWITCHES):
        with faults.gathering():
            base = replace(base, **{key: _SWITCHES[key](fields[key])})
    reading = RulesReading(base)
    with faults.gathering():
        if "header" in fields and header is None:
            header = fields["header"].yes()
        if "pack" in fields:
            reading = _choose_pack(base, fields["pack"], folder, header)
    pack_keys = [fields[key].place for key in fields if key in _STANDARD_PACK_KEYS]
    pack_choice = [fields[key].place for key in ("based_on", "pack") if key in fields]
    # A pack that could not be read would only give a second, misleading fault.
    if not any(fault.place in pack_keys + pack_choice for fault in faults.found):
        with faults.gathering(), placed(pack_keys[-1] if pack_keys else root.place):
            check_rules(reading.rules)
    faults.raise_any()
    unused = [Fault("key-not-used", {}, place) for place in pack_keys if reading.rules.pack]
    return replace(reading, notes=(*reading.notes, *unused))


def _choose_pack(rules: Rules, node: Node, folder: Path, header: bool | None) -> RulesReading:
    if Path(node.text()).suffix:
        path = _pack_path(node.text(), folder)
        if not os.path.isfile(path):  # noqa: PTH113  It never raises.
            close = nearest(node.text(), (file.name for file in folder.glob("*.*")))
            raise refuse("no-such-pack", node.place, text=node.text(), nearest=close)
        return _with_pack(rules, path, header)
    if node.choice(("standard", "pictures")) == "standard":
        return RulesReading(replace(rules, pack=None))
    return RulesReading(replace(rules, pack=read_pack(_EXAMPLE_PACKS / "picture-pairs.csv").pack))
