"""Tutorials, words and parts, made in this process with no site round them."""

from functools import cache

from oldmaid.content.facts import STAND_IN_ODDS, facts_of
from oldmaid.content.library import load_library
from oldmaid.content.tutorial import make_tutorial
from oldmaid.engine.faults import Faults
from oldmaid.language.loading import check_words, load_language
from oldmaid.language.words import Words
from oldmaid.web.links import Links
from oldmaid.web.parts.context import PageContext

LIBRARY = load_library(None, Faults())


@cache
def language_of(code="en"):
    return load_language(LIBRARY, Faults(), code)[0]


def words_of(rules, language=None):
    """Without the odds, which are slow."""
    return Words(language or language_of(), {**facts_of(rules), **STAND_IN_ODDS})


def context_of(rules, content=None):
    """`content` is a folder of an author's files."""
    faults = Faults()
    library = load_library(content, faults)
    tutorial = make_tutorial(rules, library, faults)
    words = words_of(rules, load_language(library, faults)[0])
    check_words(tutorial, words, faults)
    faults.raise_any()
    return PageContext(tutorial, words, Links("", {}))
