"""Chooses a size of type that lets a card's text fit. PDFs then measure it, to be sure."""

import unicodedata
from functools import cache

# All in widths of a card.
BOX = (0.7, 1.0)
_LARGEST, _SMALLEST_UNBROKEN, _SMALLEST = 0.34, 0.06, 0.04
_LINE_HEIGHT = 1.25
_STEP = 0.94


def _width(char: str) -> float:
    """A generous guess, in ems, since the reader's fonts are not known."""
    if unicodedata.category(char) in ("Mn", "Cf"):
        return 0
    if _is_wide(char) or char in "mwMW@%—":
        return 1
    if char in " iljt.,:;!|'’":
        return 0.38
    return 0.64 if char.isascii() and not char.isupper() else 0.75


def _is_wide(char: str) -> bool:
    return unicodedata.east_asian_width(char) in "WF"


def _lines(text: str, room: float, may_break_words: bool) -> float:
    count = 0.0
    for line in text.split("\n"):
        used = room
        for word in line.split() or [""]:
            width = sum(map(_width, word))
            if width > room and not (may_break_words or any(map(_is_wide, word))):
                return float("inf")
            if used + _width(" ") + width <= room:
                used += _width(" ") + width
            else:
                count, used = count + 1 + width // room, width % room
    return count


@cache
def text_size(text: str) -> float:
    size = _LARGEST
    while size > _SMALLEST:
        lines = _lines(text, BOX[0] / size, size < _SMALLEST_UNBROKEN)
        if lines * size * _LINE_HEIGHT <= BOX[1]:
            break
        size *= _STEP
    return round(size, 3)
