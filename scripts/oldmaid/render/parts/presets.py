"""The presets: all of them compared, and one beside the site's own rules."""

from functools import partial

from markupsafe import Markup

from oldmaid.content.tutorial import make_examples
from oldmaid.content.versions import make_version, version_ending
from oldmaid.engine.faults import Faults
from oldmaid.inputs.rulesfile import preset_names
from oldmaid.render import kit
from oldmaid.render.parts.canvas import Canvas
from oldmaid.render.parts.printouts import downloads


def versions(canvas: Canvas) -> Markup:
    rows = [
        (make_version(canvas.tutorial.rules, name), canvas.under(name)[1])
        for name in preset_names()
    ]
    return canvas.render("versions", rows=rows)


def version(canvas: Canvas, preset: str) -> Markup:
    tutorial, (rules, words) = canvas.tutorial, canvas.under(preset)
    canvas.ship_rules(preset)
    offer, folder = partial(downloads, canvas, words), f"house-rules/{preset}"
    # An author's own examples are for the site's rules, and may not fit this pack.
    examples = make_examples(rules, tutorial.library, Faults(), kit.SHEET_EXAMPLES)
    sheet = partial(kit.sheet_job, rules, words, examples)
    cards = partial(kit.cards_job, rules, words)
    return canvas.render(
        "version",
        preset,
        version=make_version(tutorial.rules, preset),
        ours=canvas.words,
        ending=version_ending(tutorial, preset),
        pairs=kit.sheet_examples(examples),
        pdfs=offer(f"{folder}/quick-reference", "print-sheet", sheet),
        pack_pdfs=offer(f"{folder}/cards", "print-cards", cards) if rules.pack else [],
    )
