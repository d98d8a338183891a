import json
import re
from argparse import Namespace
from pathlib import Path

from oldmaid.engine.faults import refuse
from oldmaid.engine.rules import Rules
from oldmaid.inputs.rulesfile import DEFAULT_PRESET, RulesReading
from oldmaid.inputs.text import place_of
from oldmaid.messages import message
from oldmaid.resources import DATA
from oldmaid.site.assembly import check_size
from oldmaid.site.output import replacing_folder, write_files
from oldmaid.site.project import Choices, chosen_rules, find_project

_STARTER = DATA / "starter"
_UNDECODED_BYTE = re.compile("[\udc80-\udcff]")


def run(arguments: Namespace) -> None:
    choices = Choices(arguments.rules or DEFAULT_PRESET, arguments.header)
    reading = check_size(chosen_rules(find_project(), choices))
    files = {
        path.relative_to(_STARTER).as_posix(): path.read_bytes()
        for path in sorted(_STARTER.rglob("*.*"))
    }
    if pack := reading.pack_file:
        if _UNDECODED_BYTE.search(pack.name):
            raise refuse("unreadable-name", place_of(pack))
        folder = pack.parent.resolve()
        for path in (folder / pack.name, *reading.pictures):
            files[f"pack/{path.relative_to(folder).as_posix()}"] = path.read_bytes()
    files["rules.yml"] = _filled_in(files["rules.yml"].decode(), reading).encode()
    with replacing_folder(Path(arguments.folder), must_be_empty=True) as fresh:
        write_files(fresh, files)
    print(message("made-project", path=arguments.folder))


def _values(rules: Rules) -> dict[str, str]:
    return {
        "name": json.dumps(rules.name, ensure_ascii=False),
        "pack": "pictures" if rules.pack else "standard",
        "remove": "secret" if rules.remove == "secret" else f"[{', '.join(rules.remove)}]",
        "add": f"[{', '.join(rules.add)}]",
        "pair_by": rules.pair_by,
        "turn_order": rules.turn_order,
        "direction": rules.direction,
        "odd_card": rules.odd_card,
        "odd_card_name": json.dumps(rules.odd_card_name, ensure_ascii=False),
    }


def _filled_in(template: str, reading: RulesReading) -> str:
    """The starter's rules file, with its comments, saying these rules."""
    values = _values(reading.rules)
    if reading.pack_file:
        values["pack"] = json.dumps(f"pack/{reading.pack_file.name}", ensure_ascii=False)
        values["pack"] += f"\nheader: {'yes' if reading.has_header else 'no'}"
    unused = ("remove", "add", "pair_by") if reading.rules.pack else ()

    def line(found: re.Match[str]) -> str:
        return f"{'# ' * (found[1] in unused)}{found[1]}: {values[found[1]]}"

    return re.sub(r"^(\w+):.*", line, template, flags=re.MULTILINE)
