"""Rule checks, alone or as a quiz."""

from oldmaid.web.parts.context import PageContext, Part


def check(page: PageContext, *ids: str) -> Part:
    """The first of these questions that applies."""
    questions = [page.tutorial.questions[id] for id in ids if id in page.tutorial.questions]
    return page.part("check", question=questions[0])


def quiz(page: PageContext) -> Part:
    questions = list(page.tutorial.questions.values())
    return page.part("quiz", page.table_files(), questions=questions)
