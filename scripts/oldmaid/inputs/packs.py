"""A teacher's pack: a list or a workbook, with the pictures that it names."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from oldmaid.engine.faults import BadInput, Fault, Faults, Place, placed, refuse
from oldmaid.engine.rules import Face, PairPack
from oldmaid.inputs.decoding import decode
from oldmaid.inputs.faces import Pictures, look_of, picture_path, read_face
from oldmaid.inputs.lexicon import lexicon
from oldmaid.inputs.lists.groups import cells_of, join_shared
from oldmaid.inputs.lists.model import Options, Reading
from oldmaid.inputs.lists.reading import read_text
from oldmaid.inputs.text import KB, place_of, read_bytes

MOST_PAIRS_FOR_SITE = 60
MOST_BYTES = KB * KB
MOST_WORKBOOK_BYTES = 5 * KB * KB
_ZIP = b"PK\x03\x04"
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_CLUES = ("other-", "read-sheet", "hidden-", "sheet-", "cell-error", "cell-no-value")
"""The notes that may explain a fault."""


@dataclass(frozen=True)
class PackOptions:
    """What the command line or a rules file settles. Whatever is left out is guessed."""

    header: bool | None = None
    columns: tuple[str, ...] = ()
    encoding: str = ""
    separator: str = ""

    def over(self, other: "PackOptions") -> "PackOptions":
        return PackOptions(
            other.header if self.header is None else self.header,
            self.columns or other.columns,
            self.encoding or other.encoding,
            self.separator or other.separator,
        )


GUESSED = PackOptions()


@dataclass(frozen=True)
class PackReading:
    pack: PairPack
    notes: tuple[Fault, ...]
    """How the file was understood, for its author to confirm."""
    options: PackOptions
    """What reads the file this way again."""
    pictures: tuple[Path, ...]


def read_pack(path: Path, options: PackOptions = GUESSED) -> PackReading:
    place = place_of(path)
    with placed(place):
        reading = read_list(path, options)
    pack, notes = make_pack(reading, path.parent, place)
    cells = dict.fromkeys(cell for match in reading.matches for cell in match.cards)
    pictures = filter(None, (picture_path(cell, path.parent) for cell in cells))
    return PackReading(pack, notes, replace(options, header=reading.has_header), tuple(pictures))


def make_pack(
    reading: Reading, pictures: Pictures, place: Place
) -> tuple[PairPack, tuple[Fault, ...]]:
    """Also gives the notes on how it was read."""
    faces = _faces(reading, pictures, place.file)
    groups, joins = join_shared(reading.matches, lambda cell: look_of(faces[cell]))
    if len(groups) == 1:
        raise refuse("one-group", place)
    pack = PairPack(
        tuple(tuple(map(faces.__getitem__, cells_of(g))) for g in groups), reading.title
    )
    return pack, _in_file((_summary(pack), *reading.notes, *joins), place.file)


def read_list(path: Path, options: PackOptions) -> Reading:
    place, chosen = place_of(path), Options(options.header, options.columns, options.separator)
    is_workbook = path.suffix.lower() in _WORKBOOKS
    data = read_bytes(path, MOST_WORKBOOK_BYTES if is_workbook else MOST_BYTES)
    if not data.startswith(_ZIP):
        if is_workbook and b"\0" in data and not data.startswith((b"\xff\xfe", b"\xd0\xcf")):
            raise refuse("workbook-damaged")
        decoded = decode(data, place, options.encoding)
        reading = read_text(decoded.text, chosen, lexicon())
        return replace(reading, notes=(*filter(None, [decoded.guess]), *reading.notes))
    from oldmaid.inputs.sheets.workbook import read_workbook

    return read_workbook(data, chosen, lexicon())


def _faces(reading: Reading, pictures: Pictures, file: str) -> dict[str, Face]:
    """Each cell's face. The list's own faults are raised along with those of its cells."""
    faults, faces = Faults(), {}
    faults.add(BadInput(*_in_file(reading.faults, file)))
    if not any(fault.name == "too-many-pairs" for fault in reading.faults):
        for match in reading.matches:
            for cell in match.cards:
                with faults.gathering():
                    if cell not in faces:
                        faces[cell] = read_face(cell, pictures, Place(file, match.line))
    if faults.found:
        clues = (note for note in reading.notes if note.name.startswith(_CLUES))
        raise BadInput(*faults.found, *_in_file(clues, file))
    return faces


def _summary(pack: PairPack) -> Fault:
    first, second, *_ = pack.groups[0]
    details = {"count": len(pack.faces) // 2, "first": first.label, "second": second.label}
    if len(pack.groups) == details["count"]:
        return Fault("read-pack", details)
    return Fault("read-groups", details | {"groups": len(pack.groups)})


def _in_file(faults: Iterable[Fault], file: str) -> tuple[Fault, ...]:
    return tuple(replace(f, place=Place(file, f.place.line if f.place else None)) for f in faults)
