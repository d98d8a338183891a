"""Opens a workbook within a limit on its size, and gives its first filled sheet."""

import io
import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby, islice
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from oldmaid.engine.faults import BadInput, Fault, Place, refuse
from oldmaid.inputs.lists.cells import filled_row
from oldmaid.inputs.lists.model import Lexicon, Options, Reading, Row, remark
from oldmaid.inputs.lists.reading import read_split
from oldmaid.inputs.lists.splitting import split_column
from oldmaid.inputs.sheets.model import Cell, letter_of
from oldmaid.inputs.text import KB

MOST_UNPACKED_BYTES = 8 * KB * KB
_MOST_PARTS = 1_000
_MOST_TAGS = 250_000
_MOST_TAGS_READ_WHOLE = 30_000  # openpyxl streams cells, but makes an object of every other tag.
_STREAMED = ("xl/worksheets/", "xl/sharedStrings", "xl/media/", "xl/drawings/", "xl/calcChain")
_PICTURES = ("xl/media/", "Pictures/")
_NO_VALUE = ("cell-error", "cell-no-value")


def read_workbook(data: bytes, options: Options, lexicon: Lexicon) -> Reading:
    try:
        with warnings.catch_warnings(action="ignore"):
            parts = _unpacked(data)
            rows, notes = _first_sheet(list(_sheets(parts)), lexicon)
    except BadInput:
        raise
    except MemoryError:
        raise refuse("workbook-too-big") from None
    except Exception:  # Damage reaches openpyxl and zipfile as errors of every kind.
        raise refuse("workbook-damaged") from None
    reading = read_split(lambda each: split_column(rows, each, lexicon), options, lexicon)
    if pictures := sum(name.startswith(_PICTURES) and bool(it) for name, it in parts.items()):
        are_alike = all(len(set(match.cards)) == 1 for match in reading.matches)
        # One may be a crest. Several, beside words with no partner, are the other cards.
        if pictures > 1 and are_alike and not options.columns:
            raise refuse("pictures-are-cards")
        notes.append(remark("sheet-pictures"))
    # A cell with no value stops the pack only where it would be a card.
    cards = {(Place("", match.line), card) for match in reading.matches for card in match.cards}
    valueless = (note for note in notes if note.name in _NO_VALUE)
    faults = [it for it in valueless if (it.place, it.details["text"]) in cards]
    others = (note for note in notes if note not in faults)
    return replace(reading, notes=(*reading.notes, *others), faults=(*faults, *reading.faults))


def _unpacked(data: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        size = sum(member.file_size for member in members)
        if size > MOST_UNPACKED_BYTES or len(members) > _MOST_PARTS:
            raise refuse("workbook-too-big")
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise refuse("workbook-damaged")
        # Asking for the declared size keeps a false one from unpacking any more than that.
        parts = {m.filename: archive.open(m).read(m.file_size) for m in members}
    if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in parts.values()):
        raise refuse("workbook-damaged")  # No spreadsheet writes one, and it can grow without end.
    tags = {name: part.count(b"<") for name, part in parts.items()}
    slow = sum(
        n for name, n in tags.items() if name.startswith("xl/") and not name.startswith(_STREAMED)
    )
    if sum(tags.values()) > _MOST_TAGS or slow > _MOST_TAGS_READ_WHOLE:
        raise refuse("workbook-too-big")
    return parts


def _sheets(parts: dict[str, bytes]) -> Iterator[tuple[str, Iterator[Cell]]]:
    if b"opendocument.spreadsheet" in parts.get("mimetype", b""):
        from oldmaid.inputs.sheets import ods

        return ods.sheets(parts)
    if "xl/workbook.xml" in parts:
        from oldmaid.inputs.sheets import xlsx  # openpyxl is slow to import.

        return xlsx.sheets(parts)
    raise refuse("office-file")


def _first_sheet(
    sheets: list[tuple[str, Iterator[Cell]]], lexicon: Lexicon
) -> tuple[tuple[Row, ...], list[Fault]]:
    for name, unread in sheets:
        cells = list(islice(unread, lexicon.most_cells + 1))
        if len(cells) > lexicon.most_cells:
            raise refuse("too-many-cells", limit=lexicon.most_pairs)
        shown = [cell for cell in cells if not (cell.in_hidden_row or cell.in_hidden_column)]
        lines = groupby(shown, lambda cell: cell.line)
        rows = (filled_row(line, {cell.column: cell.text for cell in row}) for line, row in lines)
        if (filled := tuple(row for row in rows if row.cells)) or len(shown) < len(cells):
            which = [remark("read-sheet", text=name)] if len(sheets) > 1 else []
            return filled, [*which, *_hidden_notes(cells), *(it.doubt for it in shown if it.doubt)]
    return (), []


def _hidden_notes(cells: list[Cell]) -> Iterator[Fault]:
    if rows := {cell.line for cell in cells if cell.in_hidden_row}:
        yield remark("hidden-rows", lines=_spans(rows, str))
    if columns := {cell.column for cell in cells if cell.in_hidden_column}:
        yield remark("hidden-columns", lines=_spans(columns, letter_of))


def _spans(numbers: set[int], name: Callable[[int], str]) -> tuple[str, ...]:
    """Such as 2 and 5-40, since a filter may hide most of a sheet."""
    firsts, lasts = (sorted(n for n in numbers if n + step not in numbers) for step in (-1, 1))
    return tuple("-".join(dict.fromkeys(map(name, run))) for run in zip(firsts, lasts, strict=True))
