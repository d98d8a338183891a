import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from PIL import Image

from support.running import copy_of_checkout


def fetch(address):
    return build_opener(ProxyHandler({})).open(address, timeout=60).read().decode()


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


@contextmanager
def served(command, log):
    with log.open("w") as output:
        process = subprocess.Popen([sys.executable, "-m", *command], stdout=output, stderr=output)
    try:
        eventually(lambda: "Serving" in log.read_text())
        yield re.search(r"http://127.0.0.1:\d+/", log.read_text())[0]
    finally:
        process.send_signal(signal.SIGTERM)
        process.wait(30)


@pytest.mark.parametrize(
    "command", [["oldmaid", "serve", "--port", ""], ["mkdocs", "serve", "-a", "127.0.0.1:"]]
)
def test_serve_reloads_survives_a_fault_and_recovers(project, free_port, command):
    log, faq = project.parent / "log", project / "content/faq.yml"
    with served([*command[:-1], f"{command[-1]}{free_port}"], log) as address:
        assert "livereload" in fetch(address)
        faq.write_text("- {id: a, question: Q, answer: 'Has {crads}'}")
        eventually(lambda: "still being served" in log.read_text())
        assert "content/faq.yml, line 1" in log.read_text()
        assert "How long does a game take?" in fetch(address)
        faq.write_text("- {id: a, question: Q, answer: 'Has {cards}'}")
        eventually(lambda: "Has 51" in fetch(address))
        (project / "docs/our-table.md").write_text("---\noldmaid: true\n---\n{{ game.nothing }}")
        eventually(lambda: log.read_text().count("still being served") == 2)
        assert "Has 51" in fetch(address)
    assert "Traceback" not in log.read_text()


def test_a_checkout_reloads_on_its_data_and_widgets(here, free_port, monkeypatch):
    copy_of_checkout(here)
    monkeypatch.setenv("PYTHONPATH", str(here / "scripts"))
    with served(["oldmaid", "serve", "--port", str(free_port)], here / "log") as address:
        words = here / "docs/languages/en/ending.ftl"
        words.write_text(words.read_text().replace("Try again", "Once more"))
        eventually(lambda: "Once more" in fetch(address))
        with (here / "widgets/dist/tutorial.js").open("a") as script:
            script.write('document.title = "Changed";')
        eventually(lambda: "Changed" in fetch(f"{address}assets/oldmaid/tutorial.js"))


def test_serve_builds_another_language_when_it_is_asked_for(project, free_port):
    (words := project / "languages/nl/ours.ftl").parent.mkdir(parents=True)
    words.write_text("site-footer = Eerst\npage-lost-title = Weg")
    log, command = project.parent / "log", ["oldmaid", "serve", "--language", "en,nl"]
    with (project / "mkdocs.yml").open("a") as config:
        config.write("exclude_docs: /house-rules/\n")
    (project / "docs/print.md").write_text("No PDFs, to be quick.")
    with served([*command, "--port", str(free_port)], log) as address:
        assert 'hreflang="nl"' in fetch(address)
        assert "“nl” lacks" not in log.read_text()
        assert "Eerst" in fetch(f"{address}nl/quiz/")
        with pytest.raises(HTTPError) as lost:
            fetch(f"{address}nl/nowhere/")
        assert b"<h1>Weg</h1>" in lost.value.read()
        words.write_text("site-footer = Daarna")
        eventually(lambda: "Daarna" in fetch(f"{address}nl/quiz/"))
    assert "Traceback" not in log.read_text()


def test_serve_sees_files_that_were_not_there_at_the_start(project, free_port):
    (project / "docs/print.md").write_text("No PDFs, to be quick.")
    (project / "docs/index.md").write_text("---\noldmaid: true\n---\n{{ cards }} cards")
    (project / "overrides").mkdir()
    with (project / "mkdocs.yml").open("a") as config:
        config.write("exclude_docs: |\n  *.md\n  !/index.md\n  !/practice.md\n")
        config.write("theme: {name: material, custom_dir: overrides}\n")
    log, outside = project / "log", project.parent / "pack"
    outside.mkdir()
    with served(["oldmaid", "serve", "--port", str(free_port)], log) as address:
        Image.new("RGB", (9, 9), "red").save(outside / "a.png")
        (outside / "p.csv").write_text("a.png\nb\nc")
        (project / "rules.yml").write_text("pack: ../pack/p.csv")
        eventually(lambda: "7 cards" in fetch(address))
        data = fetch(f"{address}assets/oldmaid/data/site.js")
        Image.new("RGB", (9, 9), "blue").save(outside / "a.png")
        eventually(lambda: fetch(f"{address}assets/oldmaid/data/site.js") != data)
        (words := project / "languages/en/ours.ftl").parent.mkdir(parents=True)
        words.write_text("site-footer = Our own")
        eventually(lambda: "Our own" in fetch(address))
        banner = '{% extends "base.html" %}{% block announce %}Club night{% endblock %}'
        (project / "overrides/main.html").write_text(banner)
        eventually(lambda: "Club night" in fetch(address))
    assert log.read_text().count("Read 3 pairs") < 8  # Its own log sets off no rebuild.
