"""Splits a saved spreadsheet into rows of cells, whichever separator it uses."""

import csv
import io
import re
from dataclasses import dataclass

from oldmaid.engine.faults import BadInput, Place, refuse

# Commas come last, because they are also decimal commas and punctuation.
_SEPARATORS = "\t;,"


@dataclass(frozen=True)
class Row:
    place: Place
    cells: dict[int, str]
    """The filled cells, by column."""


def read_rows(text: str, file: str) -> list[Row]:
    """Every row with something in it."""
    if hint := re.match(r'"?sep=([^\n"\w])"?.*', text, re.IGNORECASE):
        return _filled(_split(text[hint.end() :], hint[1], file))
    for separator in _SEPARATORS[:-1]:
        try:
            records = _split(text, separator, file)
        except BadInput:
            if re.search(f'(^|{separator})"[^"]*$', text) and "," not in text:
                raise
            continue
        if _is_separated(records):
            return _filled(records)
    return _filled(_split(text, _SEPARATORS[-1], file))


def _is_separated(records: list[tuple[Place, list[str]]]) -> bool:
    rows = [cells for _, cells in records if any(cell.strip() for cell in cells)]
    # A tab left at the end of each line does not make a file of commas a file of tabs.
    split = [cells for cells in rows if any(map(str.strip, cells[1:])) or _is_padded(cells)]
    return 2 * len(split) > len(rows)


def _is_padded(cells: list[str]) -> bool:
    return len(cells) > 1 and not re.search("[,;]", cells[0])


def _split(text: str, separator: str, file: str) -> list[tuple[Place, list[str]]]:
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


def _filled(records: list[tuple[Place, list[str]]]) -> list[Row]:
    rows = (
        Row(place, {column: cell.strip() for column, cell in enumerate(cells) if cell.strip()})
        for place, cells in records
    )
    return [row for row in rows if row.cells]
