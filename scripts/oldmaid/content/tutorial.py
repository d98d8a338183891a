"""Everything that the site teaches under one set of rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from oldmaid.analysis.shapes import Shape, shape_of
from oldmaid.content.about import About, make_about
from oldmaid.content.endings import Ending, make_ending
from oldmaid.content.entries import make_each
from oldmaid.content.examples import Example, make_example
from oldmaid.content.faq import Faq, make_faq
from oldmaid.content.library import Entry, Library
from oldmaid.content.questions import Question, make_question
from oldmaid.content.voice import Voice
from oldmaid.engine.faults import Faults


@dataclass(frozen=True)
class Tutorial:
    library: Library
    voice: Voice
    endings: Mapping[str, Ending]
    examples: Mapping[str, Example]
    questions: Mapping[str, Question]
    faqs: Mapping[str, Faq]
    about: About


def make_tutorial(voice: Voice, library: Library, faults: Faults) -> Tutorial:
    """The tutorial is fit to use only if nothing was added to `faults`."""
    entries = library.entries
    return Tutorial(
        library=library,
        voice=voice,
        endings=_course(voice, entries["lessons"], faults),
        examples=make_examples(voice, library, faults, entries["examples"]),
        questions=make_each(voice, entries["quiz"], lambda e: make_question(voice, e), faults),
        faqs=make_each(
            voice, entries["faq"], lambda e: make_faq(voice, e, entries["examples"]), faults
        ),
        about=make_about(voice, library.about, faults),
    )


def make_examples(
    voice: Voice, library: Library, faults: Faults, ids: Iterable[str]
) -> dict[str, Example]:
    entries = {id: library.entries["examples"][id] for id in ids}
    return make_each(voice, entries, lambda entry: make_example(voice, entry), faults)


def _course(voice: Voice, lessons: Mapping[str, Entry], faults: Faults) -> dict[str, Ending]:
    used: set[Shape] = set()

    def make(entry: Entry) -> Ending:
        ending = make_ending(voice, entry, used)
        used.add(shape_of(ending.game))
        return ending

    return make_each(voice, lessons, make, faults)
