"""Turns an author's YAML wording into a Fluent pattern, so that one evaluator serves both."""

from collections.abc import Sequence
from typing import Any

from fluent.syntax import ast

from oldmaid.inputs.wording import SLOT, read_terms
from oldmaid.inputs.yamlfile import Node
from oldmaid.language.quoting import PLAIN, quoted
from oldmaid.language.wordkeys import WordKey

_LONGEST_PIECE = 2_000  # Fluent refuses a longer one, and an answer may be longer.

Test = tuple[str, str, bool]
"""A variable, a value, and whether the variable is to have it."""


def text_pattern(text: str) -> ast.Pattern:
    return ast.Pattern([ast.TextElement(text)])


def as_pattern(node: Node, key: WordKey, otherwise: ast.Pattern) -> ast.Pattern:
    """`otherwise` stands where none of the author's conditions holds."""
    if isinstance(node.value, str):
        return _with_slots(node.value.strip(), key)
    if isinstance(node.value, tuple):
        return _joined(*(as_pattern(item, key, text_pattern("")) for item in node.value))
    pattern = otherwise
    for condition, child in reversed(list(node.value.items())):
        tests = [(*_tested(name, key), true) for name, true in read_terms(condition)]
        pattern = when(tests, as_pattern(child, key, otherwise), pattern)
    return pattern


def when(tests: Sequence[Test], then: ast.Pattern, otherwise: ast.Pattern) -> ast.Pattern:
    if not tests:
        return then
    yes, no = text_pattern("yes"), text_pattern("no")
    answers = [
        _select(_variable(name), value, yes if true else no, no if true else yes)
        for name, value, true in tests
    ]
    return _joined(_select(_call("ALL", *answers), "yes", then, otherwise).expression)


def _joined(*parts: Any) -> ast.Pattern:
    """Fluent limits the length of whatever else is placed."""
    return ast.Pattern([ast.Placeable(_call("JOIN", *parts))])


def _tested(condition: str, key: WordKey) -> tuple[str, str]:
    return key.conditions.get(condition, (condition.replace("-", "_"), "yes"))


def _with_slots(text: str, key: WordKey) -> ast.Pattern:
    elements: list[ast.TextElement | ast.Placeable] = []
    start = 0
    for slot in SLOT.finditer(text):
        name = slot[1] or slot[2]
        variable, case = key.slots.get(name.lower()) or quoted(name.lower())
        value: ast.VariableReference | ast.FunctionReference = _variable(variable)
        if case != PLAIN:
            value = _call("CASE", value, ast.StringLiteral(case))
        if name[0].isupper():
            value = _call("CAP", value)
        elements += [*_pieces(text[start : slot.start()]), ast.Placeable(value)]
        start = slot.end()
    return ast.Pattern([*elements, *_pieces(text[start:])])


def _pieces(text: str) -> list[ast.TextElement]:
    starts = range(0, len(text) or 1, _LONGEST_PIECE)
    return [ast.TextElement(text[at : at + _LONGEST_PIECE]) for at in starts]


def _variable(name: str) -> ast.VariableReference:
    return ast.VariableReference(ast.Identifier(name))


def _call(function: str, *arguments: ast.InlineExpression | ast.Placeable) -> ast.FunctionReference:
    return ast.FunctionReference(ast.Identifier(function), ast.CallArguments(list(arguments)))


def _select(
    selector: ast.InlineExpression, value: str, then: ast.Pattern, otherwise: ast.Pattern
) -> ast.Placeable:
    key = ast.NumberLiteral(value) if value.isdigit() else ast.Identifier(value)
    variants = [ast.Variant(key, then), ast.Variant(ast.Identifier("else"), otherwise, True)]
    return ast.Placeable(ast.SelectExpression(selector, variants))
