"""Placeholders in Markdown pages.

A page whose front matter says `oldmaid: true` is a whole Jinja template. On any other page only
`{{ oldmaid.… }}` is touched, so other braces stay as they are.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup

from oldmaid.content.voice import Voice
from oldmaid.inputs.wording import as_literal
from oldmaid.render.templating import CompiledTemplates
from oldmaid.resources import DOCS
from oldmaid.site.markup import split_front_matter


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


def expand(template: str, context: Mapping[str, object]) -> str:
    if "{" not in template:
        return template
    loader = jinja2.FunctionLoader(lambda _: template)
    return loader.load(environment(), template).render(context)  # A loader uses the cache.
