"""Installed elsewhere, the package builds the very same bytes as the checkout."""

import json
import tomllib
from importlib.metadata import distributions, version

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

from support.running import ROOT, copy_of_checkout, files_in, oldmaid, python, run


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_builds_the_same_site(here, site, source):
    copy_of_checkout(checkout := here / "checkout")
    if source == "wheel":
        python("-m", "build", "--no-isolation", "--outdir", here / "dist", checkout)
        (wanted,) = (here / "dist").glob("*.whl")
    else:
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Copy"]):
            run("git", *command, cwd=checkout)
        wanted = f"git+{checkout.as_uri()}"
    installed = here / "dossier d’été"
    python(
        "-m",
        "pip",
        "install",
        "--no-index",
        "--no-deps",
        "--no-build-isolation",
        "--target",
        installed,
        wanted,
    )
    (elsewhere := here / "règles du jeu").mkdir()
    env = {"PYTHONPATH": str(installed), "LC_ALL": "C", "TZ": "Pacific/Kiritimati"}
    if source == "wheel":
        env["OLDMAID_CACHE"] = str(here / "empty cache")
    where = python(
        "-c", "import oldmaid.resources as r; print(r.ROOT.name)", env=env, cwd=elsewhere
    )
    assert where.stdout == "tutorial\n"
    oldmaid("build", cwd=elsewhere, env=env)
    theirs, ours = files_in(elsewhere / "site"), files_in(site)
    assert [
        name for name in theirs.keys() | ours.keys() if theirs.get(name) != ours.get(name)
    ] == []
    oldmaid("new", "ours", cwd=elsewhere, env=env)
    oldmaid("check", cwd=elsewhere / "ours", env=env)


def test_the_run_script_passes_its_arguments_on_and_keeps_the_folder(here):
    (here / "my rules.yml").write_text("based_on: baba-nuki")
    done = run(ROOT / "scripts/run", "odds", "7H / 7C joker", "--rules", "my rules.yml", "--json")
    assert json.loads(done.stdout)["fractions"] == ["1/3", "2/3"]


def test_every_pinned_package_installs_on_the_oldest_python():
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    # A pin with a marker is for some versions of Python only.
    pins = [line for line in lines if "==" in line and ";" not in line]
    # Those for the other browsers are installed only by the run that uses them.
    names = {canonicalize_name(pin.split("==")[0]) for pin in pins}
    installed = (each.metadata for each in distributions() if canonicalize_name(each.name) in names)
    needs = {about["Name"]: about.get("Requires-Python", "") for about in installed}
    assert len(needs) > 50
    assert [pin for pin, versions in needs.items() if "3.11.0" not in SpecifierSet(versions)] == []


def test_the_pinned_versions_are_within_the_declared_ranges():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    needs = {need.name: need.specifier for need in map(Requirement, declared)}
    assert [name for name, allowed in needs.items() if version(name) not in allowed] == []
    assert "11.2.1" not in needs["pillow"]  # Its wheels cannot read AVIF.
    assert f"{Version(version('weasyprint')).major + 1}.0" not in needs["weasyprint"]
