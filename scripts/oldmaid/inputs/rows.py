"""Splits a saved spreadsheet into rows of cells, whichever separator it uses."""

import csv
import io
import re
from dataclasses import dataclass

from oldmaid.engine.faults import BadInput, Place, refuse

Records = list[tuple[Place, list[str]]]
_QUOTED_CELL = re.compile(r'(?<![^\t;,\n]) *"(?:[^"]|"")+" *(?![^\t;,\n])')


@dataclass(frozen=True)
class Row:
    place: Place
    cells: dict[int, str]
    """The filled cells, by column."""


def read_rows(text: str, file: str) -> list[Row]:
    """Every row with something in it."""
    if hint := re.match(r'"?sep=([^\n"\w])"?.*', text, re.IGNORECASE):
        return _filled(_split(text[hint.end() :], hint[1], file))
    lines = _QUOTED_CELL.sub("cell", text).split("\n")
    separator = next((each for each in "\t;" if _is_separated(lines, each)), ",")
    return _filled(_split_tabs(text, file) if separator == "\t" else _split(text, separator, file))


def _is_separated(lines: list[str], separator: str) -> bool:
    """Never asked of commas, which are also decimal commas and punctuation."""
    rows = [cells for line in lines if any(map(str.strip, cells := line.split(separator)))]
    # A tab left at the end of each line does not make a file of commas a file of tabs.
    split = [cells for cells in rows if any(map(str.strip, cells[1:])) or _is_padded(cells)]
    return 2 * len(split) > len(rows)


def _is_padded(cells: list[str]) -> bool:
    return len(cells) > 1 and not re.search("[,;]", cells[0])


def _split_tabs(text: str, file: str) -> Records:
    try:
        records = _split(text, "\t", file)
    except BadInput:  # Many programs quote nothing between tabs, so the marks are part of the text.
        lines = enumerate(text.split("\n"), 1)
        records = [(Place(file, number), line.split("\t")) for number, line in lines]
    if len({len(cells) for _, cells in records if len(cells) > 1}) < 2:
        return records
    # A spreadsheet's rows are all one width. These were typed, with extra tabs to line them up.
    return [(place, [*cells[:1], *filter(str.strip, cells[1:])]) for place, cells in records]


def _split(text: str, separator: str, file: str) -> Records:
    # People leave spaces after a closing quote, which the strict reader would refuse.
    tidy = re.sub(f'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(tidy), delimiter=separator, skipinitialspace=True, strict=True)
    records, line = [], 1
    try:
        for cells in reader:
            records.append((Place(file, line), cells))
            line = reader.line_num + 1
    except csv.Error:
        raise refuse("bad-quotes", Place(file, line)) from None
    return records


def _filled(records: Records) -> list[Row]:
    def trimmed(cell: str) -> str:
        return cell.strip().strip("\u200b\u2060 ")  # Pasted text can bring invisible spaces.

    rows = (
        Row(place, {column: cell for column, cell in enumerate(map(trimmed, cells)) if cell})
        for place, cells in records
    )
    return [row for row in rows if row.cells]
