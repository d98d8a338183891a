"""Reads a list as rows of matching cards, and says how it did."""

import re
from collections.abc import Callable
from dataclasses import replace

from oldmaid.engine.faults import BadInput, Fault
from oldmaid.inputs.lists import columns as choosing
from oldmaid.inputs.lists.cells import only
from oldmaid.inputs.lists.headings import framing_rows, is_counting
from oldmaid.inputs.lists.model import ALL, Lexicon, Match, Options, Reading, Row, Table, remark
from oldmaid.inputs.lists.splitting import split_text


def read_text(text: str, options: Options, lexicon: Lexicon) -> Reading:
    """`text` has newlines for line ends. Faults come back in the reading, beside what did read."""
    if len(re.findall(r"[^\s,;|][^\t,;|\n]*", text)) > lexicon.most_cells:
        return Reading(faults=(remark("too-many-cells", limit=lexicon.most_pairs),))
    return read_split(lambda chosen: split_text(text, chosen, lexicon), options, lexicon)


def read_split(split: Callable[[Options], Table], options: Options, lexicon: Lexicon) -> Reading:
    """With the likeliest other reading that differs, unless columns were chosen."""

    def read(chosen: Options) -> tuple[Reading, Table]:
        try:
            return _read_table(table := split(chosen), chosen, lexicon), table
        except BadInput as error:
            return Reading(faults=error.faults), Table(())

    ours, table = read(options)
    known = {match.cards for match in ours.matches}
    are_alike = not ours.faults and all(len(set(cards)) == 1 for cards in known)
    marks = (remark("other-lines", lines=tuple(map(str, table.unlike))),) if table.unlike else ()
    for other in () if options.columns else filter(None, (*table.others, ours.other)):
        theirs, _ = read(other)
        changed = next((match for match in theirs.matches if match.cards not in known), None)
        if changed and (are_alike or not theirs.faults):
            first, second, *_ = changed.cards
            name = "other-whole" if first == second else "other-pair"
            note = remark(name, changed.line, first=first, second=second, way=other.as_typed)
            return replace(ours, notes=(*ours.notes, note, *marks), other=other)
    return replace(ours, notes=(*ours.notes, *marks), other=None)


def _read_table(table: Table, options: Options, lexicon: Lexicon) -> Reading:
    is_asked = options.separator not in ("", "none") and not options.columns
    if is_asked and {len(row.cells) for row in table.rows} == {1}:
        raise BadInput(remark("separator-unused", text=options.separator))
    rows, noted = framing_rows(table, options, lexicon)
    if len(rows) > lexicon.most_pairs:
        raise BadInput(remark("too-many-pairs", count=len(rows), limit=lexicon.most_pairs))
    cards = _read_cards(rows, next(iter(noted["read-heading"]), Row(0, {})), options, lexicon)
    notes = [
        remark(name, it.line, text=", ".join(it.texts)) for name in noted for it in noted[name]
    ]
    return replace(
        cards,
        title=" ".join(", ".join(cell for it in noted["read-title"] for cell in it.texts).split()),
        has_header=bool(noted["read-heading"]),
        notes=(*notes, *table.notes, *cards.notes),
        faults=cards.faults or size_faults(cards.matches, lexicon),
    )


def _read_cards(rows: tuple[Row, ...], heading: Row, options: Options, lexicon: Lexicon) -> Reading:
    if options.columns == ALL or not rows:
        return Reading(tuple(map(match_of, rows)))
    spare = {} if options.columns else choosing.spare_columns(heading, rows, lexicon)
    columns = choosing.chosen_columns(options.columns, heading, rows)
    kept = only(rows, columns or sorted({at for row in rows for at in row.cells} - set(spare)))
    columns = columns or choosing.usual_columns(kept)
    # Of three or more columns, a row may fill any.
    misfits = [choosing.misfit(row, columns) if len(columns) < 3 else None for row in kept]
    matches = tuple(match_of(row) for row, fault in zip(kept, misfits, strict=True) if not fault)
    # When every row is too wide, the cause is one, and so is the message.
    faults = tuple(filter(None, misfits[:1] if all(len(it.cells) > 2 for it in kept) else misfits))
    is_numbered = len(columns) == 2 and is_counting([row.texts[0] for row in kept])
    other = replace(options, columns=(str(columns[1] + 1),)) if is_numbered else None
    return Reading(matches, notes=tuple(spare.values()), faults=faults, other=other)


def match_of(row: Row) -> Match:
    """A row with an odd number of cards has its first card twice."""
    return Match(row.line, row.texts + row.texts[: len(row.texts) % 2])


def size_faults(matches: tuple[Match, ...], lexicon: Lexicon) -> tuple[Fault, ...]:
    pairs = sum(len(match.cards) for match in matches) // 2
    if pairs < lexicon.fewest_pairs:
        return (remark("too-few-pairs", count=pairs, limit=lexicon.fewest_pairs),)
    if pairs > lexicon.most_pairs:
        return (remark("too-many-pairs", count=pairs, limit=lexicon.most_pairs),)
    return ()
