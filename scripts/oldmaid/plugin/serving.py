"""Has MkDocs' server watch all that a site is made from, and keep the last good site on show."""

import logging
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from mkdocs.livereload import LiveReloadServer
from watchdog.observers.polling import PollingObserverVFS

from oldmaid.engine.faults import BadInput
from oldmaid.messages import describe_all, message
from oldmaid.resources import DOCS, WIDGETS
from oldmaid.site.output import MANIFEST
from oldmaid.site.project import Choices, Project, chosen_rules

log = logging.getLogger("mkdocs.plugins.oldmaid")


def keep_serving(server: LiveReloadServer, project: Project, choices: Choices) -> None:
    build = server.builder

    def build_or_keep_last_good() -> None:
        """After a failed build, MkDocs has emptied the site and stops answering."""
        with tempfile.TemporaryDirectory() as last_good:
            shutil.copytree(server.root, last_good, dirs_exist_ok=True)
            try:
                build()
            except (Exception, SystemExit) as error:
                log.error("%s\n%s", cause_of(error), message("still-serving"))
                shutil.copytree(last_good, server.root, dirs_exist_ok=True)
        _watch_rules(server, project, choices)

    server.builder = build_or_keep_last_good
    _watch_project(server, project)
    _watch_rules(server, project, choices)


def cause_of(error: BaseException) -> str:
    if isinstance(error, BadInput):
        return describe_all(error)
    return str(getattr(error, "message", error))


def _watch_project(server: LiveReloadServer, project: Project) -> None:
    """The whole folder, since a file may matter that is not there yet."""
    server.unwatch(str(project.docs))  # The observer that has it is about to go.
    server.observer = PollingObserverVFS(os.stat, _sources_in)  # type: ignore[assignment]
    own = () if project.is_built_in else (project.config_file.parent, project.content)
    for folder in filter(None, (project.docs, DOCS, WIDGETS, *own)):
        server.watch(str(folder))


def _sources_in(folder: str | None) -> Iterator[os.DirEntry[str]]:
    """Not built sites, installed packages or this server's own log."""
    logs = {os.fstat(stream).st_ino for stream in (1, 2)}

    def is_source(entry: os.DirEntry[str]) -> bool:
        marks = (Path(entry, mark) for mark in (MANIFEST, "sitemap.xml.gz", "pyvenv.cfg"))
        is_made = entry.name in ("node_modules", "__pycache__") or any(map(Path.exists, marks))
        return not entry.name.startswith(".") and not is_made and entry.inode() not in logs

    return filter(is_source, os.scandir(folder))


def _watch_rules(server: LiveReloadServer, project: Project, choices: Choices) -> None:
    """These may be anywhere, and each build may name others."""
    with suppress(BadInput):
        reading = chosen_rules(project, choices)
        paths = (reading.rules_file, reading.pack_file, reading.odd_picture, *reading.pictures)
        for path in filter(None, paths):
            if project.is_built_in or not path.is_relative_to(project.config_file.parent):
                server.watch(str(path))
