"""Finds every faulty placeholder in a page, with its line, without rendering anything."""

import inspect
import re
from collections.abc import Collection

import jinja2
from jinja2 import meta, nodes

from oldmaid.content.tutorial import Tutorial
from oldmaid.engine.faults import Faults, Place, placed, refuse, unknown
from oldmaid.engine.notation import read_hand
from oldmaid.inputs.rulesfile import preset_names
from oldmaid.inputs.text import place_of
from oldmaid.render.parts import ENTRY_KINDS, Parts
from oldmaid.site import placeholders
from oldmaid.site.sources import Source

PARTS = tuple(name for name in vars(Parts) if not name.startswith("_"))


def check_page(source: Source, tutorial: Tutorial, faults: Faults) -> None:
    text, file = source.text(), place_of(source.path).file
    front_matter, _ = placeholders.split_front_matter(text)
    templates = [(text, 0)] if front_matter.get("oldmaid") else _placed_parts(text)
    known = ("oldmaid", *placeholders.variables(tutorial.voice))
    for template, lines_before in templates:
        try:
            tree = placeholders.environment().parse(template)
            undeclared = meta.find_undeclared_variables(tree)
        except jinja2.TemplateSyntaxError as error:
            place = Place(file, lines_before + error.lineno)
            faults.add(refuse("bad-template", place, cause=error.message))
            continue
        called = [call.node for call in tree.find_all(nodes.Call)]
        for node in tree.find_all(nodes.Node):
            with faults.gathering(), placed(Place(file, lines_before + (node.lineno or 1))):
                _check_names(node, undeclared - {"super"}, known, called)
                _check_call(node, tutorial)


def _placed_parts(text: str) -> list[tuple[str, int]]:
    parts = []

    def note(found: re.Match[str]) -> str:
        parts.append((found[0], text.count("\n", 0, found.start())))
        return ""

    placeholders.each_part(text, note)
    return parts


def _part_named(node: nodes.Node) -> str | None:
    is_part = isinstance(node, nodes.Getattr) and node.node == nodes.Name("oldmaid", "load")
    return getattr(node, "attr", None) if is_part else None


def _check_names(
    node: nodes.Node, undeclared: set[str], known: Collection[str], called: list[nodes.Expr]
) -> None:
    if isinstance(node, nodes.Name) and node.name in undeclared and node.name not in known:
        raise unknown("unknown-placeholder", None, node.name, known)
    if part := _part_named(node):
        if part not in PARTS:
            raise unknown("unknown-placeholder", None, part, PARTS)
        if not any(node is target for target in called):
            raise refuse("part-not-called", text=part)
    if isinstance(node, nodes.Extends | nodes.Include) and isinstance(node.template, nodes.Const):
        try:
            placeholders.environment().get_template(node.template.value)
        except jinja2.TemplateNotFound:
            raise refuse("unknown-template", text=node.template.value) from None


def _check_call(node: nodes.Node, tutorial: Tutorial) -> None:
    if not isinstance(node, nodes.Call) or (part := _part_named(node.node)) not in PARTS:
        return
    try:
        inspect.signature(getattr(Parts, str(part))).bind(None, *node.args, *node.kwargs)
    except TypeError as error:
        raise refuse("bad-template", cause=error) from None
    for text in (str(arg.value) for arg in node.args if isinstance(arg, nodes.Const)):
        ids = tutorial.library.entries[ENTRY_KINDS[part]] if part in ENTRY_KINDS else preset_names()
        if part == "cards":
            read_hand(tutorial.voice.rules, text)
        elif text not in ids:
            raise unknown("unknown-id", None, text, ids)
