"""Fills in a page's placeholders. Each part is only noted, and a stand-in keeps its place."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from oldmaid.engine.faults import Faults, Place, placed, refuse
from oldmaid.inputs.text import place_of
from oldmaid.language.identity import Identity
from oldmaid.language.shelf import PAGES
from oldmaid.site import languagetags, pagetext, placeholders
from oldmaid.site.opening import Site
from oldmaid.site.pagecheck import check_page
from oldmaid.site.sources import Source, is_tutorial_page
from oldmaid.web.links import Links
from oldmaid.web.parts import PARTS, places_anything

STAND_IN = re.compile(r'(?:<p>)?<div data-oldmaid-part="(\d+)"></div>(?:</p>)?')


@dataclass(frozen=True)
class Placed:
    part: str
    arguments: tuple[str, ...]


@dataclass(frozen=True)
class Page:
    place: Place
    links: Links
    meta: Mapping[str, Any]
    markdown: str
    """With a stand-in for each part, so that Markdown need not wade through their HTML."""
    placed: tuple[Placed, ...]
    written_in: Identity | None
    """The language of the whole page, if the site is in another."""
    part_start: str

    def first_shown(self) -> int | None:
        """The number of a part. An author may have put earlier ones in a comment."""
        found = STAND_IN.search(pagetext.without_comments(self.markdown))
        return int(found[1]) if found else None

    def with_parts(self, text: str, parts: Sequence[str]) -> str:
        return STAND_IN.sub(lambda at: f"{self.part_start}{parts[int(at[1])]}</div>", text)

    def as_html(self, converted: str, parts: Sequence[str]) -> str:
        html = self.with_parts(converted, parts)
        return f"<div {self.written_in.attributes}>{html}</div>" if self.written_in else html


def fill_in(site: Site, name: str, meta: Mapping[str, Any], markdown: str, links: Links) -> Page:
    source = site.sources.get(name) or Source(Path(name), built_in=False)
    place, parts = place_of(source.path), list[Placed]()

    def stand_in(part: str, *arguments: str) -> Markup:
        if not places_anything(site.tutorial, part, arguments):
            return Markup()
        parts.append(Placed(part, arguments))
        return Markup(f'<div data-oldmaid-part="{len(parts) - 1}"></div>')

    context = placeholders.variables(site.words, source.preset) | vars(site.disclosures)
    context["oldmaid"] = {part: partial(stand_in, part) for part in PARTS}
    folders = site.project.shelf.folders(site.identity.code)
    translated = tuple(folder / PAGES for folder in reversed(folders))
    expand: Callable[..., str] = partial(placeholders.expand, context=context)
    written_in = source.written_in
    if written_in and (blocks := languagetags.blocks_marked(markdown, written_in, translated)):
        markdown, written_in = blocks, None
    try:
        with placed(place):
            if meta.get("oldmaid"):
                markdown = pagetext.with_code_as_typed(expand(markdown, translated=translated))
                markdown = pagetext.unlinked(markdown, name, partial(_is_left_out, site))
                # Material prints these unescaped, so they must be safe as they stand.
                worded = (key for key in ("title", "description") if key in meta)
                meta = {**meta, **{key: expand(str(meta[key])) for key in worded}}
            else:
                markdown = pagetext.each_part(markdown, lambda found: expand(found[0]))
    except jinja2.TemplateError as error:
        raise refuse("bad-template", place, cause=error) from None
    part_start = f"<div {site.identity.attributes}>" if source.written_in else "<div>"
    return Page(place, links, meta, markdown, tuple(parts), written_in, part_start)


def check_generated(site: Site, name: str, text: str) -> None:
    """For a page that another plugin has made, which `open_site` could not see."""
    faults = Faults()
    check_page(text, name, site.project, site.tutorial, site.words, faults)
    faults.raise_any()


def _is_left_out(site: Site, name: str) -> bool:
    return site.project.tutorial and name not in site.sources and is_tutorial_page(name)
