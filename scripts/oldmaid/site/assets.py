"""The widgets' styles and scripts as a page gets them: few, small, and only those that it uses."""

import json
import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from hashlib import sha256

from markupsafe import escape
from rcssmin import cssmin

from oldmaid.render.links import ASSETS, Links
from oldmaid.resources import WIDGETS
from oldmaid.site import bundling

FRAME_STYLES = "theme/theme.css"
FRAME_SCRIPT = "theme/frame.js"
_LOADER = "loading/loader.js"
# For `.om-live` and `.om-static`, since `@media (scripting)` needs iOS 17.
_MARK_SCRIPTING = '<script>document.documentElement.classList.add("om-js")</script>'
_LOCAL_URL = re.compile(r"""url\((["']?)(?![\w-]+:|[/#"'])""")


@dataclass(frozen=True)
class Loading:
    tags: str
    files: Mapping[str, bytes]
    """By their paths among the assets."""


def styles(*names: str) -> bytes:
    """For a file in any folder beside the widgets' own."""

    def read(name: str) -> str:
        text = (WIDGETS / name).read_text(encoding="utf-8")
        return _LOCAL_URL.sub(rf"url(\1../{posixpath.dirname(name)}/", text)

    return str(cssmin("".join(map(read, names)))).encode()


def _path(name: str) -> str:
    """A widget's own script and styles are named after its folder."""
    return name if "/" in name else f"{name}/{name}"


def module_name(name: str) -> str:
    return f"{_path(name)}.js"


def _bundle_name(stem: str, content: bytes, suffix: str) -> str:
    return f"bundles/{stem}-{sha256(content).hexdigest()[:8]}{suffix}"


def _late_scripts(name: str) -> dict[str, bytes]:
    """A script for each module that this one may come to ask for with `import()`."""
    reached = bundling.within_reach([name])
    names = {late for module in reached for late in bundling.late_names(module)}
    return {late: bundling.joined(bundling.with_imports(late)) for late in sorted(names)}


def _starting(name: str) -> dict[str, bytes]:
    return {name: bundling.starting_script(name)} | _late_scripts(name)


def _scripts(links: Links, names: Iterable[str], data: Iterable[str]) -> Loading:
    """Each widget's file holds the modules that no earlier widget on the page has brought."""
    files = _starting(_LOADER)
    holders: dict[str, str] = {}
    widgets, wanted = [], []
    for name in names:
        modules = bundling.with_imports(module_name(name))
        if fresh := [module for module in modules if module.name not in holders]:
            code = bundling.joined(fresh)
            file = _bundle_name(posixpath.basename(name), code, ".js")
            files |= {file: code} | _late_scripts(module_name(name))
            holders |= {module.name: file for module in fresh}
        needs = list(dict.fromkeys(holders[module.name] for module in modules))
        if any(pattern.startswith("data/") for each in modules for pattern in each.late_imports):
            needs += data
        widgets.append({"module": modules[-1].name, "tags": modules[-1].elements, "files": needs})
        wanted.append(needs)
    # The first widget is nearly always on the first screen, so its files need not wait.
    early = (f'<link rel="preload" as="script" href="{links.asset(file)}">' for file in wanted[0])
    listed = escape(json.dumps(widgets, separators=(",", ":")))
    loader = f'<script defer src="{links.asset(_LOADER)}" data-widgets="{listed}"></script>'
    return Loading("".join(early) + loader, files)


def first_data(html: str) -> list[str]:
    """The data for the rules that a page's widgets start with. Other rules' can wait."""
    names = dict.fromkeys(re.findall(r'data-rules="([^"]+)"', html))
    return [f"data/{name}.js" for name in names]


def loading(links: Links, sheets: Iterable[str], scripts: list[str], data: list[str]) -> Loading:
    """`data` names the data modules that the page's widgets will ask for as they start."""
    css = styles(*(f"{_path(name)}.css" for name in sheets))
    sheet = _bundle_name("styles", css, ".css")
    code = _scripts(links, scripts, data) if scripts else Loading("", {})
    link = f'<link rel="stylesheet" href="{links.asset(sheet)}" data-oldmaid>'
    return Loading(_MARK_SCRIPTING + link + code.tags, {sheet: css, **code.files})


def frame_files() -> dict[str, bytes]:
    css = styles(FRAME_STYLES, "theme/languages.css")
    return {FRAME_STYLES: css} | _starting(FRAME_SCRIPT)


def as_served(made: Mapping[str, bytes], own: Mapping[str, bytes]) -> dict[str, bytes]:
    """Every generated file by its path in the site. `made` are what the parts have made."""
    pictures = {p.relative_to(WIDGETS).as_posix(): p.read_bytes() for p in WIDGETS.rglob("*.svg")}
    files = {f"{ASSETS}/{name}": content for name, content in {**pictures, **own}.items()}
    for path, content in made.items():
        name = path.removeprefix(f"{ASSETS}/")
        files[path] = bundling.data_script(name, content) if name.endswith(".js") else content
    return dict(sorted(files.items()))
