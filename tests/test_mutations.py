"""Breaks the engine and its port on purpose, to show that the tests notice."""

import pytest

from support.running import copy_of_checkout, python

ENGINE = {
    "draws from the wrong side": ("turns", '1 if order == "draw-from-next" else -1', "1"),
    "does not skip an empty seat": ("turns", "while not sizes[seat]:", "while False:"),
    "never passes after going out": (
        "turns",
        'order == "pass-after-out" and not sizes[drawer]',
        "False",
    ),
    "ends when the first player is out": (
        "turns",
        "sum(size > 0 for size in sizes) < 2",
        "not all(sizes)",
    ),
    "lets the dealer start": ("turns", "neighbour(sizes, -1, 1)", "neighbour(sizes, 0, -1)"),
    "discards all of three of a kind": (
        "game",
        "return tuple(pairs), tuple(single.values())",
        "paired = {rules.keys[card] for card, _ in pairs}\n"
        "    return tuple(pairs), tuple(c for k, c in single.items() if k not in paired)",
    ),
    "gives a second draw for a pair": (
        "game",
        "    return Game(rules, tuple(hands), following,",
        "    following = drawer if pairs and kept and following is not None else following\n"
        "    return Game(rules, tuple(hands), following,",
    ),
    "does not mix the hand": (
        "game",
        "hands[drawer] = shuffled(kept, chance)",
        "hands[drawer] = kept",
    ),
    "ignores colour": ("rules", 'self.pair_by == "rank-and-colour"', "False"),
    "deals the secret card": ("rules", "len(self.keys) - self.secret", "len(self.keys)"),
    "shuffles unfairly": ("chance", "chance(last + 1)", "chance(last)"),
    "shows a hidden draw": ("view", "event if known else replace(event, card=None)", "event"),
}
PORT = {
    "draws from the wrong side": (
        "turns",
        '"draw-from-next" ? 1 : -1',
        '"draw-from-next" ? -1 : 1',
    ),
    "never passes after going out": ("turns", '"pass-after-out" && !sizes[drawer]', '""'),
    "does not mix the hand": (
        "game",
        "hands[drawer] = shuffled(kept, chance)",
        "hands[drawer] = kept",
    ),
    "deals the secret card": ("game", "rules.secret && pack.pop()", "rules.secret && pack.at(-1)"),
    "shows another hand": ("view", "over || owner === seat", "over || owner >= seat"),
}
CASES = {
    **{
        f"engine {name}": (f"scripts/oldmaid/engine/{file}.py", old, new, "tests/engine")
        for name, (file, old, new) in ENGINE.items()
    },
    **{
        f"port {name}": (
            f"widgets/engine/{file}.js",
            old,
            new,
            "tests/widgets/test_port.py::test_deals_match_event_for_event[0]",
        )
        for name, (file, old, new) in PORT.items()
    },
}


def run_tests(here, *tests, status):
    options = ["-xq", "--tb=no", "--hypothesis-profile=first-failure", f"--basetemp={here / 'tmp'}"]
    return python("-m", "pytest", *options, *tests, status=status).stdout


def test_an_unbroken_copy_passes(here):
    copy_of_checkout(here)
    assert "passed" in run_tests(here, *sorted({case[-1] for case in CASES.values()}), status=0)


@pytest.mark.parametrize("name", CASES)
def test_a_deliberate_fault_is_caught(here, name):
    path, old, new, tests = CASES[name]
    copy_of_checkout(here)
    code = (here / path).read_text(encoding="utf-8")
    assert code.count(old) == 1
    (here / path).write_text(code.replace(old, new), encoding="utf-8")
    assert "1 failed" in run_tests(here, tests, status=1)
