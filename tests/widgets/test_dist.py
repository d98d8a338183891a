"""The scripts and styles that esbuild made, and the messages that go with them."""

import re

import pytest

from oldmaid.resources import WIDGETS
from oldmaid.web.widgetdata import message_ids
from support.running import ROOT, files_in, run
from support.speaking import language_of


def test_the_committed_bundles_are_not_stale(tmp_path):
    run(ROOT / "scripts" / "bundle", f"--outdir={tmp_path}")
    fresh, committed = files_in(tmp_path), files_in(WIDGETS / "dist")
    stale = [name for name in fresh | committed if fresh.get(name) != committed.get(name)]
    assert stale == [], "Run scripts/bundle"


@pytest.mark.parametrize("script", ["tutorial", "maker"])
def test_each_script_is_sent_the_messages_that_it_names(script):
    code = (WIDGETS / "dist" / f"{script}.js").read_text(encoding="utf-8")
    named = set(filter(language_of().catalogue.pattern, re.findall(r'"([a-z]+-[\w.-]+)"', code)))
    assert "table-takes" in named
    assert named - set(message_ids(language_of(), script)) == set()
