"""What the parts of one page are drawn with, and what they have asked that page to load."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from oldmaid.content.tutorial import Tutorial
from oldmaid.engine.rules import Rules
from oldmaid.inputs.rulesfile import preset
from oldmaid.language.loading import words_under
from oldmaid.language.words import Words
from oldmaid.render.files import SiteFiles
from oldmaid.render.links import Links
from oldmaid.render.templating import render

SITE_RULES = "site"


@dataclass(frozen=True)
class Canvas:
    tutorial: Tutorial
    words: Words
    links: Links
    files: SiteFiles

    def under(self, rules_name: str) -> tuple[Rules, Words]:
        """The site's own rules or a preset's, with words that quote their facts."""
        if rules_name == SITE_RULES:
            return self.tutorial.rules, self.words
        rules = preset(rules_name)
        return rules, words_under(self.words.language, rules)

    def render(
        self,
        template: str,
        rules_name: str = SITE_RULES,
        **context: Any,
    ) -> Markup:
        return render(
            f"{template}.html",
            *self.under(rules_name),
            lambda art: self.links.asset(self.files.picture(art)),
            links=self.links,
            rules_name=rules_name,
            **context,
        )

    def ship_rules(self, rules_name: str = SITE_RULES) -> None:
        """Writes the data that a widget gets with `loadVoice`."""
        self.files.rules_data(rules_name, *self.under(rules_name))
