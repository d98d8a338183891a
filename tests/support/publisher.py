"""A school's site in two languages, with its own colours. Few pages, to be quick."""

import pytest

from support.running import oldmaid

URL = "https://example.org/games/"
FILES = {
    "mkdocs.yml": f"""
site_name: Card <club>
site_author: Hill & Dale School
site_description: Games for wet breaks
site_url: {URL}
theme:
  name: material
  logo: logo.svg
  palette: {{primary: indigo}}
plugins:
  - search
  - oldmaid: {{tutorial: true, rules: rules.yml, languages: [en, fr]}}
nav: [Start: index.md, Sheet: quick-reference.md, Paper: print.md, Play: practice.md, privacy.md]
exclude_docs: "/house-rules/\\n/odds.md\\n/quiz.md\\n/endings.md\\n/make.md"
""",
    "rules.yml": "name: Grumpy Cat\nhouse_rules: [No peeking.]",
    "docs/logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"></svg>',
    "languages/fr/mkdocs.yml": """
site_description: Jeux pour la récré
site_author: École du Val
nav: [Début: index.md, Fiche: quick-reference.md]
""",
    "languages/fr/rules.yml": "name: Chat grognon\nhouse_rules: [On ne regarde pas.]",
}


def _publish(folder):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    oldmaid("build", "--out", "games", cwd=folder)


@pytest.fixture(scope="session")
def published(once):
    return once("publisher", _publish) / "games"
