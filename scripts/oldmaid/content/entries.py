"""Makes each entry that applies under the rules, and gathers every fault on the way."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

from oldmaid.content.conditions import CONDITIONS
from oldmaid.content.facts import FACTS
from oldmaid.content.library import Entry
from oldmaid.content.scenes import POSITION_SLOTS, slot_names
from oldmaid.content.voice import Voice
from oldmaid.engine.faults import BadInput, Faults, refuse
from oldmaid.inputs.wording import check_wording, terms_in, variants
from oldmaid.inputs.yamlfile import Node

Made = TypeVar("Made")

# Faults that only mean "not under these rules". They leave a built-in entry out.
_DOES_NOT_FIT = ("no-position-fits", "hand-does-not-fit", "card-not-in-pack")
_WORDED_KEYS = ("title", "intro", "why", "caption", "question", "answer", "because")


def applies(voice: Voice, fields: Mapping[str, Node]) -> bool:
    return "when" not in fields or voice.holds(terms_in(fields["when"], CONDITIONS))


def make_each(
    voice: Voice, entries: Mapping[str, Entry], make: Callable[[Entry], Made], faults: Faults
) -> dict[str, Made]:
    made = {}
    for entry in entries.values():
        problems = Faults()
        if not entry.built_in:
            check_words(entry, problems)
        try:
            if applies(voice, entry.fields):
                _check_not_blank(voice, entry)
                made[entry.id] = make(entry)
        except BadInput as error:
            if not (entry.built_in and error.faults[0].name in _DOES_NOT_FIT):
                problems.add(error)
        except KeyError:
            if not problems.found:  # Otherwise it is a placeholder that is already reported.
                raise
        faults.add(BadInput(*problems.found))
    return made


def _check_not_blank(voice: Voice, entry: Entry) -> None:
    for key in ("title", "question", "answer"):
        node = entry.fields.get(key)
        if node and not any(text for _, text in variants(node, voice.truths)):
            raise refuse("no-words", node.place, text=key)


def check_words(entry: Entry, faults: Faults) -> None:
    """Checks every variant, so that a slip shows before someone changes the rules."""

    def check(node: Node, situations: Collection[str] = (), *more_slots: str) -> None:
        with faults.gathering():
            check_wording(node, (*CONDITIONS, *situations), (*slots, *more_slots))

    with faults.gathering():
        slots = (*FACTS, *slot_names(entry), *(POSITION_SLOTS if "why" in entry.fields else ()))
        for key, node in entry.fields.items():
            if key in _WORDED_KEYS:
                check(node)
            elif key == "wrong":
                check(node, ("you", "empty"), "name")
            elif key == "options":
                for option in node.items():
                    for field in option.mapping().values():
                        check(field)
