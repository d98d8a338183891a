"""A parsed Fluent pattern as plain data for widgets/ports/messages.js, and what it depends on."""

from dataclasses import dataclass, field
from typing import Any

from fluent.syntax import ast


@dataclass
class Uses:
    variables: set[str] = field(default_factory=set)
    messages: set[str] = field(default_factory=set)
    calls: set[tuple[str, int]] = field(default_factory=set)
    """Each function's name, and how many arguments it is given."""
    texts: list[str] = field(default_factory=list)


def uses(pattern: ast.Pattern) -> Uses:
    found = Uses()
    _data(pattern, found)
    return found


def as_data(pattern: ast.Pattern) -> Any:
    return _data(pattern, Uses())


def _data(node: ast.BaseNode, found: Uses) -> Any:
    match node:
        case ast.Pattern():
            parts = [_data(element, found) for element in node.elements]
            return parts[0] if len(parts) == 1 and isinstance(parts[0], str) else parts
        case ast.Placeable():
            return _data(node.expression, found)
        case ast.SelectExpression():
            variants = [[_data(v.key, found), _data(v.value, found)] for v in node.variants]
            default = next(at for at, variant in enumerate(node.variants) if variant.default)
            return {"by": _data(node.selector, found), "of": variants, "or": default}
        case ast.VariableReference():
            found.variables.add(node.id.name)
            return {"$": node.id.name}
        case ast.FunctionReference():
            given = node.arguments
            found.calls.add((node.id.name, len(given.positional) + len(given.named)))
            return {"fn": node.id.name, "on": [_data(a, found) for a in node.arguments.positional]}
        case ast.MessageReference() | ast.TermReference():
            return _reference(node, found)
        case ast.TextElement():
            found.texts.append(node.value)
    return _literal(node)


def _reference(node: ast.MessageReference | ast.TermReference, found: Uses) -> dict[str, Any]:
    id = f"{node.id.name}.{node.attribute.name}" if node.attribute else node.id.name
    if isinstance(node, ast.MessageReference):
        found.messages.add(id)
        return {"ref": id}
    found.messages.add(f"-{id}")
    named = node.arguments.named if node.arguments else []
    return {"ref": f"-{id}", "with": {each.name.name: _literal(each.value) for each in named}}


def _literal(node: ast.BaseNode) -> str | float:
    match node:
        case ast.TextElement():
            return node.value
        case ast.Identifier():
            return node.name
        case ast.StringLiteral():
            return node.parse()["value"]
        case ast.NumberLiteral():
            return float(node.value) if "." in node.value else int(node.value)
    raise TypeError(node)
