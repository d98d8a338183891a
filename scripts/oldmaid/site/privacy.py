"""What an author has added to a site that its privacy page must own up to."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from oldmaid.site.pagetext import without_code
from oldmaid.site.project import Project
from oldmaid.site.sources import own_files
from oldmaid.web import assets

_TEXT_FILES = (".md", ".markdown", ".html", ".htm", ".css", ".yml", ".yaml", ".ftl")
_LOADS = re.compile(
    r"""(?:\b(?:src|srcset|poster|data)\s*=|<link\b(?![^>]*canonical)[^>]*\bhref\s*=|url\(|@import"""
    r"""|!\[[^\]]*\]\(|^\[[^\]\n]+\]:(?=\s*\S+\.(?:png|jpe?g|gif|svg|webp|avif)\b))"""
    r"""[\s\\"'<]*((?:https?:)?//[\w.-]+)""",
    re.IGNORECASE | re.MULTILINE,
)
# Where Material gets what each plugin, Markdown extension or custom fence needs.
_HOST_FOR = {"offline": "unpkg.com", "mermaid": "unpkg.com", "pymdownx.emoji": "cdn.jsdelivr.net"}


@dataclass(frozen=True)
class Disclosures:
    """Pages know these by name."""

    other_hosts: tuple[str, ...] = ()
    analytics: bool = False
    own_scripts: bool = False
    asks_consent: bool = False


def _table(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}


def _words(value: object) -> Iterator[str]:
    """Every key and text in a setting, however it is nested, unless it is switched off."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _words(item)
    for key, item in _table(value).items():
        if _table(item).get("enabled") is not False:
            yield from _words([key, item])


def _hosts_in_settings(config: Mapping[str, Any]) -> Iterator[str]:
    theme, extra = _table(config.get("theme")), _table(config.get("extra"))
    if theme.get("font"):
        yield from ("fonts.googleapis.com", "fonts.gstatic.com")
    if _table(extra.get("analytics")).get("provider") == "google":
        yield from ("www.googletagmanager.com", "www.google-analytics.com")
    repository = _host(str(config.get("repo_url") or ""))
    if "github" in repository or "gitlab" in repository:  # Material asks these for their stars.
        yield "api.github.com" if "github" in repository else repository
    for name in _words([config.get("plugins"), config.get("markdown_extensions")]):
        yield _HOST_FOR.get(name.removeprefix("material/"), "")
    files = [config.get("extra_css"), config.get("extra_javascript"), extra.get("polyfills")]
    yield from map(_host, _words([files, theme.get("logo"), theme.get("favicon")]))
    yield from map(_host, _words(extra.get("alternate")))  # Material fetches their sitemaps.


def _host(address: str) -> str:
    try:
        return urlsplit(address).hostname or ""
    except ValueError:
        return ""


def _own_texts(project: Project, config: Mapping[str, Any]) -> Iterator[str]:
    overrides = _table(config.get("theme")).get("custom_dir")
    folders = (
        project.content,
        project.shelf.own,
        project.config_file.parent / str(overrides) if overrides else None,
    )
    others = (path for folder in folders if folder for path in folder.rglob("*"))
    for path in (*own_files(project).values(), *others):
        if path.suffix in _TEXT_FILES and path.is_file() and os.access(path, os.R_OK):
            text = path.read_text(encoding="utf-8", errors="replace").replace("\0", "")
            yield text if path.suffix == ".html" else without_code(text)
    yield str(config.get("copyright") or "")


def find_disclosures(project: Project, config: Mapping[str, Any]) -> Disclosures:
    texts, extra = list(_own_texts(project, config)), _table(config.get("extra"))
    hosts = {*_hosts_in_settings(config)}
    hosts |= {_host(address) for text in texts for address in _LOADS.findall(text)}
    has_script = any("<script" in text.lower() for text in texts)
    scripts = [each for each in config.get("extra_javascript") or () if each != assets.SCRIPT]
    return Disclosures(
        other_hosts=tuple(sorted(hosts - {"", _host(str(config.get("site_url") or ""))})),
        analytics=bool(extra.get("analytics")),
        own_scripts=has_script or bool(scripts or extra.get("polyfills")),
        asks_consent=bool(extra.get("consent")),
    )
