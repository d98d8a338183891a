"""A checked project, ready to have its pages rendered. The plugin and `export` both use it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from oldmaid.content.facts import Facts, facts_of, odds_facts
from oldmaid.content.library import load_library
from oldmaid.content.tutorial import Tutorial, make_tutorial
from oldmaid.content.versions import check_differences
from oldmaid.engine.faults import Faults, Place, placed, refuse
from oldmaid.engine.rules import Rules
from oldmaid.inputs.packs import MOST_PAIRS_FOR_SITE
from oldmaid.inputs.rulesfile import DEFAULT_PRESET, RulesReading, preset
from oldmaid.inputs.text import encoding_notes, place_of
from oldmaid.language.identity import Identity, identity_of
from oldmaid.language.loading import check_words, load_language
from oldmaid.language.shelf import PAGES
from oldmaid.language.words import Words
from oldmaid.messages import tell
from oldmaid.render.files import SiteFiles
from oldmaid.render.links import Links
from oldmaid.render.parts import PARTS
from oldmaid.render.parts.canvas import Canvas
from oldmaid.site import assets, marking, markup, placeholders
from oldmaid.site.pagecheck import check_page, check_site_name
from oldmaid.site.privacy import Disclosures, find_disclosures
from oldmaid.site.project import (
    Choices,
    Project,
    chosen_language,
    chosen_languages,
    chosen_rules,
    read_config,
)
from oldmaid.site.sources import Source, is_tutorial_page, own_files, own_texts, page_sources
from oldmaid.site.translation import lacking

# Faults in content that would mislead, while the rules themselves cannot be read.
_DEPEND_ON_RULES = (
    *("card-not-in-pack", "pair-in-hand", "no-odd-card", "several-odd-cards", "wrong-odd-card"),
    *("impossible-position", "position-lacks", "no-position-fits", "hand-does-not-fit"),
    *("no-right-answer", "two-right-answers", "no-variant"),
)
STAND_IN = re.compile(r'(?:<p>)?<div data-oldmaid-part="(\d+)"></div>(?:</p>)?')


@dataclass(frozen=True)
class Page:
    meta: Mapping[str, Any]
    markdown: str
    """With a stand-in for each part, so that Markdown need not wade through their HTML."""
    parts: tuple[str, ...]
    render_again: Callable[[], "Page"]
    written_in: Identity | None
    """The language of the whole page, if the site is in another."""
    part_start: str

    def with_parts(self, text: str) -> str:
        return STAND_IN.sub(lambda at: f"{self.part_start}{self.parts[int(at[1])]}</div>", text)

    def as_html(self, converted: str) -> str:
        html = self.with_parts(converted)
        return f"<div {self.written_in.attributes}>{html}</div>" if self.written_in else html


@dataclass(frozen=True)
class _Drawn:
    html: str
    name: str


class _Placer:
    """What a page knows as `oldmaid`."""

    def __init__(self, draw: Callable[..., _Drawn], drawn: list[_Drawn]) -> None:
        self._draw, self._drawn = draw, drawn

    def __getattr__(self, name: str) -> Callable[..., Markup]:
        def place(*arguments: str) -> Markup:
            if not (part := self._draw(name, *arguments)).html:
                return Markup()
            self._drawn.append(part)
            return Markup(f'<div data-oldmaid-part="{len(self._drawn) - 1}"></div>')

        return place


@dataclass(frozen=True)
class Site:
    project: Project
    choices: Choices
    identity: Identity
    reading: RulesReading
    tutorial: Tutorial
    words: Words
    sources: Mapping[str, Source]
    files: SiteFiles
    disclosures: Disclosures

    def render(self, name: str, meta: Mapping[str, Any], markdown: str, links: Links) -> Page:
        source = self.sources.get(name) or Source(Path(name), built_in=False)
        again = partial(self.render, name, meta, markdown, links)
        drawn: list[_Drawn] = []
        context = placeholders.variables(self.words, source.preset)
        context |= vars(self.disclosures)
        context["oldmaid"] = _Placer(partial(self._draw, links), drawn)
        folders = self.project.shelf.folders(self.identity.code)
        translated = tuple(folder / PAGES for folder in reversed(folders))
        written_in = source.written_in
        if written_in and (blocks := marking.blocks_marked(markdown, written_in, translated)):
            markdown, written_in = blocks, None
        try:
            with placed(place_of(source.path)):
                if meta.get("oldmaid"):
                    markdown = placeholders.expand(markdown, context, translated)
                    markdown = markup.unlinked(markdown, name, self._is_left_out)
                    # Material prints these unescaped, so they must be safe as they stand.
                    worded = (key for key in ("title", "description") if key in meta)
                    meta = {
                        **meta,
                        **{k: placeholders.expand(str(meta[k]), context) for k in worded},
                    }
                else:
                    markdown = markup.each_part(
                        markdown, lambda found: placeholders.expand(found[0], context)
                    )
        except jinja2.TemplateError as error:
            raise refuse("bad-template", place_of(source.path), cause=error) from None
        if html := [part.html for part in drawn]:
            html[0] = (
                assets.tags(links, [part.name for part in drawn], self.project.tutorial) + html[0]
            )
        part_start = f"<div {self.identity.attributes}>" if source.written_in else "<div>"
        return Page(meta, markdown, tuple(html), again, written_in, part_start)

    def _draw(self, links: Links, name: str, *arguments: str) -> _Drawn:
        canvas = Canvas(self.tutorial, self.words, links, self.files)
        return _Drawn(str(PARTS[name](canvas, *arguments)), name)

    def check_generated(self, name: str, text: str) -> None:
        """For a page that another plugin has made, which `open_site` could not see."""
        faults = Faults()
        check_page(text, name, self.project, self.tutorial, self.words, faults)
        faults.raise_any()

    def wait_for_pdfs(self, pages: Mapping[str, Page]) -> dict[str, Page]:
        """Gives the pages that have changed, because they linked to a PDF that was not made."""
        if self.files.collect():
            return {}
        redone = {name: page.render_again() for name, page in pages.items() if page.parts}
        return {name: page for name, page in redone.items() if page.parts != pages[name].parts}

    def tell_about_pdfs(self) -> None:
        folder = Place(f"{self.choices.now}/") if self.choices.now else None
        tell([replace(note, place=note.place or folder) for note in self.files.notes])

    def _is_left_out(self, name: str) -> bool:
        return self.project.tutorial and name not in self.sources and is_tutorial_page(name)

    def generated_files(self) -> dict[str, bytes]:
        """Complete only once every page has been rendered, and the PDFs waited for."""
        return assets.files(self.words.language) | self.files.contents


def open_site(
    project: Project,
    choices: Choices,
    odds: Callable[[Rules], Facts] = odds_facts,
    checks_every_page: bool = False,
) -> Site:
    """Reads and checks everything, and reports every fault at once."""
    faults = Faults()
    identity = identity_of(chosen_language(project, choices), project.shelf)
    # If the rules cannot be read, the content is still checked, against the usual ones.
    reading = RulesReading(preset(DEFAULT_PRESET))
    with faults.gathering():
        reading = check_size(chosen_rules(project, choices))
    rules_faults = len(faults.found)
    if project.is_built_in:  # The built-in tutorial has no faults to add.
        faults.raise_any()
    library = load_library(project.content, faults)
    tutorial = make_tutorial(reading.rules, library, faults)
    language, notes = load_language(library, faults, identity.code, project.shelf)
    words = Words(language, {**facts_of(reading.rules), **odds(reading.rules)})
    check_words(tutorial, words, faults)
    sources = page_sources(project, identity.code)
    for source in sources.values():
        if checks_every_page or not source.built_in:
            with faults.gathering():
                file = place_of(source.path).file
                check_page(source.text(), file, project, tutorial, words, faults, source.preset)
    with faults.gathering():
        _check_addresses(project, choices)
    if project.tutorial:
        check_site_name(project, tutorial, words, faults)
    check_differences(tutorial, faults)
    if rules_faults:
        faults.found[rules_faults:] = [
            fault for fault in faults.found[rules_faults:] if fault.name not in _DEPEND_ON_RULES
        ]
    faults.raise_any()
    notes += tuple(note for path in own_texts(project) for note in encoding_notes(path))
    tell([*notes, *lacking(identity.code, project.shelf)], choices.most_notes)
    disclosures = find_disclosures(project, read_config(project.config_file))
    files = SiteFiles(choices.pdfs)
    return Site(project, choices, identity, reading, tutorial, words, sources, files, disclosures)


def _check_addresses(project: Project, choices: Choices) -> None:
    _, *others = chosen_languages(project, choices)
    for name, path in own_files(project).items() if others else ():
        if (top := name.removesuffix(".md").split("/")[0]) in others:
            raise refuse("language-address-taken", place_of(path), text=top)


def check_size(reading: RulesReading) -> RulesReading:
    pairs = reading.rules.pair_count
    if pairs > MOST_PAIRS_FOR_SITE:
        place = place_of(reading.pack_file) if reading.pack_file else None
        raise refuse("too-many-for-site", place, count=pairs, limit=MOST_PAIRS_FOR_SITE)
    return reading
