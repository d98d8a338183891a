"""Finds front matter that is broken or missing. MkDocs would publish it, braces and all."""

import re

import yaml

from oldmaid.engine.faults import Place, refuse
from oldmaid.site import pagetext

# What an author may have meant as front matter: up to the closing dashes, or else a blank line.
_MEANT = re.compile(
    r"\s*[-–—]{2,}[ \t]*\n(?P<closed>\s*[\w-]+ *:.*?\n)(?:---|\.\.\.)[ \t]*$"
    r"|\s*(?:[-–—]{2,}\s*\n|(?=[\w-]+ *:))(?:[^\n]+\n?)*",
    re.DOTALL | re.MULTILINE,
)
_OUR_SETTING = re.compile(r"^oldmaid *[:=] *(?:true|yes|on)\b", re.IGNORECASE | re.MULTILINE)
_ANY_EXTENDS = r"\{%[-+]?\s*extends\b"
_USES_OUR_PAGE = r"""\{%[-+]?\s*(?:extends|include)\s*["']tutorial/"""


def check(text: str, file: str, in_tutorial: bool) -> None:
    """In someone's own site, only pages that are plainly meant for this plugin are judged."""
    meta, _ = pagetext.split_front_matter(text)
    if meta.get("oldmaid"):
        return

    def place(index: int) -> Place:
        return Place(file, text.count("\n", 0, index) + 1)

    if meant := _MEANT.match(text):
        ours = _OUR_SETTING.search(meant[0])
        if meant["closed"] and (ours or in_tutorial):
            _check_yaml(meant["closed"], place(meant.start("closed")))
        if ours:
            raise refuse("unread-front-matter", place(ours.start()))
    pattern = f"{_USES_OUR_PAGE}|{_ANY_EXTENDS}" if in_tutorial else _USES_OUR_PAGE
    if tags := pagetext.matches(pattern, text):
        raise refuse("needs-front-matter", place(tags[0].start()))


def _check_yaml(text: str, start: Place) -> None:
    try:
        yaml.safe_load(text)
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        if mark and mark.index >= len(text):  # Something was left open, so point at its start.
            mark = getattr(error, "context_mark", None)
        line = (start.line or 1) + (mark.line if mark else 0)
        cause = getattr(error, "problem", error)
        raise refuse("bad-front-matter", Place(start.file, line), cause=cause) from None
