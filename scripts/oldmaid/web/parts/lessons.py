"""Prepared endings: alone, as a course, and of the reader's own making."""

from oldmaid.engine.cards import SIGNS
from oldmaid.web.parts.context import PageContext, Part


def ending(page: PageContext, id: str, *more: str) -> Part:
    """Those of these endings that apply. Several share one table, with a chooser."""
    known = page.tutorial.endings
    endings = [known[each] for each in dict.fromkeys((id, *more)) if each in known]
    return page.part("ending", page.table_files(), endings=endings)


def course(page: PageContext) -> Part:
    endings = list(page.tutorial.endings.values())
    return page.part("course", page.table_files(), endings=endings)


def editor(page: PageContext) -> Part:
    position = next((ending.position for ending in page.tutorial.endings.values()), "")
    example = " ".join(SIGNS.get(word, word) for word in position.split())
    return page.part("editor", page.table_files(), example=example)
