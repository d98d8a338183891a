"""The words of an author's own entries, checked and filed under their messages' ids."""

from collections.abc import Collection, Iterator

from oldmaid.content.about import choices_by_id, source_entries
from oldmaid.content.conditions import CONDITIONS
from oldmaid.content.entry import Entry
from oldmaid.content.library import Library
from oldmaid.content.scenes import POSITION_SLOTS, slot_names
from oldmaid.engine.faults import Faults
from oldmaid.inputs.wording import check_wording
from oldmaid.inputs.yamlfile import Node
from oldmaid.language.quoting import FACTS

WORDED_KEYS = ("title", "intro", "why", "caption", "question", "answer", "because", "supports")


def authored_words(library: Library, faults: Faults) -> dict[str, Node]:
    """Checks every variant, so that a slip shows before someone changes the rules."""
    entries = [entry for kind in library.entries.values() for entry in kind.values()]
    words: dict[str, Node] = {}

    def add(id: str, node: Node, conditions: Collection[str], slots: Collection[str]) -> None:
        words[id] = node
        with faults.gathering():
            check_wording(node, (*CONDITIONS, *conditions), (*FACTS, *slots))

    for entry in [*entries, *source_entries(library.about, faults)]:
        with faults.gathering():
            is_ending = entry.kind in ("lessons", "differences")
            slots = (*slot_names(entry), *(POSITION_SLOTS if is_ending else ()))
            for id, node in _wordings(entry):
                add(id, node, (), slots)
            if wrong := entry.fields.get("wrong"):
                add(entry.message_id("wrong"), wrong, ("you", "empty"), (*slots, "name"))
    for id, choice in choices_by_id(library.about).items():
        if choice:
            add(id, choice, (), ())
    return words


def _wordings(entry: Entry) -> Iterator[tuple[str, Node]]:
    for key in WORDED_KEYS:
        if key in entry.fields:
            yield entry.message_id(key), entry[key]
    options = entry["options"].items() if "options" in entry.fields and not entry.built_in else ()
    for number, option in enumerate(options, 1):
        for key, node in option.mapping().items():
            if key in ("answer", "text", "why"):
                yield entry.option_id(number, key), node
