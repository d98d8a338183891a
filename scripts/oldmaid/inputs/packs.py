"""A teacher's pack: one pair on each row of a CSV or tab-separated file."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from oldmaid.engine.faults import Fault, Faults, Place, refuse
from oldmaid.engine.rules import FEWEST_PAIRS, Face, PairPack
from oldmaid.inputs.faces import PICTURE, picture_path, read_face
from oldmaid.inputs.rows import Row, read_rows
from oldmaid.inputs.text import KB, decode, place_of, read_bytes
from oldmaid.resources import DATA

MOST_BYTES = KB * KB
MOST_PAIRS = 200


@dataclass(frozen=True)
class PackReading:
    pack: PairPack
    notes: tuple[Fault, ...]
    """How the file was understood, for its author to confirm."""
    has_header: bool
    pictures: tuple[Path, ...]


def read_pack(path: Path, header: bool | None = None) -> PackReading:
    """`header` says whether the first row is a heading. None guesses."""
    place = place_of(path)
    rows = read_rows(decode(read_bytes(path, MOST_BYTES), place), place.file)
    titles = _title_rows(rows)
    rows = rows[len(titles) :]
    headings = rows[:1] if rows and (_is_heading(rows[0]) if header is None else header) else []
    rows = rows[len(headings) :]
    if len(rows) > MOST_PAIRS:
        raise refuse("too-many-pairs", place, count=len(rows), limit=MOST_PAIRS)
    pairs = _pairs(rows, path.parent)
    if len(pairs) < FEWEST_PAIRS:
        raise refuse("too-few-pairs", place, count=len(pairs), limit=FEWEST_PAIRS)
    first = {"first": pairs[0][0].label, "second": pairs[0][1].label}
    skipped = (
        ("read-title", titles[:1]),
        ("read-subtitle", titles[1:]),
        ("read-heading", headings),
    )
    notes = [Fault("read-pack", {"count": len(pairs), **first}, place)] + [
        Fault(name, {"text": _joined(row)}, row.place) for name, some in skipped for row in some
    ]
    if header is None and not headings and pairs[0][0] != pairs[0][1]:
        notes.append(Fault("maybe-heading", {}, rows[0].place))
    title = " ".join(_joined(titles[0]).split()) if titles else ""
    cells = (cell for row in rows for cell in row.cells.values())
    pictures = tuple(picture_path(cell, path.parent) for cell in cells if PICTURE.search(cell))
    return PackReading(PairPack(pairs, title), tuple(notes), bool(headings), pictures)


def _joined(row: Row) -> str:
    return ", ".join(row.cells.values())


def _has_two_columns(rows: list[Row]) -> bool:
    return 2 * sum(len(row.cells) > 1 for row in rows) >= len(rows)


def _title_rows(rows: list[Row]) -> list[Row]:
    """A lone cell above two columns, or whatever stands alone above a heading."""
    lone = next((at for at, row in enumerate(rows) if len(row.cells) > 1), 0)
    if lone and _has_two_columns(rows[lone:]):
        if _is_heading(rows[lone]):
            return rows[:lone]
        if _has_two_columns(rows[1:]):
            return rows[:1]
    return []


@cache
def _heading_words() -> frozenset[str]:
    lines = (DATA / "heading-words.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


def _is_heading(row: Row) -> bool:
    def is_usual(cell: str) -> bool:
        unnumbered = re.sub(r"(?<=\w)[\s_-]*[12]$|[\s_-]+[ab]$", "", cell.casefold())
        words = re.split(r"[\s_/()-]+", unnumbered.strip(":*#() "))
        return all({word, word.removesuffix("s")} & _heading_words() for word in words)

    return all(map(is_usual, row.cells.values()))


def _pairs(rows: list[Row], folder: Path) -> tuple[tuple[Face, Face], ...]:
    filled = Counter(column for row in rows for column in row.cells)
    columns = sorted(column for column, _ in filled.most_common(1 + _has_two_columns(rows)))
    faults = Faults()
    pairs = []
    first_seen: dict[object, Place] = {}
    for row in rows:
        with faults.gathering():
            faces = [read_face(cell, folder, row.place) for cell in _cells(row, columns)]
            for face in faces:
                earlier = first_seen.setdefault(face.art or " ".join(face.label.split()), row.place)
                if earlier != row.place:
                    lines = {"first": earlier.line, "second": row.place.line}
                    raise refuse("shared-face", row.place, text=face.label, **lines)
            pairs.append((faces[0], faces[-1]))
    faults.raise_any()
    return tuple(pairs)


def _cells(row: Row, columns: list[int]) -> list[str]:
    cells = list(row.cells.values())
    if len(cells) > len(columns):
        extra = next(cell for column, cell in row.cells.items() if column not in columns)
        raise refuse("third-column" if len(cells) > 2 else "second-column", row.place, text=extra)
    if len(columns) > 1 and list(row.cells) != columns:
        name = "no-first-card" if min(row.cells) > columns[0] else "no-second-card"
        raise refuse(name, row.place, text=cells[0])
    return cells
