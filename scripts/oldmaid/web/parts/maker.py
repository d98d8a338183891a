"""The maker, where a reader makes a pack and rules of their own."""

from dataclasses import replace
from typing import get_args

from markupsafe import Markup

from oldmaid.content.examples import HandExample
from oldmaid.content.message import Message, Value
from oldmaid.drawing.cardstock import print_data
from oldmaid.drawing.templating import render
from oldmaid.engine.cards import STANDARD_PACK
from oldmaid.engine.rules import MOST_PLAYERS
from oldmaid.engine.turns import TurnOrder
from oldmaid.inputs.rulesfile import DEFAULT_PRESET, preset
from oldmaid.language.words import Words
from oldmaid.web import widgetdata
from oldmaid.web.makerdata import maker_data
from oldmaid.web.parts.context import TEMPLATES, PageContext, Part


def maker(page: PageContext) -> Part:
    data = maker_data(page.tutorial.rules, page.words)
    sheets = blank_sheets(page.words)
    shipped = data | {"sheets": sheets, "print": print_data(page.words)}
    files = widgetdata.data_file("maker", shipped)
    return page.part("maker", files, data=data)


def blank_sheets(words: Words) -> dict[str, Markup]:
    """The sheet for each way that cards can move, with ⟦id⟧ for each message that quotes a fact."""

    def quotes_facts(said: Message) -> bool:
        return not words.language.catalogue.variables(said.id).isdisjoint(words.facts)

    def blank(what: Value, /, **arguments: Value) -> str:
        said = Message(what) if isinstance(what, str) else what
        if not isinstance(said, Message) or arguments or said.arguments or not quotes_facts(said):
            return words.say(what, **arguments)
        return f"⟦{said.id}⟧"

    usual = replace(preset(DEFAULT_PRESET), house_rules=("",), most_players=MOST_PLAYERS)
    # The browser puts its own cards in their places.
    pairs = [HandExample("", Message(""), (), (), kept) for kept in ((), STANDARD_PACK)]
    return {
        f"{direction} {order}": render(
            TEMPLATES / "blank-sheet.html",
            replace(usual, direction=direction, turn_order=order),
            words,
            bytes.hex,
            blank=blank,
            pairs=pairs,
        )
        for direction in ("clockwise", "anticlockwise")
        for order in get_args(TurnOrder)
    }
