"""Which way a text runs. widgets/ports/direction.js is the port.

Only letters count, as in a browser, so a sum in Arabic digits has no direction of its own.
"""

import re

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def _directions(text: str) -> list[str]:
    letters = filter(str.isalpha, text)
    return ["rtl" if _RIGHT_TO_LEFT.match(letter) else "ltr" for letter in letters] or ["ltr"]


def direction_of(text: str) -> str:
    return _directions(text)[0]


def isolated(text: str, sentence: str) -> str:
    """Keeps an author's text in its own direction, inside a sentence that may run the other way."""
    return f"\u2068{text}\u2069" if text and set(_directions(text)) != {sentence} else text
