"""Replacing an output folder, on systems that refuse a step half-way."""

import errno
import itertools
import os
import stat
from pathlib import Path

import pytest

from oldmaid.engine.faults import BadInput
from oldmaid.site import output
from support.rulesets import complaint
from support.running import files_in, python

NAMES = ("index.html", "print/a.pdf", "print/b.pdf", "quiz/index.html")
IN_USE = PermissionError(errno.EACCES, "Access is denied")
RENAME = Path.rename


def write(text, **options):
    with output.replacing_folder(Path("out"), **options) as fresh:
        output.write_files(fresh, dict.fromkeys(NAMES, text))
        output.write_manifest(fresh)


def refusing(monkeypatch, error, when):
    def rename(source, target):
        if when(source, target):
            raise error
        return RENAME(source, target)

    monkeypatch.setattr(Path, "rename", rename)


def from_step(first, last):
    """Counts the moves of the site's own entries."""
    steps = itertools.count()
    return lambda source, _: "scratch" not in source.name and first <= next(steps) <= last


@pytest.mark.parametrize("error", [IN_USE, KeyboardInterrupt()])
@pytest.mark.parametrize("step", range(8))
def test_a_swap_that_fails_at_any_step_is_undone(here, monkeypatch, step, error):
    write(b"old")
    before = files_in(here)
    refusing(monkeypatch, error, from_step(step, step))
    with pytest.raises(BadInput if error is IN_USE else KeyboardInterrupt):
        write(b"new")
    assert files_in(here) == before
    assert list(here.iterdir()) == [here / "out"]


@pytest.mark.parametrize("step", range(1, 8))
def test_old_files_that_cannot_be_moved_back_are_kept_and_named(here, monkeypatch, step):
    write(b"old")
    refusing(monkeypatch, IN_USE, from_step(step, 99))
    said = complaint(write, b"new")
    assert list(files_in(here).values()).count(b"old") == len(NAMES)
    (kept,) = here.glob(".oldmaid-*")
    assert kept.name in said


def test_a_folder_with_a_pdf_open_in_a_viewer_is_named(here, monkeypatch):
    write(b"old")
    refusing(monkeypatch, IN_USE, lambda source, _: source == here / "out" / "print")
    assert complaint(write, b"new").startswith("out/print: This cannot be replaced")


def test_a_folder_that_is_a_mount_is_replaced_from_within(here, monkeypatch):
    def crosses(*paths):
        return len({path.is_relative_to(here / "out") for path in paths}) == 2

    (here / "out").mkdir()
    refusing(monkeypatch, OSError(errno.EXDEV, "Invalid cross-device link"), crosses)
    write(b"old", must_be_empty=True)
    write(b"new")
    assert files_in(here / "out").keys() == {*NAMES, output.MANIFEST}
    assert (here / "out" / "index.html").read_bytes() == b"new"


def test_files_are_not_made_in_a_private_folder(here):
    """On Windows they would inherit its permissions, and keep them when moved."""
    before = os.umask(0o022)
    try:
        with output.replacing_folder(here / "out") as fresh:
            folders = [path for path in (fresh, *fresh.parents) if here in path.parents]
            assert {stat.S_IMODE(path.stat().st_mode) for path in folders} == {0o755}
    finally:
        os.umask(before)


def test_a_hidden_folder_that_the_site_brings_keeps_the_hosts_files(here):
    for text in (b"old", b"new"):
        with output.replacing_folder(here / "out") as fresh:
            output.write_files(fresh, {".well-known/ours": text})
            output.write_manifest(fresh)
        if text == b"old":
            (here / "out/.well-known/hosts").write_bytes(b"kept")
    assert files_in(here / "out/.well-known") == {"ours": b"new", "hosts": b"kept"}


def test_a_killed_runs_scratch_folder_is_cleared_and_a_live_ones_is_not(here):
    killed = "with output.replacing_folder(Path('out')): os._exit(9)"
    imports = "import os; from pathlib import Path; from oldmaid.site import output"
    python("-c", f"{imports}\n{killed}", status=9)
    (left,) = here.glob(".oldmaid-*")
    with output.replacing_folder(here / "other") as in_use:
        write(b"new")
        assert in_use.is_dir()
    assert not left.exists()
    assert {path.name for path in here.iterdir()} == {"out", "other"}
