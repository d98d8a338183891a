"""The sheet, and the page of things to print."""

from functools import partial

from oldmaid.content.tutorial import sheet_examples
from oldmaid.drawing.cardstock import PLAYING_CARD
from oldmaid.drawing.paper import PAPERS
from oldmaid.web import printouts
from oldmaid.web.parts.context import PageContext, Part


def sheet(page: PageContext) -> Part:
    pairs = sheet_examples(page.tutorial.rules, page.tutorial.library)
    pdfs = printouts.downloads(printouts.SHEET, page.words, page.pdfs)
    return page.part("sheet", pairs=pairs, pdfs=pdfs)


def print_kit(page: PageContext) -> Part:
    downloads = partial(printouts.downloads, words=page.words, made=page.pdfs)
    return page.part(
        "kit",
        items={each.item: downloads(each) for each in printouts.KIT},
        backs=downloads(printouts.WITH_BACKS),
        dense=downloads(printouts.WITH_DENSE_BACKS),
        previews={each.item: each.preview for each in printouts.KIT if each.preview in page.pdfs},
        papers=PAPERS,
        card_size=PLAYING_CARD,
    )
