"""The MkDocs settings that give a site the tutorial's look and navigation."""

import re
from collections.abc import Callable, Iterable, Mapping
from html import unescape
from typing import Any
from urllib.parse import urljoin

from oldmaid.content.message import Sentences, message
from oldmaid.inputs.wording import as_literal
from oldmaid.language import compact
from oldmaid.language.catalogue import load_catalogue
from oldmaid.language.identity import identity_of
from oldmaid.language.shelf import ENGLISH
from oldmaid.resources import WIDGETS, package_folder
from oldmaid.site import placeholders, publishing
from oldmaid.site.opening import Site
from oldmaid.site.project import chosen_languages, rules_name
from oldmaid.site.sources import MAIN_PAGES, MENU_GROUPS, OTHER_PAGES, is_tutorial_page
from oldmaid.web import assets

THEME_FOLDER = WIDGETS / "theme"
EXTENSIONS = ("attr_list", "md_in_html")
_THEME = {
    "font": False,  # Otherwise every page calls another host.
    "features": ["navigation.tabs"],
    "logo": assets.ICON,
    "favicon": assets.ICON,
}
# The same for every language. Material's own for Japanese and Chinese find little, and it has none
# for Polish. A word is found by its start, so this also parts words at each Chinese character, and
# after the Arabic article.
SEARCH = {
    "lang": ["en"],
    "pipeline": ["stopWordFilter"],
    "separator": r"(?:^|\s)(?:[وب]?ال|لل)"
    r"|[\s\-,.:;!?¿¡·()“”„«»’'、。，！？：；（）「」،؟]+"
    r"|(?=[\u4e00-\u9fff])",
}
_MATERIAL_WORDS = {
    "action.skip": "site-skip",
    "toc": "site-contents",
    "header": "site-header",
    "nav": "site-navigation",
    "tabs": "site-tabs",
}


def theme(own: Mapping[str, Any]) -> dict[str, Any]:
    """`own` has what the author has set."""
    settings = {**_THEME, **own}
    if (own.get("icon") or {}).get("logo") and not own.get("logo"):
        settings["logo"] = None
    # Material would fill these in with its own, which have no dark mode.
    ours = dict.fromkeys(("scheme", "primary", "accent"), "oldmaid")
    if isinstance(palette := own.get("palette"), dict):
        settings["palette"] = ours | palette
    return settings


def templates() -> dict[str, bytes]:
    """The `overrides` of a site that has no plugin. Zensical could not build our sitemap."""
    paths = sorted(THEME_FOLDER.rglob("*.html"))
    return {path.relative_to(THEME_FOLDER).as_posix(): path.read_bytes() for path in paths}


def material_language(site: Site) -> str | None:
    """Material's name for a translated site's language, if it has words for it."""
    code = site.identity.code
    folder = package_folder("material") / "templates" / "partials" / "languages"
    names = (code, code.partition("-")[0]) if code != ENGLISH else ()
    return next((name for name in names if (folder / f"{name}.html").is_file()), None)


def _said(site: Site, key: str, **arguments: str) -> str:
    return as_literal(site.words.say(key, **arguments))


def site_name(site: Site, template: str) -> str:
    return placeholders.expand(template, placeholders.variables(site.words))


def named_once(html: str, name: str) -> str:
    """Material ends every title with the site's name, even one that says it already."""
    title = re.search(f"<title>([^<]*) - {re.escape(name)}</title>", html)
    if title and unescape(name) in unescape(title[1]):
        return html.replace(title[0], f"<title>{title[1]}</title>", 1)
    return html


def description(site: Site) -> str:
    return _said(site, "site-description")


def _titles(site: Site, names: Iterable[str], kind: str = "nav") -> dict[str, str]:
    """By their files, for those of these pages that the site has."""
    return {
        f"{name}.md": _said(site, f"page-{kind}-{name.removesuffix('/index')}")
        for name in names
        if f"{name}.md" in site.sources
    }


def navigation(site: Site) -> list[Any]:
    def entries(names: Iterable[str]) -> list[dict[str, str]]:
        return [{title: file} for file, title in _titles(site, names).items()]

    groups = {_said(site, f"page-group-{id}"): entries(names) for id, names in MENU_GROUPS.items()}
    return [
        *entries(MAIN_PAGES),
        *({title: pages} for title, pages in groups.items() if pages),
        *(name for name in site.sources if not is_tutorial_page(name)),
    ]


def extra(site: Site, address: Callable[[str], str], site_url: str | None) -> dict[str, Any]:
    """For MkDocs' `extra`. Material has a place for a language menu wherever `alternate` is set."""
    menu = _language_menu(site, site_url)
    words = _frame_words(site, address) | {
        "languages": menu,
        "material": _material_words(site),
        "manifest": not site.choices.portable and publishing.MANIFEST,
        "preview": site.settings.get("site_url") and urljoin(site_url or "", publishing.PREVIEW),
        "locale": _said(site, "site-language").replace("-", "_"),
    }
    return {"oldmaid": words, "alternate": True} if menu else {"oldmaid": words}


def _language_menu(site: Site, site_url: str | None) -> list[dict[str, object]]:
    """`site_url` is this language's own, and each `root` leads from there to another's."""
    project, choices, here = site.project, site.choices, site.identity.code
    first, *others = chosen_languages(project, choices)

    def entry(code: str) -> dict[str, object]:
        way = ("" if here == first else "../") + ("" if code == first else f"{code}/")
        root = "" if code == here else way
        return {
            "code": code,
            "name": as_literal(identity_of(code, project.shelf).name),
            "root": root,
            "url": site_url and urljoin(f"{site_url.rstrip('/')}/", root),
            "same_rules": rules_name(project, choices, code) == rules_name(project, choices, here),
        }

    return [entry(code) for code in (first, *others)] if others else []


def _material_words(site: Site) -> dict[str, str]:
    """An English site leaves them to Material, whose `language` its author may have set."""
    words = {"select.language": _said(site, "site-languages")}
    if site.identity.code == ENGLISH:
        return words
    words |= {key: _said(site, id) for key, id in _MATERIAL_WORDS.items()}
    return words | {"language": site.identity.code, "direction": site.identity.direction}


def _footer_note(site: Site) -> str:
    """The notice about translation is not shown in English, since then it may not be true."""
    notice, english = (
        compact.as_data(catalogue.parts("site-translated")["site-translated"])
        for catalogue in (site.words.language.catalogue, load_catalogue(ENGLISH))
    )
    ids = ("site-footer",) if notice == english else ("site-footer", "site-translated")
    return as_literal(site.words.say(Sentences(tuple(map(message, ids)))))


def _frame_words(site: Site, address: Callable[[str], str]) -> dict[str, Any]:
    """What widgets/theme reads from `config.extra.oldmaid`."""

    def links(names: tuple[str, ...], kind: str) -> list[dict[str, str]]:
        titles = _titles(site, names, kind)
        return [{"text": title, "url": address(file)} for file, title in titles.items()]

    return {
        "menu": _said(site, "site-menu"),
        "footer": links(OTHER_PAGES, "nav"),
        "note": _footer_note(site),
        "lost": {
            "title": _said(site, "page-lost-title"),
            "text": _said(site, "page-lost"),
            "links": links(MAIN_PAGES, "lost"),
        },
    }
