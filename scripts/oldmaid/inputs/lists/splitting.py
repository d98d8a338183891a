"""Splits a list at the likeliest separator, and names the other ways to split it."""

import re
from dataclasses import replace

from oldmaid.inputs.lists import exports
from oldmaid.inputs.lists.cells import WHOLE_LINES, bare_lines, filled_row, split_cells
from oldmaid.inputs.lists.headings import counts_up
from oldmaid.inputs.lists.model import FIRST_ONLY, Lexicon, Options, Row, Table, is_most, remark
from oldmaid.inputs.lists.separators import BETWEEN_CELLS, halves, named, ranked

_HINT = re.compile(r'(?:"?sep=(none\b|[^\n"\w])"?.*)?', re.IGNORECASE)
_SURE = ("cells", "once", "words")
_MOST_CUTS = 12


def split_text(text: str, options: Options, lexicon: Lexicon) -> Table:
    said = BETWEEN_CELLS.get(options.separator, options.separator and WHOLE_LINES)
    if table := exports.anki(text, said, lexicon) or exports.markdown(text, said, lexicon):
        return split_column(table.rows, options, lexicon) if said == WHOLE_LINES else table
    hinted, text = _HINT.split(text, 1)[1:]
    said = said or (hinted or "").lower().replace("none", "\t")
    if said == ";" or not exports.has_semicolons_between_rows(text):
        return _split_lines(text, said, options, lexicon)
    table = _split_lines(text.replace(";", "\n"), said, options, lexicon)
    lines = [number for number, line in enumerate(text.split("\n"), 1) for _ in line.split(";")]
    return replace(table, rows=tuple(Row(lines[row.line - 1], row.cells) for row in table.rows))


def _split_lines(text: str, said: str, options: Options, lexicon: Lexicon) -> Table:
    if marker := _list_marker(text, options, lexicon):
        text = re.sub(lexicon.patterns["marker"], "", text, flags=re.MULTILINE)
    found = {} if said else ranked(bare_lines(text), lexicon)
    usual = [each for each in found if is_most(found[each])]
    # A stray comma is most often a row's second card, which is better refused than printed.
    strays = [each for each in found if each.mark == "," and options.columns != FIRST_ONLY]
    best = next((each for each in usual + strays if each.cuts in _SURE), None)
    between = BETWEEN_CELLS[best.mark] if best and best.cuts == "cells" else said or WHOLE_LINES
    table = split_column(split_cells(text, between), options, lexicon)
    rivals = [each.mark for each in usual if best and each.rank == best.rank and each != best]
    others = [*(replace(options, separator=mark) for mark in rivals), *table.others]
    if marker and all(len(row.cells) == 1 for row in table.rows):
        others.append(replace(options, columns=("1", "2") if marker.endswith("\t") else FIRST_ONLY))
    notes = (remark("read-markers", text=marker.strip()),) if marker else ()
    return replace(table, notes=notes, others=tuple(others))


def split_column(rows: tuple[Row, ...], options: Options, lexicon: Lexicon) -> Table:
    """Splits rows of one cell, as typed lines are."""
    mark = options.separator or ("none" if options.columns == FIRST_ONLY else "")
    if mark == "none" or any(len(row.cells) > 1 for row in rows):
        return Table(rows)
    found = {} if mark else ranked([row.texts[0] for row in rows], lexicon)
    kinds = ("once", "words", "sums") if options.columns else ("once", "words")
    usual = (each for each in found if each.cuts in kinds and is_most(found[each]))
    if not (best := named(mark, lexicon) if mark else next(usual, None)):
        # Two cards alike is the reading most often wrong, so one line is enough to offer another.
        offered = [each for each in found if is_most(found[each]) or each.cuts in _SURE]
        fits = next((found[each] for each in offered if not all(found[each])), [])
        unlike = tuple(
            row.line for row, fit in zip(rows, fits, strict=False) if fit != is_most(fits)
        )
        others = tuple(replace(options, separator=each.mark) for each in offered)
        return Table(rows, others=others, unlike=unlike)

    def cells(line: str) -> list[str]:
        # Among words, `7 - 3` is a sum that has lost its partner.
        is_sum = best.cuts == "words" and re.fullmatch(r"[0-9\s.,:–—-]+", line)
        parts = halves(line, best.at + best.also, True, lexicon) if best.also else []
        parts = parts or ([] if is_sum else halves(line, best.at, False, lexicon)) or [line]
        for _ in range(_MOST_CUTS if set(options.columns) - {"1", "2"} else 0):
            parts[-1:] = halves(parts[-1], best.at, False, lexicon) or parts[-1:]
        return parts

    split = tuple(filled_row(row.line, dict(enumerate(cells(row.texts[0])))) for row in rows)
    return Table(split, others=(replace(options, separator="none"),) * best.punctuates)


def _list_marker(text: str, options: Options, lexicon: Lexicon) -> str:
    """The first number or bullet, if most lines start with one that is no part of a card."""
    starts = [re.match(lexicon.patterns["marker"], line) for line in bare_lines(text)]
    markers = [marker for marker in starts if marker]
    if len(markers) < 2 or not is_most(starts) or options.columns == FIRST_ONLY:
        return ""
    labels = [marker[1] for marker in markers if marker[1]]
    # In “1. Person” and “2. Person” the number is all that tells the cards apart.
    heads = {re.split(r"[\t,;]", marker.string[marker.end() :])[0] for marker in markers}
    are_cards = len(labels) > 1 and (not counts_up(labels) or (len(heads) == 1 and heads != {"x"}))
    # Before a tab, the numbers are a column, which chosen columns count like any other.
    is_column = options.columns and markers[0][0].endswith("\t")
    return "" if are_cards or is_column else markers[0][0].lstrip()
