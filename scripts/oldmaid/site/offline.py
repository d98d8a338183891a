"""“Keep on this device”, which can be written only when every other file of a language has been."""

import json
from hashlib import sha256
from math import ceil
from pathlib import Path

from oldmaid.language.words import Words
from oldmaid.resources import WIDGETS
from oldmaid.web import widgetdata

_WORKER = "oldmaid-worker.js"
_NEVER_SHOWN = ("*.map", "sitemap.xml*", "404.html")
_STATES = ("keep", "remove", "size", "busy", "kept", "failed")


def files(folder: Path, words: Words) -> dict[str, bytes]:
    """For the site in `folder`, before any other language is built into it."""
    kept = {
        name: path.read_bytes()
        for path in sorted(folder.rglob("*.*"))
        if path.is_file() and _is_for_readers(name := path.relative_to(folder).as_posix())
    }
    size = ceil(sum(map(len, kept.values())) / 1e6)
    said = {state: words.say(f"offline-{state}", size=size) for state in _STATES}
    data = widgetdata.data_file("offline", said)
    kept |= data
    # A browser renews its copy when the worker's own text changes.
    version = sha256(b"".join(kept.values())).hexdigest()[:16]
    site = json.dumps({"version": version, "files": list(kept)})
    worker = (WIDGETS / "dist" / "worker.js").read_bytes()
    return {**data, _WORKER: f"self.site={site};\n".encode() + worker}


def _is_for_readers(name: str) -> bool:
    """A host may refuse to serve a hidden file, or one of its own such as `_headers`."""
    is_hidden = any(part.startswith((".", "_")) for part in name.split("/"))
    return not is_hidden and not any(map(Path(name).match, _NEVER_SHOWN))
