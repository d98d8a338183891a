"""Everything that the site teaches under one set of rules, in no language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from oldmaid.analysis.shapes import Shape, spot_of
from oldmaid.content.about import About, make_about
from oldmaid.content.endings import Ending, make_ending
from oldmaid.content.entries import make_each
from oldmaid.content.entry import Entry
from oldmaid.content.examples import Example, HandExample, make_example
from oldmaid.content.faq import Faq, make_faq
from oldmaid.content.library import Library
from oldmaid.content.questions import Question, make_question, with_options_mixed
from oldmaid.engine.chance import seeded
from oldmaid.engine.faults import Faults
from oldmaid.engine.rules import Rules

SHEET_EXAMPLES = ("a-pair", "colours", "king-and-queen", "not-a-pair")


@dataclass(frozen=True)
class Tutorial:
    rules: Rules
    library: Library
    endings: Mapping[str, Ending]
    examples: Mapping[str, Example]
    questions: Mapping[str, Question]
    faqs: Mapping[str, Faq]
    about: About

    @property
    def made(self) -> dict[str, Mapping[str, object]]:
        """By the kind of entry that each was made from."""
        return {
            "lessons": self.endings,
            "examples": self.examples,
            "quiz": self.questions,
            "faq": self.faqs,
        }


def make_tutorial(rules: Rules, library: Library, faults: Faults) -> Tutorial:
    """The tutorial is fit to use only if nothing was added to `faults`."""
    entries = library.entries
    return Tutorial(
        library=library,
        rules=rules,
        endings=_course(rules, entries["lessons"], faults),
        examples=make_examples(rules, library, faults, entries["examples"]),
        questions=_quiz(rules, library, faults),
        faqs=make_each(
            rules, entries["faq"], lambda e: make_faq(rules, e, entries["examples"]), faults
        ),
        about=make_about(library.about, faults),
    )


def make_examples(
    rules: Rules, library: Library, faults: Faults, ids: Iterable[str]
) -> dict[str, Example]:
    entries = {id: library.entries["examples"][id] for id in ids}
    return make_each(rules, entries, lambda entry: make_example(rules, entry), faults)


def sheet_examples(rules: Rules, library: Library) -> list[HandExample]:
    """A pair, and the likeliest thing to be mistaken for one."""
    # An author's own examples are for the site's rules, and may not fit a preset's pack.
    made = make_examples(rules, library, Faults(), SHEET_EXAMPLES).values()
    hands = [hand for hand in made if isinstance(hand, HandExample)]
    return [hand for hand in hands if not hand.kept][:1] + [hand for hand in hands if hand.kept][:1]


def _quiz(rules: Rules, library: Library, faults: Faults) -> dict[str, Question]:
    def make(entry: Entry) -> Question:
        return make_question(rules, entry, library.player_names)

    made = make_each(rules, library.entries["quiz"], make, faults)
    return dict(zip(made, with_options_mixed(made.values(), seeded(0)), strict=True))


def _course(rules: Rules, lessons: Mapping[str, Entry], faults: Faults) -> dict[str, Ending]:
    used: set[Shape] = set()

    def make(entry: Entry) -> Ending:
        ending = make_ending(rules, entry, used)
        used.add(spot_of(ending.game))
        return ending

    return make_each(rules, lessons, make, faults)
