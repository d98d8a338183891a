"""The practice table, and the reader's progress."""

from dataclasses import replace

from oldmaid.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from oldmaid.inputs.rulesfile import preset, preset_names
from oldmaid.web.parts.context import SITE_RULES, PageContext, Part


def table(page: PageContext) -> Part:
    ours = page.tutorial.rules
    others = [name for name in preset_names() if replace(preset(name), name=ours.name) != ours]
    return page.part(
        "practice",
        page.table_files(SITE_RULES, *others),
        presets={name: name if name in others else "" for name in preset_names()},
        others={name: page.under(name)[1].facts["game"] for name in others},
        sizes=range(FEWEST_PLAYERS, MOST_PLAYERS + 1),
    )


def progress(page: PageContext) -> Part:
    return page.part("progress")
