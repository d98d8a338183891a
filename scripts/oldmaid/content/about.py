"""Where the rules come from, what this version chooses, and when it was last reviewed."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from oldmaid.content.conditions import CONDITIONS
from oldmaid.content.facts import FACTS
from oldmaid.content.library import Entry
from oldmaid.content.voice import Voice
from oldmaid.engine.faults import Faults, refuse
from oldmaid.inputs.wording import check_wording
from oldmaid.inputs.yamlfile import Node


@dataclass(frozen=True)
class Source:
    title: str
    link: str
    supports: str


@dataclass(frozen=True)
class About:
    reviewed: date
    reviewed_text: str
    sources: tuple[Source, ...]
    choices: tuple[str, ...]


def make_about(voice: Voice, fields: Mapping[str, Node], faults: Faults) -> About:
    def tell(node: Node) -> str:
        check_wording(node, CONDITIONS, FACTS)
        return voice.tell(node, {})

    reviewed, sources, choices = date.min, [], []
    with faults.gathering():
        reviewed = _date(fields["reviewed"])
    for node in fields["sources"].items():
        with faults.gathering():
            source = Entry(
                "", node.fields(("title", "link", "supports"), faults), node.place, False
            )
            link = source["link"]
            if not link.text().startswith(("https://", "http://")):
                raise refuse("bad-link", link.place, text=link.text())
            sources.append(Source(tell(source["title"]), link.text(), tell(source["supports"])))
    for node in fields["choices"].items():
        with faults.gathering():
            choices.append(tell(node))
    month = voice.say("site.months").split()[reviewed.month - 1]
    text = voice.say("site.date", day=reviewed.day, month=month, year=reviewed.year)
    return About(reviewed, text, tuple(sources), tuple(filter(None, choices)))


def _date(node: Node) -> date:
    try:
        return date.fromisoformat(node.text())
    except ValueError:
        raise refuse("bad-date", node.place, text=node.text()) from None
