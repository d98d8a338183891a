"""Questions that people ask, with answers in Markdown."""

from collections.abc import Collection
from dataclasses import dataclass

from oldmaid.content.library import Entry
from oldmaid.content.voice import Voice
from oldmaid.engine.faults import nearest, refuse
from oldmaid.inputs.text import plain
from oldmaid.inputs.wording import as_literal

FIGURES = ("cards-each", "who-draws")


@dataclass(frozen=True)
class Faq:
    id: str
    question: str
    answer: str
    example: str | None
    figure: str | None


def make_faq(voice: Voice, entry: Entry, examples: Collection[str]) -> Faq:
    fields = entry.fields
    example = plain(fields["example"].text()) if "example" in fields else None
    if example and example not in examples:
        close = nearest(example, examples)
        raise refuse("unknown-id", fields["example"].place, text=example, nearest=close)
    return Faq(
        id=entry.id,
        question=voice.tell(entry["question"], {}),
        answer=voice.tell(entry["answer"], {}, escape=as_literal),
        example=example,
        figure=fields["figure"].choice(FIGURES) if "figure" in fields else None,
    )
