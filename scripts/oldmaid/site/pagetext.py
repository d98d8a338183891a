"""Finds front matter, parts and links in a page's Markdown, and leaves its code alone."""

import posixpath
import re
from collections.abc import Callable
from typing import Any

import yaml

from oldmaid.inputs.wording import as_code

_CODE = r"^[ \t]*(?P<fence>`{3,}|~{3,}).*?^[ \t]*(?P=fence)|(?<!\\)(?P<ticks>`+)[^\n]*?(?P=ticks)"
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
# One that is never closed runs to the end of its line, so that it can be reported.
PART = r"\{\{[-+]?\s*oldmaid\.(?:(?:(?!\n\s*\n|\{\{).)*?\}\}|[^\n]*)"
_LOCAL = r"(?![/#<]|\w+:)(?P<target>[^)#\s]+)"
Change = Callable[[re.Match[str]], str]


def split_front_matter(text: str) -> tuple[dict[str, Any], str]:
    found = _FRONT_MATTER.match(text)
    try:
        meta = yaml.safe_load(found[1]) if found else None
    except (yaml.YAMLError, ValueError):
        meta = None  # MkDocs, too, takes it for ordinary text.
    return (meta, text[found.end() :]) if found and isinstance(meta, dict) else ({}, text)


def without_code(text: str) -> str:
    return re.sub(_CODE, "", text, flags=re.DOTALL | re.MULTILINE)


def with_code_as_typed(text: str) -> str:
    """What was filled in is escaped, which in code would show."""

    def unescaped(code: re.Match[str]) -> str:
        plain = as_code(code[0])
        if not (ticks := code["ticks"]) or plain.count("`") == code[0].count("`"):
            return plain
        wider = "`" * plain.count("`")
        return f"{wider} {plain.removeprefix(ticks).removesuffix(ticks)} {wider}"

    return re.sub(_CODE, unescaped, text, flags=re.DOTALL | re.MULTILINE)


def _outside_code(pattern: str, change: Change, text: str) -> str:
    return re.sub(
        f"{_CODE}|(?P<wanted>{pattern})",
        lambda found: change(found) if found["wanted"] else found[0],
        text,
        flags=re.DOTALL | re.MULTILINE,
    )


def without_comments(text: str) -> str:
    return _outside_code("<!--.*?-->", lambda _: "", text)


def each_part(text: str, change: Change) -> str:
    """Changes each `{{ oldmaid.… }}`."""
    return _outside_code(PART, change, text)


def matches(pattern: str, text: str) -> list[re.Match[str]]:
    """Wherever the pattern is found outside code."""
    found = re.finditer(f"{_CODE}|(?P<wanted>{pattern})", text, re.DOTALL | re.MULTILINE)
    return [match for match in found if match["wanted"]]


def _target(link: re.Match[str], page: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), link["target"]))


def each_link(text: str, page: str, change: Callable[[str], str]) -> str:
    """Rewrites each link to a file. `change` is given the file's path in the docs folder."""
    pattern = r"(?P<before>\]\(|^\[(?!\^)[^\]\n]+\]: +)" + _LOCAL
    return _outside_code(pattern, lambda link: link["before"] + change(_target(link, page)), text)


def unlinked(text: str, page: str, is_gone: Callable[[str], bool]) -> str:
    """Leaves only the words of a link to a page that is gone."""
    pattern = r"\[(?P<words>[^\]\n]+)\]\(" + _LOCAL + r"[^)\n]*\)"
    return _outside_code(
        pattern, lambda link: link["words"] if is_gone(_target(link, page)) else link[0], text
    )
