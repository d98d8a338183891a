import re

import yaml

from oldmaid.inputs.wording import fill
from oldmaid.messages import wordings
from support.running import ROOT


def test_a_slots_value_is_never_filled_again():
    assert fill("{Name} has {{ n }}", {"name": "the {n}", "n": 2}) == "The {n} has 2"


def test_every_terminal_message_that_the_code_names_exists():
    named = set()
    for path in (ROOT / "scripts/oldmaid").rglob("*.py"):
        code = path.read_text(encoding="utf-8")
        own = "|message" if re.search(r"oldmaid.messages import .*\bmessage\b", code) else ""
        named |= set(re.findall(rf'\b(?:refuse|unknown|Fault|working{own})\(\s*"([a-z-]+)"', code))
    assert len(named) > 80
    assert named - set(wordings()) == set()


def test_the_built_in_data_is_yaml_that_any_tool_reads():
    paths = [p for p in (ROOT / "docs/data").rglob("*.yml") if "starter" not in p.parts]
    assert len(paths) > 15
    assert all(yaml.safe_load(path.read_text(encoding="utf-8")) for path in paths)
