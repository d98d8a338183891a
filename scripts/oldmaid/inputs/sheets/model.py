from bisect import bisect
from dataclasses import dataclass

from oldmaid.engine.faults import Fault
from oldmaid.inputs.lists.model import remark


@dataclass(frozen=True)
class Cell:
    line: int
    column: int
    text: str
    doubt: Fault | None = None
    """A note for a cell that may have looked different on the author's screen, or has no value."""
    in_hidden_row: bool = False
    in_hidden_column: bool = False


def doubt_about(name: str, line: int, column: int, text: str) -> Fault:
    return remark(name, line, cell=f"{letter_of(column)}{line}", text=text)


def is_within(column: int, runs: list[range]) -> bool:
    """`runs` are in order, and there may be thousands."""
    after = bisect(runs, column, key=lambda run: run.start)
    return after > 0 and column in runs[after - 1]


def letter_of(column: int) -> str:
    return letter_of(column // 26 - 1) + chr(ord("A") + column % 26) if column >= 0 else ""
