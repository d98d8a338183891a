"""Material's search knows no synonyms, so a question is given the other words that people type."""

import re

from oldmaid.language.words import Words

_UNSPACED = re.compile("[\u3040-\u9fff]")


def other_words(words: Words, text: str) -> list[str]:
    """Those that mean the same as one in the text, and are not in it themselves."""

    def is_used(word: str) -> bool:
        pattern = re.escape(word) if _UNSPACED.search(text) else rf"\b{re.escape(word)}\b"
        return bool(re.search(pattern, text, re.IGNORECASE))

    lists = re.split("[;；؛]", words.say("site-search-alike"))
    groups = (re.findall(r"\w[^,，、،]*", each.strip()) for each in lists)
    wanted = (word.strip() for group in groups if any(map(is_used, group)) for word in group)
    return [word for word in wanted if not is_used(word)]
