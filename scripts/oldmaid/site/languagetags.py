"""Says in a page which language each part of it is in."""

import re
from pathlib import Path

from oldmaid.language.identity import Identity

_EXTENDS = re.compile(r"""\{%[-+]?\s*extends\s*["']tutorial/([^"']+)""")
_BLOCK = re.compile(r"(\{%[-+]?\s*block\b.*?%\})(.*?)(?=\{%[-+]?\s*endblock\b)", re.DOTALL)
_TITLE = re.compile(r"\A\s*# [^\n{]*?(?= *\n)")


def markdown_marked(markdown: str, language: Identity) -> str:
    """A title stays outside the division, where a builder looks for it."""
    title = _TITLE.match(markdown)
    head = f"{title[0]} {{ {language.attributes} }}" if title else ""
    body = markdown[title.end() :] if title else markdown
    return f"{head}\n\n<div {language.attributes} markdown>\n\n{body.strip()}\n\n</div>\n\n"


def blocks_marked(template: str, language: Identity, translated: tuple[Path, ...]) -> str | None:
    """For a page that extends a translated one, where only its blocks are in another language."""
    parent = _EXTENDS.search(template)
    if not parent or not any((folder / parent[1]).is_file() for folder in translated):
        return None

    def marked(block: re.Match[str]) -> str:
        return block[1] + markdown_marked(block[2], language) if block[2].strip() else block[0]

    return _BLOCK.sub(marked, template)


def finished_page(html: str, language: Identity) -> str:
    """Material gives only the body a direction."""
    start = f'<html lang="{language.code}"'
    if language.direction == "rtl":
        html = html.replace(start, f"<html {language.attributes}", 1)
    return html
