"""Turns a file's bytes into text. chardet ranks the readings of whatever is not UTF-8."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass

from oldmaid.engine.faults import BadInput, Fault, Place, nearest, refuse

# By names that browsers know too, for the maker's menu.
CODE_PAGES = {
    "windows-1252": "cp1252",
    **{f"windows-{page}": f"cp{page}" for page in (1250, 1251, 1253, 1254, 1255, 1256, 1257, 874)},
    "macintosh": "mac-roman",
    "shift-jis": "cp932",
    "gbk": "gb18030",
    "big5": "cp950",
    "euc-kr": "cp949",
}
CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

_WESTERN = "cp1252"
# Unweighted, chardet misreads one short Western list in thirty.
_WESTERN_WEIGHT = 1.5
_UNICODE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Windows saves a larger set than each of these names stands for in Python.
_SUPERSETS = {
    "shift_jis": "cp932",
    **dict.fromkeys(("gb2312", "gbk"), "gb18030"),
    **dict.fromkeys(("big5", "big5hkscs"), "cp950"),
    "euc_kr": "cp949",
}
_NAMES = {codec: name for name, codec in CODE_PAGES.items()}
_OFFICE_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-")
_ACCENTED_CELL = re.compile(r'[^\r\n\t,;"]{0,20}[^\x00-\x7f][^\r\n\t,;"]{0,20}')
_OTHERS_SHOWN = 3


@dataclass(frozen=True)
class Decoded:
    text: str
    """With every kind of line end as a newline."""
    guess: Fault | None = None
    """For a file that is not Unicode: the encoding taken, with the next likeliest `below`."""


def codec_named(name: str) -> str:
    spelling = re.sub(r"^win(?:dows)?[-_ ]?(?=\d)", "cp", name.strip().lower())
    try:
        codec = codecs.lookup(spelling).name
        "a".encode(codec)  # Python's list also has codecs that are not for text.
    except (LookupError, ValueError):
        close = nearest(name, CODE_PAGES)
        raise refuse(
            "unknown-encoding", text=name, choices=tuple(CODE_PAGES), nearest=close
        ) from None
    return _SUPERSETS.get(codec, codec)


def decode(data: bytes, place: Place, encoding: str = "") -> Decoded:
    """Unicode reads as itself, so `encoding` does no harm once a file is saved again."""
    if data.startswith(_OFFICE_FILES):
        raise refuse("office-file", place)
    if not (readings := _readings(data)):
        raise refuse("not-text", place)
    codec, text = next(iter(readings.items()))
    if codec.startswith("utf"):
        return Decoded(_tidied(text, place))
    if not encoding:
        taken, *others = _samples(readings)
        details, line = {**taken.details, "below": tuple(others)}, _first_accented_line(text)
        return Decoded(_tidied(text, place), Fault("read-as", details, Place(place.file, line)))
    try:
        return Decoded(_tidied(data.decode(codec_named(encoding)), place))
    except UnicodeError:
        wrong = Fault("wrong-encoding", {"text": encoding, "below": _samples(readings)}, place)
        raise BadInput(wrong) from None


def _readings(data: bytes) -> dict[str, str]:
    """The text by each codec that can read it, likeliest first."""
    with suppress(UnicodeError):
        if "\0" not in (text := data.decode("utf-8")):
            return {"utf-8": text}
    import chardet  # Slow to import, and most files are UTF-8.

    found = chardet.detect_all(
        data,
        ignore_threshold=True,
        include_encodings=(*_UNICODE, *CODE_PAGES.values()),
        compat_names=False,
    )
    scores = {codec_named(each["encoding"] or _WESTERN): each["confidence"] for each in found}
    scores[_WESTERN] = scores.get(_WESTERN, 0) * _WESTERN_WEIGHT
    readings = {}
    for codec in sorted(scores, key=scores.__getitem__, reverse=True):
        with suppress(UnicodeError):
            readings[codec] = data.decode(codec)
    return readings


def _samples(readings: dict[str, str]) -> tuple[Fault, ...]:
    """The first cell that depends on the encoding, in each way that it could read."""
    names: dict[str, str] = {}
    for codec, text in readings.items():
        cell = _ACCENTED_CELL.search(text)
        names.setdefault(cell[0].strip() if cell else "", _NAMES.get(codec, codec))
    samples = (Fault("in-encoding", {"name": name, "text": cell}) for cell, name in names.items())
    return tuple(samples)[: 1 + _OTHERS_SHOWN]


def _first_accented_line(text: str) -> int | None:
    lines = enumerate(text.splitlines(), 1)
    return next((number for number, line in lines if not line.isascii()), None)


def _tidied(text: str, place: Place) -> str:
    text = re.sub(r"\r+\n?", _line_ends, text.replace("\ufeff", "")).rstrip("\x1a")
    if control := CONTROL.search(text):
        raise refuse("not-text", Place(place.file, text.count("\n", 0, control.start()) + 1))
    return text


def _line_ends(returns: re.Match[str]) -> str:
    return "\n" if returns[0].endswith("\n") else "\n" * len(returns[0])
