"""The words, patterns and limits that the reading of a list goes by."""

from collections.abc import Iterator
from functools import cache

from oldmaid.cache import remembered
from oldmaid.engine.rules import FEWEST_PAIRS
from oldmaid.inputs.lists.model import Lexicon, Separator
from oldmaid.inputs.yamlfile import Node, built_in


def _texts(node: Node) -> tuple[str, ...]:
    return tuple(item.text() for item in node.items())


def words_of(kind: str) -> frozenset[str]:
    return frozenset(_texts(built_in("lists.yml").mapping()[kind]))


def _language_names(codes: list[str]) -> list[str]:
    from babel import Locale  # Each language's names are slow to load.

    names = (Locale.parse(code).languages for code in codes)
    return [each[code].lower() for each in names for code in codes if code in each]


def _separators(ranks: Node) -> Iterator[Separator]:
    rows = [(rank, it.mapping()) for rank, some in enumerate(ranks.items()) for it in some.items()]
    mixed = tuple(pattern for _, row in rows if "mixes" in row for pattern in _texts(row["at"]))
    cut_at: dict[str, tuple[str, ...]] = {}
    for rank, row in rows:
        mark, cuts = str(row["mark"].value), row["cuts"].text()
        at = _texts(row["at"]) if "at" in row else cut_at.get(mark, (mark.replace("|", r"\|"),))
        cut_at.setdefault(mark, at)
        also, sign = mixed * (cuts in ("words", "sums")), row["if"].text() if "if" in row else ""
        yield Separator(mark, cuts, at, also, sign, rank, "punctuates" in row)


@cache
def lexicon() -> Lexicon:
    data, codes = built_in("lists.yml").mapping(), sorted(words_of("languages"))
    limits = data["limits"].mapping()
    return Lexicon(
        headings=words_of("headings"),
        paired_headings=words_of("paired-headings"),
        numbering=words_of("numbering"),
        asides=words_of("asides"),
        totals=words_of("totals"),
        languages=frozenset(remembered(("languages", codes), lambda: _language_names(codes))),
        separators=tuple(_separators(data["separators"])),
        patterns={name: node.text() for name, node in data["patterns"].mapping().items()},
        shifts={way: _texts(node) for way, node in data["shifts"].mapping().items()},
        fewest_pairs=FEWEST_PAIRS,
        most_pairs=int(limits["pairs"].text()),
        most_cells=int(limits["cells"].text()),
        most_characters=int(limits["characters"].text()),
    )
