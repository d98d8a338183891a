"""Markdown from content files, as HTML and as plain text."""

import html
import re
from functools import cache

from markdown import Markdown
from markupsafe import Markup

from oldmaid.inputs.wording import as_converted_code
from oldmaid.web.links import Links

_STANDING_ALONE = "area br col dd dt embed hr img input li p source td th tr track wbr"
_NEEDING_AN_END = """a abbr address article aside audio b bdi bdo big blockquote button canvas
    caption center cite code colgroup data datalist del details dfn dialog div dl em fieldset
    figcaption figure font footer form h1 h2 h3 h4 h5 h6 header hgroup i iframe ins kbd label legend
    main map mark menu meter nav noscript object ol optgroup option output picture pre progress q rp
    rt ruby s samp search section select small span strike strong sub summary sup table tbody
    template textarea tfoot thead time tt u ul var video"""
_TAG = re.compile(
    r"<!--.*?-->|<(script|style|svg|math)\b.*?</\1>|</?(?P<name>[a-z][^\s<>/]*)",
    re.DOTALL | re.IGNORECASE,
)


@cache
def _converter() -> Markdown:
    return Markdown()


def to_html(text: str, links: Links) -> Markup:
    """Links name pages from the top of docs/. One to a page that the site lacks becomes text."""

    def link(match: re.Match[str]) -> str:
        address = links.page(match[1])
        return f'<a href="{address}">{match[2]}</a>' if address else match[2]

    converted = _with_stray_tags_shown(as_converted_code(_converter().reset().convert(text)))
    return Markup(re.sub(r'<a href="([^":]+\.md(?:#[^"]*)?)">(.*?)</a>', link, converted))


def _with_stray_tags_shown(markup: str) -> str:
    """A browser would hide the `<name>` in "Write <name> on the board", and `<time>` likewise."""

    def is_element(name: str) -> bool:
        if name in _STANDING_ALONE.split():
            return True
        is_known = name in _NEEDING_AN_END.split() or "-" in name  # A custom element has a hyphen.
        return is_known and f"</{name}>" in markup.lower()

    def shown(tag: re.Match[str]) -> str:
        is_stray = tag["name"] and not is_element(tag["name"].lower())
        return "&lt;" + tag[0][1:] if is_stray else tag[0]

    return _TAG.sub(shown, markup)


def to_text(markup: str) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())
