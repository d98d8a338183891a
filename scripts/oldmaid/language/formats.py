"""Lists, numbers and dates as a language writes them. Babel knows how."""

from datetime import date

from babel import Locale, dates, numbers

from oldmaid.content.message import Figure

_LIST_STYLES = {"and": "standard", "or": "or"}


def list_patterns(locale: Locale, joiner: str) -> dict[str, str]:
    """How to join two items, and the start, middle and end of a longer list."""
    patterns = locale.list_patterns[_LIST_STYLES.get(joiner, "standard")]
    usual = locale.list_patterns["standard"]
    found = {part: patterns.get(part, usual[part]) for part in ("2", "start", "middle", "end")}
    return dict.fromkeys(found, found["middle"]) if joiner == "then" else found


def joined(patterns: dict[str, str], items: list[str]) -> str:
    if len(items) < 3:
        return patterns["2"].format(*items) if len(items) == 2 else "".join(items)
    first, *middle, last = items
    text = patterns["start"].format(first, middle[0])
    for item in middle[1:]:
        text = patterns["middle"].format(text, item)
    return patterns["end"].format(text, last)


def decimal(locale: Locale, number: float, decimals: int) -> str:
    return numbers.format_decimal(_rounded(number, decimals), _digits(decimals), locale)


def percent(locale: Locale, figure: Figure) -> str:
    pattern = locale.percent_formats[None].pattern.replace("#,##0", _digits(figure.decimals))
    return numbers.format_percent(_rounded(figure.number, figure.decimals + 2), pattern, locale)


def _digits(decimals: int) -> str:
    return f"#,##0.{'0' * decimals}".rstrip(".")


def _rounded(number: float, decimals: int) -> str:
    return f"{number:.{decimals}f}"


def long_date(locale: Locale, day: date) -> str:
    return dates.format_date(day, "long", locale)


def month_name(locale: Locale, day: date) -> str:
    return dates.format_date(day, "MMMM", locale)


def capitalised(locale: Locale, text: str) -> str:
    first = text[:1]
    dotted = first == "i" and locale.language in ("tr", "az")
    return ("İ" if dotted else first.upper()) + text[1:]
