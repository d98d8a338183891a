"""The sheet, and the page of things to print."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from markupsafe import Markup

from oldmaid.content.worksheet import make_worksheet
from oldmaid.language.words import Words
from oldmaid.render import kit
from oldmaid.render.cardstock import PLAYING_CARD
from oldmaid.render.jobs import NO_BACKS, Job, Pdf
from oldmaid.render.paper import PAPERS
from oldmaid.render.parts.canvas import Canvas


@dataclass(frozen=True)
class Download:
    paper: str
    path: str
    saved_as: str
    """Names the game, since the files of every version are called the same."""


def downloads(
    canvas: Canvas,
    words: Words,
    stem: str,
    name: str,
    make: Callable[[], Job],
    backs: str = NO_BACKS,
) -> list[Download]:
    """A PDF for each paper, or nothing in a site without PDFs. `name` is a message's id."""
    found, job = [], cache(make)

    def pdf_on(paper: str) -> Pdf:
        return Pdf(job(), paper, backs)

    for paper in PAPERS:
        if canvas.files.pdf(path := f"{stem}-{paper}.pdf", partial(pdf_on, paper)):
            size = words.say("sheet-paper", paper=paper)
            title = words.say("print-file", name=words.say(name), paper=size)
            found.append(Download(paper, path, f"{_as_file_name(title)}.pdf"))
    return found


def _as_file_name(text: str) -> str:
    allowed = (char for char in text if char.isprintable() and char not in '<>:"/\\|?*')
    return "".join(allowed)


def _sheets(canvas: Canvas) -> list[Download]:
    tutorial, words = canvas.tutorial, canvas.words
    make = partial(kit.sheet_job, tutorial.rules, words, tutorial.examples)
    return downloads(canvas, words, "quick-reference/quick-reference", "print-sheet", make)


def sheet(canvas: Canvas) -> Markup:
    pairs = kit.sheet_examples(canvas.tutorial.examples)
    return canvas.render("sheet", pairs=pairs, pdfs=_sheets(canvas))


def print_kit(canvas: Canvas) -> Markup:
    rules, words = canvas.tutorial.rules, canvas.words
    offer = partial(downloads, canvas, words)
    cards = cache(partial(kit.cards_job, rules, words, backs=(NO_BACKS, "plain", "dense")))

    def worksheet() -> Job:
        return kit.worksheet_job(rules, words, make_worksheet(rules, canvas.tutorial.library, 1))

    items = {
        "sheet": _sheets(canvas),
        "pocket": offer("print/pocket", "print-pocket", partial(kit.pocket_job, rules, words)),
        "cards": offer("print/cards", "print-cards", cards),
        "worksheet": offer("print/worksheet", "print-worksheet", worksheet),
    }
    backs = offer("print/cards-backs", "print-cards.backs", cards, "plain")
    dense = offer("print/cards-dense-backs", "print-cards.dense", cards, "dense")
    previews = {name: canvas.files.preview(pdfs[0].path) for name, pdfs in items.items() if pdfs}
    return canvas.render(
        "kit",
        items=items,
        backs=backs,
        dense=dense,
        previews=previews,
        card_size=PLAYING_CARD,
    )
