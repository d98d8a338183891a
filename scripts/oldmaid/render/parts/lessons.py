"""Prepared endings: alone, as a course, and of the reader's own making."""

from markupsafe import Markup

from oldmaid.engine.cards import SIGNS
from oldmaid.render.parts.canvas import Canvas


def ending(canvas: Canvas, id: str, *more: str) -> Markup:
    """Those of these endings that apply. Several share one table, with a chooser."""
    known = canvas.tutorial.endings
    endings = [known[each] for each in dict.fromkeys((id, *more)) if each in known]
    if not endings:
        return Markup()
    canvas.ship_rules()
    return canvas.render("ending", endings=endings)


def course(canvas: Canvas) -> Markup:
    canvas.ship_rules()
    endings = list(canvas.tutorial.endings.values())
    return canvas.render("course", endings=endings)


def editor(canvas: Canvas) -> Markup:
    canvas.ship_rules()
    position = next((ending.position for ending in canvas.tutorial.endings.values()), "")
    example = " ".join(SIGNS.get(word, word) for word in position.split())
    return canvas.render("editor", example=example)
