"""The parts that explain the rules."""

from functools import partial

from oldmaid.analysis.finder import example_groups
from oldmaid.content.mending import example_mending
from oldmaid.engine.notation import read_hand
from oldmaid.inputs.wording import as_literal
from oldmaid.language.keywords import other_words
from oldmaid.web import prose
from oldmaid.web.parts.context import PageContext, Part


def facts(page: PageContext) -> Part:
    """With a pair, and a card that may be left over."""
    odd, (pair, *_) = example_groups(page.tutorial.rules)
    return page.part("facts", shown=(*pair[:2], *odd[:1]))


def cards(page: PageContext, names: str) -> Part:
    return page.part("row", cards=read_hand(page.tutorial.rules, names))


def example(page: PageContext, *ids: str) -> Part:
    examples = [page.tutorial.examples[id] for id in ids if id in page.tutorial.examples]
    return page.part("examples", examples=examples)


def cards_each(page: PageContext) -> Part:
    return page.part("cards-each")


def who_draws(page: PageContext) -> Part:
    return page.part("who-draws")


def house_rules(page: PageContext) -> Part:
    return page.part("house-rules")


def faq(page: PageContext) -> Part:
    words = page.words
    faqs = [
        (faq, prose.to_html(words.escaping(faq.answer, as_literal), page.links))
        for faq in sorted(page.tutorial.faqs.values(), key=lambda faq: faq.is_trouble)
    ]
    questions = [
        {
            "@type": "Question",
            "name": words.say(faq.question),
            "acceptedAnswer": {"@type": "Answer", "text": prose.to_text(answer)},
        }
        for faq, answer in faqs
    ]
    data = {"@context": "https://schema.org", "@type": "FAQPage", "mainEntity": questions}
    known, as_typed = page.tutorial.examples, words.language.as_typed
    return page.part(
        "faq",
        faqs=faqs,
        data=data,
        known=known,
        mending=example_mending(page.tutorial.rules),
        as_typed=as_typed,
        other_words=partial(other_words, words),
    )


def sources(page: PageContext) -> Part:
    return page.part("sources", about=page.tutorial.about)
