"""A school's site in two languages, with its own colours. Few pages, to be quick."""

import shutil

import pytest

from support.running import ROOT, oldmaid

URL = "https://example.org/games/"


def _publish(folder):
    shutil.copytree(ROOT / "tests" / "fixtures" / "third-release" / "project", folder)
    oldmaid("build", "--out", "games", cwd=folder)


@pytest.fixture(scope="session")
def published(once):
    return once("publisher", _publish) / "games"
