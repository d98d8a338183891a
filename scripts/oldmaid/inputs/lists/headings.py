"""The rows round a list's cards: a title, a heading and a total."""

import re
from itertools import pairwise

from oldmaid.inputs.lists.cells import only
from oldmaid.inputs.lists.model import ALL, Lexicon, Options, Row, Table, has_two_columns, is_most

Rows = tuple[Row, ...]

_WORD, _DIGIT = re.compile(r"[^\W\d_]{3}"), re.compile("[0-9]")


def folded(cell: str) -> str:
    return " ".join(cell.lower().split()).strip(" :.*")


def framing_rows(table: Table, options: Options, lexicon: Lexicon) -> tuple[Rows, dict[str, Rows]]:
    """The rows of cards, and the rows that each kind of note is about."""
    titles = _title_rows(table.rows, lexicon)
    rows, header = table.rows[len(titles) :], options.header
    if header is None and rows:
        chosen = only(rows, [at for at in rows[0].cells if str(at + 1) in options.columns])
        # A column that is chosen by a cell of the first row makes that row the heading.
        words = {it for it in options.columns if len(it) > 1 and not it.isdigit()} - {*ALL}
        header = table.is_headed or not words.isdisjoint(map(folded, rows[0].texts))
        header = header or any(_is_heading(it[0], it[1:], lexicon) for it in (rows, chosen) if it)
    end = len(rows) - bool(rows and _is_total(rows[-1], rows[bool(header) : -1], lexicon))
    is_open = options.header is None and not header and _may_be_heading(rows, lexicon)
    noted = {"read-title": titles[:1], "read-subtitle": titles[1:]}
    noted |= {"read-heading": rows[: bool(header)], "read-total": rows[end:]}
    return rows[bool(header) : end], noted | {"maybe-heading": rows[:is_open]}


def _title_rows(rows: Rows, lexicon: Lexicon) -> Rows:
    """A lone cell above two columns, or whatever stands alone above a heading."""
    lone = next((at for at, row in enumerate(rows) if len(row.cells) > 1), 0)
    if not lone or not has_two_columns(rows[lone:]):
        return ()
    is_headed = _is_heading(rows[lone], rows[lone + 1 :], lexicon)
    return rows[: lone if is_headed else has_two_columns(rows[1:])]


def _is_heading(row: Row, below: Rows, lexicon: Lexicon) -> bool:
    # In a list of languages, the first is a card like the rest.
    are_cards = below and all({*map(folded, it.texts)} & lexicon.languages for it in below[:2])
    words = lexicon.headings | (frozenset() if are_cards else lexicon.languages)
    if all(_is_made_of(cell, words) for cell in row.texts):
        return True
    if len({folded(cell) for cell in row.texts}) < 2:
        return False
    words |= lexicon.paired_headings | lexicon.asides
    known = [_is_made_of(cell, words) for cell in row.texts]
    first = min(row.cells)
    counted = is_counting([other.cells[first] for other in below if first in other.cells])
    if all(known) or (counted and folded(row.cells[first]) in lexicon.numbering):
        return True
    is_labelled = counted and not _DIGIT.search(row.texts[0])
    if len(known) > 2 and (2 * sum(known) >= len(known) or is_labelled):
        return True
    is_words = all(_WORD.search(cell) and not _DIGIT.search(cell) for cell in row.texts)
    figures = (_DIGIT.search(cell) and not _WORD.search(cell) for it in below for cell in it.texts)
    return is_words and all(figures) and len(below) >= lexicon.fewest_pairs


def _may_be_heading(rows: Rows, lexicon: Lexicon) -> bool:
    """Whether the first row is a pair that stands out, by a heading's word or by capitals."""
    words = lexicon.headings | lexicon.paired_headings | lexicon.languages
    worded = [any(_is_made_of(cell, words) for cell in row.texts) for row in rows[:12]]
    capitals = [all(cell[0].isupper() for cell in row.texts) for row in rows[:12]]
    stands_out = any(it[:1] == [True] and 3 * sum(it) <= len(it) for it in (worded, capitals))
    return stands_out and len(set(rows[0].texts)) > 1


def _is_made_of(cell: str, known: frozenset[str]) -> bool:
    unnumbered = re.sub(r"(\w)[ _-]?[12]$|[ _-][ab]$", r"\1", " ".join(cell.lower().split()))
    words = re.split(r"[\s_/()-]+", unnumbered.strip(":*#() "))
    return folded(cell) in known or all({word, word.removesuffix("s")} & known for word in words)


def counts_up(labels: list[str]) -> bool:
    """Of numbers or letters. A row or two may have been taken out since."""
    places = [int(label) if label.isdigit() else ord(label) for label in labels]
    return is_most(after - before == 1 for before, after in pairwise(places))


def is_counting(cells: list[str]) -> bool:
    are_numbers = all(re.fullmatch(r"#?\d{1,4}[.)]?", cell) for cell in cells)
    return are_numbers and counts_up([cell.strip("#.)") for cell in cells])


def _is_total(row: Row, above: Rows, lexicon: Lexicon) -> bool:
    """A word such as “Total”, with the sum of its column, or below words the number of rows."""
    found = re.fullmatch(r"([^0-9]*)([0-9][0-9., ]*)(?:[a-z]+s)?", " ".join(row.texts))
    if not found or folded(found[1]) not in lexicon.totals:
        return False
    column = max(row.cells) if len(row.cells) > 1 else -1
    total = sum(_figure(other.cells.get(column, "")) for other in above) or len(above)
    return abs(total - _figure(found[2])) < 0.01


def _figure(cell: str) -> float:
    plain = re.sub(r"[ ,](?=[0-9]{3})", "", cell).replace(",", ".")
    return float(plain) if re.fullmatch(r"-?[0-9]+(\.[0-9]+)? *", plain) else 0
