"""What `build` and `serve` share: running MkDocs quietly, with the command line's choices."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from oldmaid.engine.faults import BadInput, refuse
from oldmaid.inputs.text import place_of
from oldmaid.messages import message
from oldmaid.site.project import Project


class _Reporter(logging.StreamHandler):  # type: ignore[type-arg]
    def emit(self, record: logging.LogRecord) -> None:
        text = record.getMessage()
        if serving := re.search(r"Serving on (http\S+)", text):
            print(message("serving", address=serving[1]), flush=True)
        elif record.levelno >= logging.WARNING and not text.startswith("Error reading page"):
            super().emit(record)


@contextmanager
def running_mkdocs(
    project: Project, command: Literal["build", "serve"], **settings: str
) -> Iterator[MkDocsConfig]:
    """Gives the first language's settings, with `settings` in the place of the author's."""
    logger, reporter = logging.getLogger("mkdocs"), _Reporter()
    logger.setLevel(logging.INFO)
    logger.addHandler(reporter)
    try:
        config = load_config(str(project.config_file), **settings)
        config.plugins.on_startup(command=command, dirty=False)
        try:
            yield config
        finally:
            config.plugins.on_shutdown()
    except MkDocsException as error:
        if isinstance(error.__cause__, BadInput):
            raise error.__cause__ from None
        raise refuse("bad-config", place_of(project.config_file), cause=error.message) from None
    finally:
        logger.removeHandler(reporter)
