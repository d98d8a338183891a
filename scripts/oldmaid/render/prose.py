"""Markdown from content files, as HTML and as plain text."""

import html
import re
from functools import cache

from markdown import Markdown
from markupsafe import Markup

from oldmaid.render.links import Links


@cache
def _converter() -> Markdown:
    return Markdown()


def to_html(text: str, links: Links) -> Markup:
    """Links name pages from the top of docs/. One to a page that the site lacks becomes text."""

    def link(match: re.Match[str]) -> str:
        address = links.page(match[1])
        return f'<a href="{address}">{match[2]}</a>' if address else match[2]

    converted = _converter().reset().convert(text)
    return Markup(re.sub(r'<a href="([^":]+\.md(?:#[^"]*)?)">(.*?)</a>', link, converted))


def to_text(markup: str) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())
