"""The parts that explain the rules."""

from functools import partial

from markupsafe import Markup

from oldmaid.engine.notation import read_hand
from oldmaid.inputs.wording import as_literal
from oldmaid.language.keywords import other_words
from oldmaid.render import prose
from oldmaid.render.parts.canvas import Canvas


def facts(canvas: Canvas) -> Markup:
    return canvas.render("facts")


def cards(canvas: Canvas, names: str) -> Markup:
    return canvas.render("row", cards=read_hand(canvas.tutorial.rules, names))


def example(canvas: Canvas, *ids: str) -> Markup:
    examples = [canvas.tutorial.examples[id] for id in ids if id in canvas.tutorial.examples]
    return canvas.render("examples", examples=examples) if examples else Markup()


def cards_each(canvas: Canvas) -> Markup:
    return canvas.render("cards-each")


def who_draws(canvas: Canvas) -> Markup:
    return canvas.render("who-draws")


def house_rules(canvas: Canvas) -> Markup:
    return canvas.render("house-rules") if canvas.tutorial.rules.house_rules else Markup()


def faq(canvas: Canvas) -> Markup:
    words = canvas.words
    faqs = [
        (faq, prose.to_html(words.escaping(faq.answer, as_literal), canvas.links))
        for faq in canvas.tutorial.faqs.values()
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
    known, as_typed = canvas.tutorial.examples, words.language.as_typed
    return canvas.render(
        "faq",
        faqs=faqs,
        data=data,
        known=known,
        as_typed=as_typed,
        other_words=partial(other_words, words),
    )


def sources(canvas: Canvas) -> Markup:
    return canvas.render("sources", about=canvas.tutorial.about)
