"""The bitmaps that others show: the picture beside a shared link, and a home screen's icon."""

from base64 import b64encode
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from oldmaid.cache import remembered_bytes
from oldmaid.drawing import fitting
from oldmaid.drawing.cards import draw_card, faces_of
from oldmaid.drawing.templating import render
from oldmaid.engine.cards import Hand
from oldmaid.engine.rules import Rules
from oldmaid.language.words import Words
from oldmaid.resources import package_folder

_TEMPLATE = Path(__file__).with_name("templates") / "preview.svg"


def preview(rules: Rules, words: Words, cards: Hand, lines: Sequence[str]) -> str:
    """An SVG of the game's name and these lines, beside a fan of cards."""
    return render(
        _TEMPLATE,
        rules,
        words,
        _inline,
        cards=cards,
        lines=lines,
        faces=faces_of(rules),
        drawing=partial(draw_card, rules, words, address=_inline),
        inline=_inline,
        fit=fitting.fit,
    )


def as_png(svg: str, width: int, fonts: str = "") -> bytes:
    """`fonts` stands for those of the computer, so that the picture does not outlive them."""

    def draw() -> bytes:
        from resvg_py import svg_to_bytes

        font = package_folder("font_source_sans_pro") / "files" / "SourceSansPro-Bold.ttf"
        plain = "<text" not in svg
        return svg_to_bytes(svg, width=width, font_files=[str(font)], skip_system_fonts=plain)

    return remembered_bytes(("png", svg, width, fonts), draw)


def _inline(art: bytes) -> str:
    kind = "png" if art.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{b64encode(art).decode()}"
