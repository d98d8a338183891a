"""Which English each piece of a translation was made from, and so which pieces need work."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Literal, TypeAlias

from oldmaid.engine.faults import refuse
from oldmaid.inputs.text import KB, place_of, read_bytes
from oldmaid.language import compact
from oldmaid.language.catalogue import Catalogue
from oldmaid.language.identity import SETTINGS

FILE = "translated-from.json"
State: TypeAlias = Literal["missing", "english", "changed", "unrecorded", "done"]
# A name, or a word such as “Quiz”, may be the same in two languages. A sentence is not.
_MOST_WORDS_ALIKE = 2


@dataclass(frozen=True)
class Piece:
    """A message's text, one of its attributes, a page or a pack."""

    digest: str
    words: int
    has_text: bool = True


@dataclass(frozen=True)
class Record:
    digests: Mapping[str, str] = field(default_factory=dict)
    alike: frozenset[str] = frozenset()
    """The pieces that are meant to be as they are in English."""


def text_piece(text: str) -> Piece:
    return Piece(_digest(text), len(text.split()))


def message_pieces(catalogue: Catalogue) -> dict[str, Piece]:
    pieces = {}
    for name in catalogue.definitions:
        for id, pattern in catalogue.parts(name).items() if name not in SETTINGS else ():
            data = json.dumps(compact.as_data(pattern)).replace("\\n", " ")
            text = " ".join(compact.uses(pattern).texts)
            words = set(re.findall(r"[^\W\d]{2,}", text))
            pieces[id] = Piece(_digest(data), len(words), bool(text.strip()))
    return pieces


def _digest(text: str) -> str:
    return sha256(" ".join(text.split()).encode()).hexdigest()[:8]


def states(
    english: Mapping[str, Piece], own: Mapping[str, Piece], record: Record
) -> dict[str, State]:
    def state(id: str) -> State:
        source, made_from = english[id], record.digests.get(id)
        if id not in own:
            return "missing" if source.has_text else "done"
        is_copy = own[id].digest in (source.digest, made_from)
        if is_copy and own[id].words and id not in record.alike:
            return "english"
        if own[id].digest == source.digest or made_from == source.digest:
            return "done"
        return "changed" if made_from else "unrecorded"

    return {id: state(id) for id in english}


def brought_up_to_date(
    english: Mapping[str, Piece], own: Mapping[str, Piece], record: Record
) -> Record:
    """While any sentence is still in English, so may the single words be."""
    copies = [id for id, state in states(english, own, record).items() if state == "english"]
    is_finished = all(english[id].words <= _MOST_WORDS_ALIKE for id in copies)
    alike = record.alike.union(copies if is_finished else ())
    digests = {id: digest for id, digest in record.digests.items() if id in own}
    digests |= {id: english[id].digest for id in english if id in own}
    digests |= {id: own[id].digest for id in copies if id not in alike}
    return Record(
        digests, frozenset(id for id in alike if id in own and own[id] == english.get(id))
    )


def read_record(folders: Iterable[Path]) -> Record:
    record = Record()
    for path in (folder / FILE for folder in folders):
        if path.exists():
            try:
                data = json.loads(read_bytes(path, KB * KB))
                digests = {**record.digests, **data["english"]}
                record = Record(digests, record.alike.union(data["alike"]))
            except (ValueError, TypeError, KeyError):
                raise refuse("bad-record", place_of(path)) from None
    return record


def record_text(record: Record) -> str:
    data = {"alike": sorted(record.alike), "english": record.digests}
    return json.dumps(data, indent=2, sort_keys=True) + "\n"
