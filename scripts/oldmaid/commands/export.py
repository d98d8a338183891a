import posixpath
from argparse import Namespace
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import yaml

from oldmaid.engine.faults import refuse
from oldmaid.inputs.text import place_of
from oldmaid.messages import message, tell
from oldmaid.site import languagetags, settings
from oldmaid.site.assembly import assemble
from oldmaid.site.blocks import with_blocks_finished
from oldmaid.site.opening import Site, open_site
from oldmaid.site.output import check_nothing_lost, replacing_folder, write_files, write_manifest
from oldmaid.site.pages import STAND_IN, Page, fill_in
from oldmaid.site.pagetext import each_link, split_front_matter
from oldmaid.site.privacy import find_disclosures
from oldmaid.site.project import Choices, choices_from, each_language, find_project
from oldmaid.site.publishing import url_of
from oldmaid.site.sources import own_files, stem_of
from oldmaid.web import assets
from oldmaid.web.links import Links

_CARRIED_OVER = ("site_url", "site_author", "copyright")
_LOOK_CARRIED_OVER = ("palette", "logo", "favicon", "icon")
_BUILT_SITE = "site"  # Where MkDocs and Zensical build, inside the export.


def run(arguments: Namespace) -> None:
    project = replace(find_project(), tutorial=True)
    languages = each_language(project, choices_from(arguments))
    with replacing_folder(arguments.folder, keeping=[_BUILT_SITE]) as fresh:
        for choices in languages:
            missing = _export(open_site(project, choices), fresh)
            docs = arguments.folder / _named_for(choices, "docs")
            check_nothing_lost(docs, [path.removeprefix(f"{choices.now}/") for path in missing])
        write_manifest(fresh)
    print(message("wrote", path=arguments.folder))
    if others := [_named_for(choices, "mkdocs") + ".yml" for choices in languages[1:]]:
        print(message("exported-languages", names=tuple(others)))


def _export(site: Site, folder: Path) -> tuple[str, ...]:
    """Gives the PDFs that this computer could not make."""
    tell(site.notes)
    _check_addresses(site)
    config = _config(site)
    site = replace(site, disclosures=find_disclosures(site.project, config))
    own = own_files(site.project).items()
    docs = {name: path.read_bytes() for name, path in own if name not in site.sources}
    pages = {name: _filled_in(site, name) for name in site.sources}
    assembly = assemble(site, pages)
    tell(assembly.notes)
    for name, page in pages.items():
        docs[_own_folder(name)] = _text(site, name, page, assembly.parts[name]).encode()
    write_files(folder / _named_for(site.choices, "docs"), {**docs, **assembly.files})
    write_files(folder / "overrides", settings.templates())
    write_files(folder, {f"{_named_for(site.choices, 'mkdocs')}.yml": _dump(config).encode()})
    return assembly.missing_pdfs


def _named_for(choices: Choices, name: str) -> str:
    """Each language after the first is a site of its own, which is built into the first's."""
    return f"{name}-{choices.now}" if choices.now else name


class _KeepingTags(yaml.SafeDumper):
    """Writes back the nodes that `read_config` left as they were."""


_KeepingTags.add_multi_representer(yaml.Node, lambda _, node: node)


def _dump(data: Mapping[str, object]) -> str:
    return yaml.dump(dict(data), None, _KeepingTags, allow_unicode=True, sort_keys=False, width=100)


def _check_addresses(site: Site) -> None:
    first: dict[str, str] = {}
    for name, source in site.sources.items():
        if (other := first.setdefault(_address(name), name)) != name:
            raise refuse("same-address", place_of(source.path), text=other)


def _own_folder(name: str) -> str:
    """Zensical reads links in HTML from the page's file, and MkDocs from its address.

    The two agree when each page is the index of a folder.
    """
    stem = stem_of(name)
    return f"{stem}.md" if posixpath.basename(stem) in ("index", "README") else f"{stem}/index.md"


def _address(name: str) -> str:
    return f"{posixpath.dirname(_own_folder(name)) or '.'}/"


def _filled_in(site: Site, name: str) -> Page:
    links = Links(_address(name), {page: _address(page) for page in site.sources})
    return fill_in(site, name, *split_front_matter(site.sources[name].text()), links)


def _text(site: Site, name: str, page: Page, parts: tuple[str, ...]) -> str:
    def moved(target: str) -> str:
        target = _own_folder(target) if target in site.sources else target
        return posixpath.relpath(f"/{target}", f"/{_address(name)}")

    markdown = each_link(page.markdown, name, moved)
    if page.written_in:
        markdown = languagetags.markdown_marked(markdown, page.written_in)
    markdown = with_blocks_finished(markdown, STAND_IN, _extension_names(site))
    meta = {key: value for key, value in page.meta.items() if key != "oldmaid"}
    return (f"---\n{_dump(meta)}---\n" if meta else "") + page.with_parts(markdown, parts)


def _extension_names(site: Site) -> list[str]:
    own = site.settings.get("markdown_extensions") or []
    names = (name if isinstance(name, str) else next(iter(name)) for name in own)
    return ["toc", "tables", "fenced_code", *settings.EXTENSIONS, *names]


def _moved_pages(site: Site, nav: object) -> object:
    if isinstance(nav, list):
        return [_moved_pages(site, item) for item in nav]
    if isinstance(nav, dict):
        return {title: _moved_pages(site, item) for title, item in nav.items()}
    return _own_folder(nav) if isinstance(nav, str) and nav in site.sources else nav


def _config(site: Site) -> dict[str, object]:
    own = dict(site.settings)
    look = own["theme"] if isinstance(own.get("theme"), dict) else {}
    kept = {key: look[key] for key in _LOOK_CARRIED_OVER if key in look}
    theme = {"name": "material", "custom_dir": "overrides", **settings.theme(kept)}
    if language := settings.material_language(site):
        theme["language"] = language
    folders = {}
    if code := site.choices.now:
        folders = {
            "docs_dir": _named_for(site.choices, "docs"),
            "site_dir": f"{_BUILT_SITE}/{code}",
        }
    own["site_url"] = url_of(code, own.get("site_url"))
    return {
        "site_name": settings.site_name(site, str(own.get("site_name") or "{{ game }}")),
        "site_description": own.get("site_description") or settings.description(site),
        **{key: own[key] for key in _CARRIED_OVER if own.get(key)},
        **folders,
        "theme": theme,
        "plugins": [{"search": settings.SEARCH}],
        "markdown_extensions": [*settings.EXTENSIONS, *(own.get("markdown_extensions") or [])],
        "extra_css": [assets.STYLES, *(own.get("extra_css") or [])],
        "extra_javascript": [assets.SCRIPT, *(own.get("extra_javascript") or [])],
        "nav": _moved_pages(site, own.get("nav") or settings.navigation(site)),
        "extra": settings.extra(site, _address, own.get("site_url")),
    }
