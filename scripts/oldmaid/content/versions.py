"""The presets beside the site's own rules: what differs, and an ending that shows it."""

from dataclasses import dataclass

from oldmaid.content.endings import Ending, make_ending
from oldmaid.content.entries import applies, check_words, make_each
from oldmaid.content.facts import USUAL_PLAYERS, plain_voice, with_odds
from oldmaid.content.fairness import NEARLY_EVEN, TableOdds, spread, table_odds
from oldmaid.content.tutorial import Tutorial
from oldmaid.content.voice import Voice
from oldmaid.engine.faults import Faults
from oldmaid.inputs.rulesfile import preset, preset_names

# Each has its words in versions.yml, and two versions differ in it when those words do.
ASPECTS = ("result", "pack", "pairs", "draw", "after-out", "odd-card")


@dataclass(frozen=True)
class Version:
    preset: str
    voice: Voice
    differences: tuple[str, ...]
    table: TableOdds
    evenness: str


def make_version(tutorial: Tutorial, name: str) -> Version:
    rules, ours = preset(name), tutorial.voice
    voice = with_odds(plain_voice(rules, tutorial.library.words))
    table = table_odds(voice, USUAL_PLAYERS)
    low, high = (voice.percent(extreme(table.odds.keeps)) for extreme in (min, max))
    situation = "even" if spread(table.odds) < NEARLY_EVEN else ""
    return Version(
        preset=name,
        voice=voice,
        differences=tuple(
            key for key in ASPECTS if voice.say(f"versions.{key}") != ours.say(f"versions.{key}")
        ),
        table=table,
        evenness=voice.say("versions.evenness", situation, low=low, high=high),
    )


def showing_difference(tutorial: Tutorial, version: Version) -> Ending | None:
    """The first lesson in differences.yml that is about something that differs."""
    voice, faults = version.voice, Faults()
    for entry in tutorial.library.entries["differences"].values():
        if applies(voice, entry.fields) and entry["differs"].choice(ASPECTS) in version.differences:
            made = make_each(voice, {entry.id: entry}, lambda e: make_ending(voice, e), faults)
            faults.raise_any()
            if made:
                return made[entry.id]
    return None


def check_differences(tutorial: Tutorial, faults: Faults) -> None:
    """An author's own, which are otherwise made only as the presets' pages are written."""
    own = [
        entry for entry in tutorial.library.entries["differences"].values() if not entry.built_in
    ]
    for entry in own:
        check_words(entry, faults)
    for name in preset_names() if own else ():
        with faults.gathering():
            showing_difference(tutorial, make_version(tutorial, name))
