"""The Jinja set-up for HTML: the same templates and helpers serve pages and PDFs."""

import re
from functools import cache
from hashlib import sha256
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup

from oldmaid import cache as disk
from oldmaid.content.examples import cards_each
from oldmaid.content.voice import Voice
from oldmaid.engine.cards import Card
from oldmaid.render.diagram import make_diagram
from oldmaid.render.drawing import PictureAddress, draw_card
from oldmaid.resources import PACKAGE

TEMPLATES = PACKAGE / "render" / "templates"


class CompiledTemplates(jinja2.BytecodeCache):
    """Compiling the templates would otherwise be a large part of each rebuild."""

    def load_bytecode(self, bucket: Bucket) -> None:
        if stored := disk.load(("template", bucket.key)):
            bucket.bytecode_from_string(stored)

    def dump_bytecode(self, bucket: Bucket) -> None:
        disk.store(("template", bucket.key), bucket.bytecode_to_string())


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=CompiledTemplates(),
    )


def picture_name(art: bytes) -> str:
    return sha256(art).hexdigest()[:16] + (".png" if art.startswith(b"\x89PNG") else ".jpg")


def deck_style(voice: Voice) -> str:
    """How a hand is laid out: playing cards can overlap, and words need more room."""
    pack = voice.rules.pack
    if pack is None:
        return "standard"
    return "text" if any(face.kind == "text" for face in pack.faces.values()) else "pictures"


def render(template: str, voice: Voice, address: PictureAddress, **context: Any) -> Markup:
    """The HTML on one line, which keeps it in one piece inside Markdown."""

    def card(card: Card, mark: bool = False) -> Markup:
        layout = Markup(
            '<span class="om-card{}" data-card="{}" role="img" aria-label="{}">{}</span>'
        )
        drawing = draw_card(voice.rules, card, address)
        return layout.format(" om-marked" * mark, card, voice.card(card), drawing)

    helpers = {
        "voice": voice,
        "say": voice.say,
        "facts": voice.facts,
        "card": card,
        "deck": deck_style(voice),
        "cards_each": lambda: cards_each(voice),
        "diagram": lambda: make_diagram(voice),
    }
    html = _environment().get_template(template).render(**helpers, **context)
    return Markup(re.sub(r"\s*\n\s*", " ", html).strip())
