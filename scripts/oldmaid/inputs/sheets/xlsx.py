"""Excel's format, which keeps each cell's value apart from how it is shown."""

import io
from collections.abc import Iterator, Mapping
from datetime import date, time, timedelta
from typing import Any
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.datetime import from_excel

from oldmaid.engine.faults import refuse
from oldmaid.inputs.lexicon import lexicon
from oldmaid.inputs.lists.exports import shifted
from oldmaid.inputs.sheets.model import Cell, doubt_about, is_within
from oldmaid.inputs.sheets.numberformats import general, shown_date, shown_number

_MOST_PLACES = 1_200_000  # Empty ones too: Excel's last row is a little past a million.
_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
# East Asian and Thai dates have a format's number but no pattern, so openpyxl sees plain numbers.
_LOCAL_DATES = {*range(27, 37), *range(50, 59), *range(71, 82)}


def sheets(parts: Mapping[str, bytes]) -> Iterator[tuple[str, Iterator[Cell]]]:
    # Packed afresh, so that openpyxl sees only what was unpacked within the limit.
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    book = load_workbook(packed, read_only=True, data_only=True, keep_links=False, rich_text=True)
    targets = {
        relation.get("Id"): "xl/" + relation.get("Target", "").removeprefix("/xl/")
        for relation in fromstring(parts["xl/_rels/workbook.xml.rels"])
    }
    listed = fromstring(parts["xl/workbook.xml"]).iterfind("{*}sheets/{*}sheet")
    files = {sheet.get("name"): targets.get(sheet.get(_RELATION), "") for sheet in listed}
    visible = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
    return ((sheet.title, _cells(sheet, parts[files[sheet.title]])) for sheet in visible)


def _cells(sheet: Any, source: bytes) -> Iterator[Cell]:
    """openpyxl's streaming leaves out what is hidden, formulas, and the runs of inline text."""
    root = fromstring(source)
    rows, columns = _hidden(root)
    elements = {cell.get("r"): cell for cell in root.iterfind("{*}sheetData/{*}row/{*}c")}
    sheet.reset_dimensions()  # Some programs record the wrong size.
    places = 0
    for row in sheet.iter_rows():
        places += len(row) or 1
        if places > _MOST_PLACES:
            raise refuse("workbook-too-big")
        for cell in (cell for cell in row if hasattr(cell, "row")):
            text, doubt = _shown(cell, elements.get(cell.coordinate, Element("c")))
            line, column = cell.row, cell.column - 1
            note = doubt_about(doubt, line, column, text) if doubt else None
            if text:
                yield Cell(line, column, text, note, line in rows, is_within(column, columns))


def _hidden(root: Element) -> tuple[set[int], list[range]]:
    """The hidden lines, and the runs of hidden columns, in order."""
    rows, columns = (
        [it for it in root.iterfind(path) if it.get("hidden") in ("1", "true")]
        for path in ("{*}sheetData/{*}row", "{*}cols/{*}col")
    )
    spans = [range(int(it.attrib["min"]) - 1, int(it.attrib["max"])) for it in columns]
    return {int(row.get("r", 0)) for row in rows}, spans


def _shown(cell: Any, element: Element) -> tuple[str, str]:
    """The cell's text, and the name of any doubt about it."""
    value, pattern = cell.value, cell.number_format
    if value is None:
        formula = element.findtext("{*}f")
        is_unsolved = formula is not None and element.get("t") != "str"
        return (f"={formula}", "cell-no-value") if is_unsolved else ("", "")
    if isinstance(value, bool):
        return str(value).upper(), ""
    if isinstance(value, int | float) and cell.style_array.numFmtId in _LOCAL_DATES:
        pattern = "h:mm" if 0 <= value < 1 else "yyyy-mm-dd"
        value = from_excel(value, cell.parent.parent.epoch)
    if isinstance(value, int | float):
        shown = shown_number(value, pattern)
        return (general(value), "cell-format") if shown is None else (shown, "")
    if isinstance(value, date | time | timedelta):
        return shown_date(value, pattern), "cell-date" if isinstance(value, date) else ""
    if element.find("{*}is/{*}r") is not None:
        value = CellRichText.from_tree(element.find("{*}is"))
    runs = value if isinstance(value, CellRichText) else [value]
    text = "".join(_run(run, cell) for run in runs).replace("_x000D_", "")
    return text, "cell-error" if cell.data_type == "e" else ""


def _run(run: TextBlock | str, cell: Any) -> str:
    """A run with no font of its own has its cell's."""
    way = (run.font if isinstance(run, TextBlock) else cell.font).vertAlign
    is_shifted = way in ("superscript", "subscript")
    return shifted(str(run), str(way)[:3], lexicon()) if is_shifted else str(run)
