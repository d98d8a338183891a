"""The practice table, and the reader's progress."""

from dataclasses import replace

from markupsafe import Markup

from oldmaid.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from oldmaid.inputs.rulesfile import preset, preset_names
from oldmaid.render.parts.canvas import SITE_RULES, Canvas


def table(canvas: Canvas) -> Markup:
    ours = canvas.tutorial.rules
    others = [name for name in preset_names() if replace(preset(name), name=ours.name) != ours]
    for name in (SITE_RULES, *others):
        canvas.ship_rules(name)
    return canvas.render(
        "practice",
        presets={name: name if name in others else "" for name in preset_names()},
        others={name: canvas.under(name)[1].facts["game"] for name in others},
        sizes=range(FEWEST_PLAYERS, MOST_PLAYERS + 1),
    )


def progress(canvas: Canvas) -> Markup:
    return canvas.render("progress")
