"""Marks an author's untranslated words with their language, wherever a template has put them."""

import re

from oldmaid.language.identity import Identity

# Unicode keeps these two out of all text, for uses such as this.
MARKS = _START, _END = "\ufdd0", "\ufdd1"
_TAG = re.compile(r"<[^>]*>")


def with_spans(html: str, language: Identity) -> str:
    """Words in an attribute cannot be marked."""
    html = _TAG.sub(lambda tag: tag[0].replace(_START, "").replace(_END, ""), html)
    return html.replace(_START, f"<span {language.attributes}>").replace(_END, "</span>")
