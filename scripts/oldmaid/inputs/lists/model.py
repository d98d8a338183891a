"""What goes into the reading of a list, and what comes out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from oldmaid.engine.faults import Fault, Place

ALL = ("all",)
FIRST_ONLY = ("1",)


@dataclass(frozen=True)
class Options:
    """What the author has settled. Whatever is left out is guessed."""

    header: bool | None = None
    columns: tuple[str, ...] = ()
    """Numbers, letters or headings, or else ALL."""
    separator: str = ""
    """The text itself, `tab`, `space` or `none`."""

    @property
    def as_typed(self) -> str:
        mark = self.separator if self.separator.isalpha() else f'"{self.separator}"'
        return f"--columns {','.join(self.columns)}" if self.columns else f"--separator {mark}"


@dataclass(frozen=True)
class Separator:
    mark: str
    cuts: str
    at: tuple[str, ...]
    also: tuple[str, ...] = ()
    sign: str = ""
    rank: int = 0
    punctuates: bool = False


@dataclass(frozen=True)
class Lexicon:
    """The words and limits of docs/data/lists.yml."""

    headings: frozenset[str]
    paired_headings: frozenset[str]
    numbering: frozenset[str]
    asides: frozenset[str]
    totals: frozenset[str]
    languages: frozenset[str]
    separators: tuple[Separator, ...]
    patterns: Mapping[str, str]
    shifts: Mapping[str, tuple[str, ...]]
    fewest_pairs: int
    most_pairs: int
    most_cells: int
    most_characters: int


@dataclass(frozen=True)
class Row:
    line: int
    cells: Mapping[int, str]
    """The filled cells, by column, counting from 0."""

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(self.cells.values())


@dataclass(frozen=True)
class Table:
    rows: tuple[Row, ...]
    notes: tuple[Fault, ...] = ()
    others: tuple[Options, ...] = ()
    """What may give another reading, likeliest first."""
    unlike: tuple[int, ...] = ()
    """The few lines that are not written like the rest."""
    is_headed: bool = False


@dataclass(frozen=True)
class Match:
    """The cards of one row, of which there is an even number."""

    line: int
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Reading:
    matches: tuple[Match, ...] = ()
    title: str = ""
    has_header: bool = False
    notes: tuple[Fault, ...] = ()
    faults: tuple[Fault, ...] = ()
    other: Options | None = None


def remark(name: str, line: int | None = None, /, **details: object) -> Fault:
    """A note or a fault. The caller knows the file, if there is one."""
    return Fault(name, details, Place("", line))


def is_most(answers: Iterable[object]) -> bool:
    return sum(1 if answer else -1 for answer in answers) > 0


def has_two_columns(rows: tuple[Row, ...]) -> bool:
    return not is_most(len(row.cells) < 2 for row in rows)
