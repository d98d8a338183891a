"""The presets beside the site's own rules: what differs, and an ending that shows it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from oldmaid.content.endings import Ending, make_ending
from oldmaid.content.entries import make_each
from oldmaid.content.facts import USUAL_PLAYERS, plain_voice, with_odds
from oldmaid.content.fairness import NEARLY_EVEN, TableOdds, spread, table_odds
from oldmaid.content.tutorial import Tutorial
from oldmaid.content.voice import Voice
from oldmaid.engine.faults import Faults
from oldmaid.engine.rules import Rules
from oldmaid.engine.turns import draw_step
from oldmaid.inputs.rulesfile import preset

# The order is the order of interest: an ending is sought for the first difference that has one.
ASPECTS: Mapping[str, Callable[[Rules], object]] = {
    "result": lambda rules: rules.odd_card,
    "pack": lambda rules: (rules.pack, rules.secret, tuple(rules.keys)),
    "pairs": lambda rules: rules.pack or rules.pair_by,
    "draw": lambda rules: (draw_step(rules.turn_order), rules.direction),
    "after-out": lambda rules: rules.turn_order == "pass-after-out",
    "odd-card": lambda rules: (rules.odd_group, rules.odd_card_name),
}


@dataclass(frozen=True)
class Version:
    preset: str
    voice: Voice
    differences: tuple[str, ...]
    table: TableOdds
    evenness: str


def make_version(tutorial: Tutorial, name: str) -> Version:
    rules, ours = preset(name), tutorial.voice.rules
    voice = with_odds(plain_voice(rules, tutorial.library.words))
    table = table_odds(voice, USUAL_PLAYERS)
    low, high = (voice.percent(extreme(table.odds.keeps)) for extreme in (min, max))
    situation = "even" if spread(table.odds) < NEARLY_EVEN else ""
    return Version(
        preset=name,
        voice=voice,
        differences=tuple(key for key, aspect in ASPECTS.items() if aspect(rules) != aspect(ours)),
        table=table,
        evenness=voice.say("versions.evenness", situation, low=low, high=high),
    )


def showing_difference(tutorial: Tutorial, version: Version) -> Ending | None:
    """The first lesson in differences.yml that is about something that differs."""
    voice, faults = version.voice, Faults()
    for entry in tutorial.library.entries["differences"].values():
        if entry["differs"].choice(ASPECTS) in version.differences:
            made = make_each(voice, {entry.id: entry}, lambda e: make_ending(voice, e), faults)
            faults.raise_any()
            if made:
                return made[entry.id]
    return None
