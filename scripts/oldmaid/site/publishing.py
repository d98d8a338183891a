"""What a published site has beyond its pages: an imprint, a link's picture and a manifest."""

import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import urljoin

from oldmaid.analysis.finder import example_groups
from oldmaid.drawing.imprint import Imprint
from oldmaid.drawing.preview import as_png, preview
from oldmaid.language.words import Words
from oldmaid.printing import system
from oldmaid.resources import WIDGETS
from oldmaid.site.opening import Site
from oldmaid.site.sources import MAIN_PAGES
from oldmaid.web.links import ASSETS

PREVIEW = f"{ASSETS}/preview.png"
MANIFEST = f"{ASSETS}/site.webmanifest"
_ICON_SIZES = (192, 512)
_PREVIEW_WIDTH = 1200


def url_of(code: str | None, site_url: str | None) -> str | None:
    """A language's own address. `code` is None for the first."""
    return site_url and urljoin(f"{site_url.rstrip('/')}/", f"{code}/" if code else "")


def imprint_of(settings: Mapping[str, Any], code: str | None) -> Imprint:
    """The publisher is the site's author, or else its name, unless that is made from the game's."""
    url = url_of(code, str(settings.get("site_url") or "")) or ""
    site_name = str(settings.get("site_name") or "")
    name = settings.get("site_author") or (site_name if url and "{" not in site_name else "")
    return Imprint(str(name), url, url)


def files(site: Site) -> dict[str, bytes]:
    icon = (WIDGETS / "theme" / "icon.svg").read_text(encoding="utf-8")
    icons = {f"{ASSETS}/icon-{size}.png": as_png(icon, size) for size in _ICON_SIZES}
    picture = {PREVIEW: _preview(site)} if site.settings.get("site_url") else {}
    return {MANIFEST: _manifest(site.words), **icons, **picture}


def _preview(site: Site) -> bytes:
    rules, words = site.tutorial.rules, site.words
    odd, (pair, *_) = example_groups(rules)
    jobs = [words.say(f"page-nav-{name}") for name in MAIN_PAGES]
    svg = preview(rules, words, (*pair[:2], *odd[:1]), jobs)
    return as_png(svg, _PREVIEW_WIDTH, system.fonts())


def _manifest(words: Words) -> bytes:
    manifest = {
        "name": words.say(words.facts["game"]),
        "lang": words.say("site-language"),
        "start_url": "../../",
        "scope": "../../",
        # With no Back at all, a reader who opened a PDF could not leave it.
        "display": "minimal-ui",
        "theme_color": "#14493a",
        "background_color": "#fcf8ee",
        "icons": [{"src": f"icon-{size}.png", "sizes": f"{size}x{size}"} for size in _ICON_SIZES],
    }
    return json.dumps(manifest, ensure_ascii=False).encode()
