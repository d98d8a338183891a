"""Finishes the Markdown inside a `<div markdown>` that holds a part, for a site with no plugin.

There Markdown would take the part's first `</div>` for the end of the block, and break up the rest.
"""

import re
from collections.abc import Iterator, Sequence

from markdown import Markdown

from oldmaid.site.pagetext import matches

_EDGE = r"^<div\b[^>\n]*\bmarkdown\b[^>\n]*>|^</div>"
_LINK_TO_PAGE = re.compile(r'(<a href="(?!\w+:)[^"#]*?)(?:index|README)\.md(?=[#"])')


def with_blocks_finished(text: str, part: re.Pattern[str], extensions: Sequence[str]) -> str:
    """Every page is a folder's index by now, so a link to one is a link to its folder."""
    for start, end in reversed(list(_outermost(text))):
        if part.search(text, start, end):
            html = Markdown(extensions=extensions).convert(text[start:end])
            text = text[:start] + _LINK_TO_PAGE.sub(r"\1./", html) + text[end:]
    return text


def _outermost(text: str) -> Iterator[tuple[int, int]]:
    starts: list[int] = []
    for edge in matches(_EDGE, text):
        if edge[0] != "</div>":
            starts.append(edge.start())
        elif starts:
            start = starts.pop()
            if not starts:
                yield start, edge.end()
