"""The PDFs that each part offers. They are made before any part is drawn."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass

from oldmaid.drawing.paper import PAPERS
from oldmaid.inputs.rulesfile import preset
from oldmaid.language.words import Words
from oldmaid.web.parts.context import SITE_RULES


@dataclass(frozen=True)
class Printout:
    item: str
    """As `oldmaid print` names it."""
    stem: str
    rules_name: str = SITE_RULES
    backs: str = "none"

    def path(self, paper: str) -> str:
        return f"{self.stem}-{paper}.pdf"

    @property
    def preview(self) -> str:
        return f"{self.stem}-a4.png"


@dataclass(frozen=True)
class Download:
    paper: str
    path: str
    saved_as: str
    """Names the game, since the files of every version are called the same."""


SHEET = Printout("sheet", "quick-reference/quick-reference")
KIT = (
    SHEET,
    *(Printout(item, f"print/{item}") for item in ("pocket", "cards", "worksheet", "chances")),
)
WITH_BACKS = Printout("cards", "print/cards-backs", backs="plain")
WITH_DENSE_BACKS = Printout("cards", "print/cards-dense-backs", backs="dense")


def of_version(name: str) -> tuple[Printout, ...]:
    """The sheet, and the cards if they are not ordinary ones."""
    sheet = Printout("sheet", f"house-rules/{name}/quick-reference", name)
    cards = Printout("cards", f"house-rules/{name}/cards", name)
    return (sheet, cards) if preset(name).pack else (sheet,)


OFFERED_BY: Mapping[str, Callable[..., tuple[Printout, ...]]] = {
    "sheet": lambda: (SHEET,),
    "print_kit": lambda: (*KIT, WITH_BACKS, WITH_DENSE_BACKS),
    "version": of_version,
}
"""By the part's name. Each takes the part's arguments."""

_EDITIONS = {"none": "", "plain": ".backs", "dense": ".dense"}


def downloads(printout: Printout, words: Words, made: Set[str]) -> list[Download]:
    name = words.say(f"print-{printout.item}{_EDITIONS[printout.backs]}")

    def on(paper: str) -> Download:
        title = words.say("print-file", name=name, paper=words.say("sheet-paper", paper=paper))
        allowed = (char for char in title if char.isprintable() and char not in '<>:"/\\|?*')
        return Download(paper, printout.path(paper), f"{''.join(allowed)}.pdf")

    return [on(paper) for paper in PAPERS if printout.path(paper) in made]
