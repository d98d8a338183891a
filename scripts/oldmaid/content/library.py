"""Loads the content files: the built-in ones, then an author's on top."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from oldmaid.content.conditions import CONDITIONS
from oldmaid.content.facts import PLAIN_FACTS
from oldmaid.engine.faults import Faults, Place, nearest, refuse, unknown
from oldmaid.inputs.text import place_of, plain
from oldmaid.inputs.wording import check_wording, names_used
from oldmaid.inputs.yamlfile import Node, built_in, read_yaml
from oldmaid.resources import DATA

SCENE_KEYS = ("position", "players", "must", "shows", "fewest_cards")
_LESSON_KEYS = ("title", "intro", "why", "predict", "hands", *SCENE_KEYS)
ENTRY_KEYS = {
    "lessons": _LESSON_KEYS,
    "differences": ("differs", *_LESSON_KEYS),
    "examples": ("caption", "hand", *SCENE_KEYS),
    "faq": ("question", "answer", "example", "figure"),
    "quiz": ("question", "ask", "rule", "because", "options", "wrong", "hand", *SCENE_KEYS),
}
_FILES = (*ENTRY_KEYS, "words", "about")
_LISTS = {"table.names": ",", "site.months": " "}  # Words that are split up, and what at.


@dataclass(frozen=True)
class Entry:
    id: str
    fields: Mapping[str, Node]
    place: Place
    built_in: bool

    def __getitem__(self, key: str) -> Node:
        if key not in self.fields:
            raise refuse("missing-key", self.place, text=key)
        return self.fields[key]


@dataclass(frozen=True)
class Library:
    entries: Mapping[str, Mapping[str, Entry]]
    words: Mapping[str, Node]
    about: Mapping[str, Node]


def load_library(folder: Path | None, faults: Faults) -> Library:
    """An author's entry takes the place of the built-in one with its id, or else follows them."""
    own = _own_files(folder, faults) if folder else {}
    entries: dict[str, dict[str, Entry]] = {}
    for kind in ENTRY_KEYS:
        entries[kind] = _entries(built_in(f"{kind}.yml"), kind, True, faults)
        if kind in own:
            entries[kind] |= _entries(own[kind], kind, False, faults)
    about = dict(built_in("about.yml").mapping())
    words = {
        key: node
        for path in sorted((DATA / "words").glob("*.yml"))
        for key, node in _section(path.stem, built_in(f"words/{path.name}"))
    }
    with faults.gathering():
        about |= own["about"].fields(about, faults) if "about" in own else {}
    with faults.gathering():
        words |= _own_words(own["words"], words, faults) if "words" in own else {}
    return Library(entries, words, about)


def _own_files(folder: Path, faults: Faults) -> dict[str, Node]:
    files = {}
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() in (".yml", ".yaml") and not path.name.startswith("."):
            with faults.gathering():
                name = plain(path.stem)
                if name in files or (name not in _FILES and nearest(name, _FILES)):
                    close = f"{nearest(name, _FILES)}.yml"
                    raise refuse("unknown-content-file", place_of(path), nearest=close)
                if name in _FILES:
                    files[name] = read_yaml(path)
    return files


def _entries(root: Node, kind: str, ours: bool, faults: Faults) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for node in root.items():
        with faults.gathering():
            fields = node.fields(("id", "when", *ENTRY_KEYS[kind]), faults)
            if "id" not in fields:
                raise refuse("missing-key", node.place, text="id")
            name = plain(fields["id"].text())
            if not re.fullmatch(r"[a-z0-9][a-z0-9-]*", name):
                raise refuse("bad-id", fields["id"].place, text=fields["id"].text())
            if name in entries:
                raise refuse("repeated-id", node.place, text=name, line=entries[name].place.line)
            entries[name] = Entry(name, fields, node.place, ours)
    return entries


def _section(name: str, root: Node) -> Iterator[tuple[str, Node]]:
    return ((f"{name}.{key}", node) for key, node in root.mapping().items())


def _own_words(root: Node, usual: Mapping[str, Node], faults: Faults) -> dict[str, Node]:
    """Replacement words may use what the built-in ones use, and any plain fact or rule."""
    words = {}
    for section, mapping in root.mapping().items():
        for key, node in _section(section, mapping):
            with faults.gathering():
                if key not in usual:
                    raise unknown("unknown-words", node.place, key, usual)
                _check_replacement(key, node, usual[key])
                words[key] = _falling_back(node, usual[key])
    return words


def _check_replacement(key: str, node: Node, usual: Node) -> None:
    def used(wanted: str) -> list[str]:
        return [name for kind, name, _ in names_used(usual) if kind == wanted]

    facts = ("game", "odd_name") if key.startswith(("cards.", "site.")) else PLAIN_FACTS
    check_wording(node, (*CONDITIONS, *used("condition")), (*facts, *used("placeholder")))
    if separator := _LISTS.get(key):
        wanted = len(usual.text().split(separator))
        given = [name.strip() for name in re.split(f"{separator}+", node.text())]
        if len(given) != wanted or len(set(given) - {""}) != wanted:
            raise refuse("too-few-items", node.place, count=wanted, text=usual.text())


def _falling_back(node: Node, usual: Node) -> Node:
    """Where none of an author's conditions holds, the built-in words stand."""
    if not isinstance(node.value, Mapping):
        return node
    chosen = {terms: _falling_back(child, usual) for terms, child in node.value.items()}
    return Node(chosen | {"else": chosen.get("else", usual)}, node.place)
