"""lists.json is for any port of the reader too. A case gives `text` and perhaps `options`, then
what must come out: `groups`, `title`, `faults`, the `other` reading and, where listed, `notes`.
A fault or note is its name, with @ and its line if it has one."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oldmaid.inputs.lexicon import lexicon
from oldmaid.inputs.lists.columns import read_columns
from oldmaid.inputs.lists.groups import cells_of, join_shared
from oldmaid.inputs.lists.model import Match, Options
from oldmaid.inputs.lists.reading import read_text
from oldmaid.messages import describe

CASES = json.loads(Path(__file__).with_name("lists.json").read_text(encoding="utf-8"))


def options_of(data):
    return Options(**data | {"columns": tuple(data.get("columns", ()))})


def named(faults):
    return [fault.name + (f"@{fault.place.line}" if fault.place.line else "") for fault in faults]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    reading = read_text(case["text"], options_of(case.get("options", {})), lexicon())
    groups, joins = join_shared(reading.matches)
    assert [list(cells_of(group)) for group in groups] == case["groups"]
    assert named(reading.faults) == case.get("faults", [])
    assert reading.title == case.get("title", "")
    assert reading.other == (options_of(case["other"]) if "other" in case else None)
    if "notes" in case:
        assert named(reading.notes + joins) == case["notes"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2,3", "2|3"),
        (" 2 3", "2|3"),
        ("2-4", "2|3|4"),
        ("ALL", "all"),
        ("Side A, No.", "side a|no"),
    ],
)
def test_columns_as_people_type_them(typed, meant):
    assert read_columns(typed) == tuple(meant.split("|"))


PIECES = ["sun", "sea", "No.", "total", "notes", "1", "2", "3", "1. ", "• ", " - ", "=", ":", " "]
PIECES += [",", ";", "\t", "\n", "\n", '"', "“", "”", "<br>", "sep=", "#html:true\n", "\u200b"]
PIECES += ["|", "|--|\n", "、", "::", "<sup>", "</sup>", "#columns:", "١. ", "/"]


@given(
    st.lists(st.sampled_from(PIECES), max_size=40).map("".join),
    st.sampled_from([None, True, False]),
    st.sampled_from([(), (), ("1",), ("2", "1"), ("all",), ("sun",), ("1", "2", "3")]),
    st.sampled_from(["", "", "", "none", "tab", "space", ",", " - ", "[", "sea"]),
)
def test_any_text_gives_whole_pairs_or_a_fault_that_can_be_worded(text, header, columns, separator):
    reading = read_text(text, Options(header, columns, separator), lexicon())
    assert all(len(match.cards) % 2 == 0 and all(match.cards) for match in reading.matches)
    assert reading.faults or sum(len(match.cards) for match in reading.matches) >= 6
    assert all(describe(fault) for fault in reading.faults + reading.notes)


PHRASE = st.sampled_from(["sun", "le chat", "l’été", "ice-cream", "жук", "猫", "go", "ねこ", "قمر"])


@given(
    st.lists(st.tuples(PHRASE, PHRASE), min_size=3, max_size=6, unique_by=lambda pair: pair[0]),
    st.sampled_from(["", "{}. ", "{})\t", "• ", "- "]),
    st.sampled_from([" - ", " – ", "=", ": ", " → ", "\t", ", ", "::", "，", "، ", "\u3000"]),
    st.sampled_from(["\n", "\n\n", " \n"]),
)
def test_what_is_typed_is_read_back(pairs, marker, mark, end):
    text = end.join(marker.format(number) + mark.join(pair) for number, pair in enumerate(pairs, 1))
    assert [match.cards for match in read_text(text, Options(), lexicon()).matches] == pairs


@given(
    st.lists(st.tuples(PHRASE, PHRASE), min_size=3, max_size=6),
    st.sampled_from([" ", "-", "/", " / ", "|", "…", "・", "؛", "－", "  "]),
)
def test_lines_with_a_separator_never_become_cards_alike_in_silence(pairs, mark):
    text = "\n".join(f"{first}{mark}{second}s" for first, second in pairs)
    reading = read_text(text, Options(), lexicon())
    assert reading.other or all(len(set(match.cards)) == 2 for match in reading.matches)
    assert reading.matches


@given(st.lists(st.tuples(*[st.sampled_from("abcdefghij")] * 2), max_size=8))
def test_groups_keep_every_row_and_join_just_those_that_share(rows):
    groups, _ = join_shared(tuple(Match(line, row) for line, row in enumerate(rows)))
    assert sorted(match.line for group in groups for match in group) == list(range(len(rows)))
    faces = [face for group in groups for face in set(cells_of(group))]
    assert len(faces) == len(set(faces))
    for group in groups:
        reached = set(group[0].cards)
        for match in group * len(group):
            reached |= set(match.cards) if reached & set(match.cards) else set()
        assert reached == set(cells_of(group))
