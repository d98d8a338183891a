"""Writes output so that nothing of anyone's is lost, and a failed run changes nothing."""

import json
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from oldmaid.engine.faults import refuse
from oldmaid.inputs.text import place_of

MANIFEST = ".oldmaid-files"
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")


def _digests(folder: Path) -> dict[str, str]:
    """Hidden entries at the top, such as .git, are never ours and are always carried over."""
    files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: sha256(path.read_bytes()).hexdigest() if path.is_file() else ""
        for name, path in files.items()
        if (path.is_symlink() or not path.is_dir())
        and not name.startswith(".")
        and path.name not in _LITTER
    }


def write_manifest(folder: Path) -> None:
    (folder / MANIFEST).write_text(json.dumps(_digests(folder), indent=0), encoding="utf-8")


def _check_replaceable(folder: Path, must_be_empty: bool) -> None:
    place = place_of(folder)
    if folder.exists() and not folder.is_dir():
        raise refuse("not-a-folder", place)
    if not folder.exists() or not (first := next(folder.iterdir(), None)):
        return
    if must_be_empty:
        raise refuse("folder-not-empty", place)
    try:
        written = dict(json.loads((folder / MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        raise refuse("folder-not-ours", place, text=first.name) from None
    for name, digest in _digests(folder).items():
        if written.get(name) != digest:
            raise refuse("folder-not-ours", place, text=name)


@contextmanager
def _writing(path: Path) -> Iterator[Path]:
    """Gives a scratch folder on the same disk as `path`, so that moving things in is instant."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        beside = path.parent if os.access(path.parent, os.W_OK) or not path.is_dir() else None
        with tempfile.TemporaryDirectory(prefix=".oldmaid-", dir=beside) as scratch:
            yield Path(scratch)
    except OSError as error:
        raise refuse("cannot-write", place_of(path), cause=error.strerror or error) from None


@contextmanager
def replacing_folder(wanted: Path, must_be_empty: bool = False) -> Iterator[Path]:
    """Gives an empty folder to fill. It takes the place of `wanted` only if all goes well."""
    folder = wanted.resolve()
    with _writing(folder) as scratch:
        _check_replaceable(folder, must_be_empty)
        (fresh := scratch / "new").mkdir()
        yield fresh
        _check_replaceable(folder, must_be_empty)
        folder.mkdir(exist_ok=True)
        (old := scratch / "old").mkdir()
        ours = [p for p in folder.iterdir() if p.name[0] != "." or (fresh / p.name).exists()]
        for hidden in (path for path in ours if path.name[0] == "." and path.is_dir()):
            # A site can bring a folder such as .well-known, to which a host adds files of its own.
            shutil.copytree(hidden, fresh / hidden.name, copy_function=_add, dirs_exist_ok=True)
        leaving = [(path, old / path.name) for path in ours]
        _move_all(leaving + [(path, folder / path.name) for path in fresh.iterdir()])


def _add(source: str, target: str) -> None:
    if not Path(target).exists():
        shutil.copy2(source, target)


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """All or none. The folder itself stays, since it may be a mount or someone's current folder."""
    try:
        for source, target in moves:
            shutil.move(source, target)
    except BaseException:
        for source, target in reversed(moves):
            if target.exists() and not source.exists():
                shutil.move(target, source)
        raise


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def check_pdf_target(path: Path) -> None:
    try:
        if not path.exists():
            return
        if path.is_file():
            with path.open("rb") as file:
                if file.read(5) in (b"", b"%PDF-"):
                    return
    except OSError as error:
        raise refuse("cannot-write", place_of(path), cause=error.strerror) from None
    raise refuse("not-a-pdf", place_of(path))


def write_pdf(path: Path, content: bytes) -> None:
    with _writing(path.resolve()) as scratch:
        (scratch / "new").write_bytes(content)
        (scratch / "new").replace(path.resolve())
