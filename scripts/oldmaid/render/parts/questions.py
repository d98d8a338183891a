"""Rule checks, alone or as a quiz."""

from markupsafe import Markup

from oldmaid.render.parts.canvas import Canvas


def check(canvas: Canvas, *ids: str) -> Markup:
    """The first of these questions that applies."""
    questions = [canvas.tutorial.questions[id] for id in ids if id in canvas.tutorial.questions]
    if not questions:
        return Markup()
    return canvas.render("check", question=questions[0])


def quiz(canvas: Canvas) -> Markup:
    canvas.ship_rules()
    questions = list(canvas.tutorial.questions.values())
    return canvas.render("quiz", questions=questions)
