"""Tries each separator of docs/data/lists.yml on a list's lines."""

import re

from oldmaid.inputs.lists.model import Lexicon, Separator, is_most

BETWEEN_CELLS = {"tab": "\t", ",": ",", ";": ";", "|": "|"}
# Two letters that do not follow a digit, as those of 2xy do, or one Chinese or Japanese sign.
_WORD = re.compile(r"(?:^|\W)[^\W\d_]{2}|[\u0900-\u0eff\u3040-\ud7a3]")
_MOST_TRIED = 5
_LONGEST_LINE = 1_000  # Far more than two cards can hold.


def read_separator(text: str) -> str:
    word = {"\t": "tab", "\\t": "tab", " ": "space"}.get(text, text.strip().lower())
    return word if word in (*BETWEEN_CELLS, "space", "none") else text


def named(mark: str, lexicon: Lexicon) -> Separator:
    """What an author said outright. It is looked for first with a space on each side."""
    text = re.escape(" " if mark == "space" else mark)
    kin = [at for each in lexicon.separators if each.mark.strip() == mark.strip() for at in each.at]
    return Separator(mark, "asked", (rf"\s{text}\s", *kin, text))


def halves(line: str, at: tuple[str, ...], needs_words: bool, lexicon: Lexicon) -> list[str]:
    """The line's two sides, at the first of these patterns that has something on each."""
    masked = re.sub(lexicon.patterns["uncut"], lambda it: "x" * len(it[0]), line[:_LONGEST_LINE])
    for found in (it for pattern in at for it in [*re.finditer(pattern, masked)][:_MOST_TRIED]):
        sides = [masked[: found.start()].strip(), masked[found.end() :].strip()]
        # Words on both sides, or words alone on one, as in `seven - 7`.
        worded = [side for side in sides if _WORD.search(side)]
        are_words = len(worded) == 2 or any(not re.search(r"\d", side) for side in worded)
        if all(sides) and (are_words or not needs_words):
            return [line[: found.start()], line[found.end() :]]
    return []


def ranked(lines: list[str], lexicon: Lexicon) -> dict[Separator, list[bool]]:
    """Those that part any line, likeliest first, and which lines each parts."""

    def parted(each: Separator, at: tuple[str, ...]) -> list[bool]:
        return [
            bool(re.search(each.sign, line[:_LONGEST_LINE]))
            and (each.cuts == "cells" or bool(halves(line, at, each.cuts == "words", lexicon)))
            for line in lines[: lexicon.most_pairs]
        ]

    own = {each: fits for each in lexicon.separators if any(fits := parted(each, each.at))}
    found = {each: parted(each, each.at + each.also) for each in own}
    # The first line may be a title, so it settles nothing.
    order = sorted(found, key=lambda it: (not is_most(found[it]), it.rank, -sum(own[it][1:])))
    return {each: found[each] for each in order}
