"""Rule checks, alone or as a quiz."""

from dataclasses import replace

from oldmaid.web.parts.context import PageContext, Part


def check(page: PageContext, *ids: str) -> Part:
    """The first of these questions that applies."""
    question = next(page.tutorial.questions[id] for id in ids if id in page.tutorial.questions)
    # Among the rules, a table would only repeat the words of one of our own questions.
    is_told = question.kind == "choice" and question.drawn
    if is_told and page.tutorial.library.entries["quiz"][question.id].built_in:
        question = replace(question, seating=None)
    return page.part("check", question=question)


def quiz(page: PageContext) -> Part:
    questions = list(page.tutorial.questions.values())
    return page.part("quiz", page.table_files(), questions=questions)
