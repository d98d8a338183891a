"""Reads a text file however it was saved."""

import codecs
import os
import re
from pathlib import Path

from oldmaid.engine.faults import Place, nearest, refuse
from oldmaid.resources import DATA

KB = 1024
_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OFFICE_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def place_of(path: Path) -> Place:
    """Names a file as briefly as the person at the terminal would."""
    full = path.absolute()
    base = next((base for base in (Path.cwd(), DATA / "packs") if full.is_relative_to(base)), None)
    return Place(str(full.relative_to(base) if base else path))


def read_bytes(path: Path, limit: int) -> bytes:
    place = place_of(path)
    if not os.path.isfile(path):  # noqa: PTH113  Unlike Path.is_file, it never raises.
        siblings = [other.name for other in path.parent.glob("*")]
        raise refuse("no-such-file", place, nearest=nearest(path.name, siblings))
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise refuse("unreadable-file", place, cause=error.strerror) from None
    if len(data) > limit:
        size = f"{limit // KB**2} MB" if limit >= KB**2 else f"{limit // KB} KB"
        raise refuse("file-too-big", place, limit=size)
    return data


def decode(data: bytes, place: Place) -> str:
    """The text, with every kind of line end as a newline."""
    if data.startswith(_OFFICE_FILES):
        raise refuse("office-file", place)
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        text = re.sub(r"\r*\n|\r", "\n", text.replace("\ufeff", "")).rstrip("\x1a")
        if control := _CONTROL.search(text):
            raise refuse("not-text", Place(place.file, text.count("\n", 0, control.start()) + 1))
        return text
    raise refuse("not-text", place)


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    if data.count(0) * 8 > len(data):
        return ("utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le",)
    return ("utf-8", "cp1252")


def plain(word: str) -> str:
    """One spelling for a key or a choice, whatever its case, spacing or side of the Atlantic."""
    hyphenated = re.sub(r"[\s_\-–—]+", "-", word.strip().casefold().replace("&", " and "))
    return re.sub("(counter|anti)-?clock-?wise", "anticlockwise", hyphenated).replace(
        "color", "colour"
    )
