"""Turns one cell of a pack into a card's face: text, an icon or a picture."""

import io
import os
import re
import unicodedata
import warnings
from pathlib import Path

from oldmaid.engine.faults import BadInput, Place, nearest, placed, refuse
from oldmaid.engine.rules import Face
from oldmaid.inputs.text import KB, read_bytes
from oldmaid.resources import package_folder

MOST_CHARACTERS = 120
MOST_PICTURE_BYTES = 10 * KB * KB
MOST_MEGAPIXELS = 40
_PRINTED_PIXELS = (600, 760)  # 300 dots an inch on the part of a card that a picture may fill.
_ICON = re.compile(r":(material|octicons|simple|fontawesome-[a-z]+)-([a-z0-9-]+):", re.IGNORECASE)
PICTURE = re.compile(r".\.(png|jpe?g|gif|webp|bmp|tiff?|avif)$", re.IGNORECASE)
_OTHER_PICTURE = re.compile(r".\.(svg|hei[cf])$", re.IGNORECASE)


def read_face(cell: str, folder: Path, place: Place) -> Face:
    with placed(place):
        if icon := _ICON.fullmatch(cell):
            return _icon_face(icon[1].lower(), icon[2].lower())
        if PICTURE.search(cell):
            return _picture_face(cell, folder)
        if _OTHER_PICTURE.search(cell):
            raise refuse("picture-format", text=cell)
        text = unicodedata.normalize("NFC", cell)
        if len(text) > MOST_CHARACTERS:
            raise refuse("card-too-long", count=len(text), limit=MOST_CHARACTERS)
        return Face("text", text)


def _icon_face(family: str, name: str) -> Face:
    folder = package_folder("material").joinpath("templates", ".icons", *family.split("-"))
    try:
        return Face("icon", name.replace("-", " "), (folder / f"{name}.svg").read_bytes())
    except OSError:
        close = nearest(name, (icon.stem for icon in folder.glob("*.svg")))
        raise refuse(
            "unknown-icon", text=f":{family}-{name}:", nearest=close and f":{family}-{close}:"
        ) from None


def picture_path(cell: str, folder: Path) -> Path:
    """The name that the pack knows the picture by, which may be a link to it."""
    return Path(os.path.normpath(folder.resolve() / cell.replace("\\", "/")))


def _picture_face(cell: str, folder: Path) -> Face:
    path, root = picture_path(cell, folder), folder.resolve()
    inside = path.is_relative_to(root) and Path(os.path.realpath(path)).is_relative_to(root)
    if not inside or re.match(r"\w+:[/\\]", cell):
        raise refuse("picture-outside", text=cell)
    try:
        data = read_bytes(path, MOST_PICTURE_BYTES)
    except BadInput as error:
        (fault,) = error.faults
        name = {"no-such-file": "picture-missing", "file-too-big": "picture-too-big"}
        raise refuse(name.get(fault.name, "picture-damaged"), text=cell, **fault.details) from None
    return Face("picture", re.sub("[-_]+", " ", path.stem), _card_sized(data, cell))


def _card_sized(data: bytes, cell: str) -> bytes:
    """The picture upright, no bigger than print needs, and without a photo's private details."""
    from PIL import Image, ImageOps  # Slow to import, and few packs have pictures.

    too_big = refuse("picture-too-big", text=cell, limit=f"{MOST_MEGAPIXELS} megapixels")
    formats = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")
    try:
        with warnings.catch_warnings(action="ignore"):
            source = Image.open(io.BytesIO(data), formats=formats)
            if source.width * source.height > MOST_MEGAPIXELS * 1_000_000:
                raise too_big
            photo = source.format in ("JPEG", "MPO")
            source.draft("RGB", (max(_PRINTED_PIXELS),) * 2)
            picture = ImageOps.exif_transpose(source).convert("RGB" if photo else "RGBA")
    except Image.DecompressionBombError:
        raise too_big from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise refuse("picture-damaged", text=cell) from None
    picture.thumbnail(_PRINTED_PIXELS)
    picture.info.clear()
    picture.save(saved := io.BytesIO(), "JPEG" if photo else "PNG", quality=88)
    return saved.getvalue()
