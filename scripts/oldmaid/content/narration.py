"""One draw in words, for examples and questions. The table's widgets use the same sentences."""

from oldmaid.analysis.moments import READER
from oldmaid.content.voice import Voice
from oldmaid.engine.game import Draw


def you_if(seat: int) -> str:
    return "you" if seat == READER else ""


def narrate_first_draw(
    voice: Voice, names: tuple[str, ...], event: Draw, card: str, stays: str = "table.stays"
) -> str:
    """What the reader took and what became of it, but not what that means for anyone."""
    partner = voice.the(event.partner) if event.partner else ""
    name, source = names[event.drawer], names[event.source]
    return " ".join(
        (
            voice.say("table.takes", "you", name=name, card=card, source=source),
            voice.say("table.pairs" if partner else stays, "you", partner=partner),
        )
    )
