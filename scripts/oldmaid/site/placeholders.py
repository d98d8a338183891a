"""Placeholders in Markdown pages.

A page whose front matter says `oldmaid: true` is a whole Jinja template. On any other page only
`{{ oldmaid.… }}` is touched, so other braces stay as they are.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import jinja2
import yaml
from markupsafe import Markup

from oldmaid.content.voice import Voice
from oldmaid.inputs.wording import as_literal
from oldmaid.render.templating import CompiledTemplates
from oldmaid.resources import DOCS

FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
_CODE_OR_PART = re.compile(
    r"^[ \t]*(?P<fence>`{3,}|~{3,}).*?^[ \t]*(?P=fence)|(?P<ticks>`+)[^\n]*?(?P=ticks)"
    r"|(?P<part>\{\{\s*oldmaid\.[^\n]*?\}\})",
    re.DOTALL | re.MULTILINE,
)


def split_front_matter(text: str) -> tuple[dict[str, Any], str]:
    found = FRONT_MATTER.match(text)
    try:
        meta = yaml.safe_load(found[1]) if found else None
    except yaml.YAMLError:
        meta = None  # MkDocs, too, takes it for ordinary text.
    return (meta, text[found.end() :]) if found and isinstance(meta, dict) else ({}, text)


class _BuiltInPages(jinja2.FileSystemLoader):
    def get_source(self, environment: jinja2.Environment, template: str) -> Any:
        text, *rest = super().get_source(environment, template)
        return (split_front_matter(text)[1], *rest)


@cache
def environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.PrefixLoader({"tutorial": _BuiltInPages(DOCS)}),
        undefined=jinja2.StrictUndefined,
        # Markdown's {#id} would open a comment.
        comment_start_string="{##",
        comment_end_string="##}",
        finalize=lambda value: value if isinstance(value, Markup) else as_literal(str(value)),
        keep_trailing_newline=True,
        bytecode_cache=CompiledTemplates(),
    )


def variables(voice: Voice) -> dict[str, object]:
    return {**{name.replace("-", "_"): true for name, true in voice.truths.items()}, **voice.facts}


def each_part(text: str, change: Callable[[re.Match[str]], str]) -> str:
    """Changes each `{{ oldmaid.… }}` that is not shown as code."""
    return _CODE_OR_PART.sub(lambda found: change(found) if found["part"] else found[0], text)


def expand(template: str, context: Mapping[str, object]) -> str:
    if "{" not in template:
        return template
    loader = jinja2.FunctionLoader(lambda _: template)
    return loader.load(environment(), template).render(context)  # A loader uses the cache.
