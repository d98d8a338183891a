"""Keeps each Japanese phrase on one line, since WeasyPrint has no `word-break: keep-all`."""

import re

_WORD_JOINER = "\u2060"
_TEXT = re.compile(r">[^<]+")
_PHRASE = re.compile(r"\b\w{2,14}\b")
"""A longer run of letters was written with no spaces, and so is meant to break anywhere."""
_KANA_OR_KANJI = re.compile("[\u3041-\u30ff\u4e00-\u9fff]")


def unbroken(html: str) -> str:
    def joined(phrase: re.Match[str]) -> str:
        return _WORD_JOINER.join(phrase[0]) if _KANA_OR_KANJI.search(phrase[0]) else phrase[0]

    head, start, body = html.partition("<body")
    return head + start + _TEXT.sub(lambda text: _PHRASE.sub(joined, text[0]), body)
