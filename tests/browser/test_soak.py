import os
from pathlib import Path

import pytest

from support.playing import practice
from support.rulesets import PRESETS

# The long form: SOAK_GAMES=200 scripts/test tests/browser/test_soak.py
GAMES = int(os.environ.get("SOAK_GAMES", 16))


@pytest.mark.parametrize(("seed", "preset"), list(enumerate(PRESETS)))
def test_random_presses_find_no_error_no_stuck_game_and_no_lost_card(visit, seed, preset):
    script = Path(__file__).with_name("soak.js").read_text(encoding="utf-8")
    page, _ = practice(visit, f"rules={preset}&players={2 + seed % 5}&deal={seed}", script=script)
    page.evaluate(f"startSoak({seed})")
    assert page.evaluate(f"soak({GAMES // len(PRESETS)}, {PRESETS[preset]})") == ""
