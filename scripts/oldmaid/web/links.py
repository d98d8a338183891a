"""Relative addresses from one page, so that the site works under any path and from a disk."""

import posixpath
from collections.abc import Mapping
from dataclasses import dataclass

ASSETS = "assets/oldmaid"


@dataclass(frozen=True)
class Links:
    here: str
    """This page's address from the root of the site."""
    pages: Mapping[str, str]
    """The address of each page that may be linked to, by its Markdown file."""

    def file(self, address: str) -> str:
        relative = posixpath.relpath(f"/{address}", f"/{posixpath.dirname(self.here)}")
        return f"{relative}/" if not address or address.endswith("/") else relative

    def asset(self, name: str) -> str:
        return self.file(f"{ASSETS}/{name}")

    def is_here(self, page: str) -> bool:
        return self.page(page) == self.file(self.here)

    def page(self, target: str) -> str:
        """The address of `odds.md` or `index.md#going-out`, or "" if the site lacks that page."""
        source, mark, anchor = target.partition("#")
        if source not in self.pages:
            return ""
        return self.file(self.pages[source].removeprefix("./")) + mark + anchor
