import json
import random
from dataclasses import asdict
from pathlib import Path

import pytest

from oldmaid.drawing.fitting import corner_label, fit, fit_line, shared_size, text_size, text_width
from oldmaid.language.direction import direction_of, isolated
from support.running import run

MIXED = ("מה?", "3 قطط", "what? מה", "3 − 1", "٣ × ٤")
HERE = Path(__file__).parent
LINES = json.loads((HERE / "fitting.json").read_text(encoding="utf-8"))
PIECES = [*"aWi12×+=?(、。っ猫🐈ש!ب", "e\u0301", "कि", "word", "\n", *"     "]


def any_texts(count=300):
    chance = random.Random(1)
    lengths = (chance.choice((2, 6, 15, 40, 70)) for _ in range(count))
    return ["".join(chance.choices(PIECES, k=length)).strip() or "a" for length in lengths]


@pytest.mark.parametrize("text", LINES)
def test_type_shrinks_before_it_breaks_a_formula_a_number_or_a_word(text):
    assert list(fit(text, 44, 56, 21).lines) == LINES[text]


def test_any_text_keeps_its_characters_and_fits_its_room():
    for text in [*any_texts(), "W" * 120, "1 + " * 30 + "1", "猫" * 120]:
        fitted = fit(text, 44, 56, 21)
        assert "".join("".join(fitted.lines).split()) == "".join(text.split())
        assert max(map(text_width, fitted.lines)) * fitted.size <= 44
        assert len(fitted.lines) * fitted.size * 1.2 <= 56


def test_a_japanese_sentence_wraps_but_no_line_starts_with_its_punctuation():
    for length in range(9, 30):
        lines = fit(("ねこ、" * 10)[:length], 44, 56, 21).lines
        assert not [line for line in lines if line.startswith("、")]
    assert len(lines) > 1


def test_direction_follows_the_first_letter():
    assert list(map(direction_of, MIXED)) == ["rtl", "rtl", "ltr", "ltr", "ltr"]


def test_text_is_set_apart_in_a_sentence_that_any_of_it_runs_against():
    assert [isolated(text, "ltr") != text for text in MIXED] == [True, True, True, False, False]
    assert [isolated(text, "rtl") != text for text in MIXED] == [False, False, True, True, True]


def test_the_port_fits_every_text_as_python_does():
    texts = [*LINES, *MIXED, *any_texts(), "W" * 120, "猫" * 120]
    theirs = json.loads(run("node", HERE / "fitting.js", stdin=json.dumps(texts)).stdout)
    for text, ported in zip(texts, theirs, strict=True):
        label = fit_line(corner_label(text), 24, 7)
        ways = [direction_of(text), isolated(text, "ltr"), isolated(text, "rtl")]
        ours = [asdict(fit(text, 44, 56, 21)), asdict(label), ways, text_size(text)]
        ours.append(shared_size(map(text_size, text.split(" "))))
        assert ported == json.loads(json.dumps(ours)), text


def test_a_pack_shares_one_size_but_for_a_card_that_needs_far_smaller_type():
    assert shared_size([21, 15, 12, 9]) == 9
    assert shared_size([21, 15, 12, 9, 4]) == 9
    assert shared_size([7, 6, 5]) == 5
