"""The files that pages ask for as they are rendered: PDFs, previews, pictures and widget data."""

from collections.abc import Callable
from dataclasses import dataclass, field

from oldmaid import progress
from oldmaid.cache import remembered_bytes
from oldmaid.engine.faults import Fault
from oldmaid.engine.rules import Rules
from oldmaid.language.words import Words
from oldmaid.render import pdf, widgetdata
from oldmaid.render.jobs import Pdf
from oldmaid.render.links import ASSETS
from oldmaid.render.printer import Printer, site_printer
from oldmaid.render.templating import picture_name


@dataclass
class SiteFiles:
    with_pdfs: bool
    contents: dict[str, bytes] = field(default_factory=dict)
    notes: list[Fault] = field(default_factory=list)
    printer: Printer = field(default_factory=site_printer)
    _promised: dict[str, Pdf] = field(default_factory=dict)
    _previewed: set[str] = field(default_factory=set)
    _failed: set[str] = field(default_factory=set)
    _described: dict[str, Pdf] = field(default_factory=dict)

    def picture(self, art: bytes) -> str:
        """Gives the picture's path among the assets."""
        name = f"pictures/{picture_name(art)}"
        self.contents[f"{ASSETS}/{name}"] = art
        return name

    def rules_data(self, name: str, rules: Rules, words: Words) -> None:
        data = widgetdata.table_data(rules, words, self.picture)
        self.contents |= widgetdata.data_file(name, data)

    def pdf(self, path: str, describe: Callable[[], Pdf]) -> bool:
        """Whether a page may link to this PDF. It is made meanwhile, and `collect` waits for it."""
        if not self.with_pdfs or path in self._failed:
            return False
        self._promise(path, self._described.get(path) or describe())
        return True

    def _promise(self, path: str, wanted: Pdf) -> None:
        self._promised[path] = self._described[path] = wanted
        self.printer.start(wanted.job)

    def preview(self, pdf_path: str) -> str:
        self._previewed.add(pdf_path)
        return _preview_path(pdf_path)

    def collect(self) -> bool:
        """Waits for the PDFs. If any could not be made, pages must be rendered again without it."""
        causes: dict[object, Fault] = {}
        with self.printer, progress.working("printing", len(self._promised)) as advance:
            for path, promised in self._promised.items():
                try:
                    self._add(path, self.printer.result(promised))
                except pdf.CannotPrint as error:
                    self._failed.add(path)
                    for fault in error.faults:  # Those that one command would cure are one cause.
                        causes.setdefault(fault.details.get("command", repr(fault)), fault)
                advance(1)
        if self._failed:
            self.notes += [*causes.values(), self._loss()]
        return not self._failed

    def _add(self, path: str, document: bytes) -> None:
        self.contents[path] = document
        if path in self._previewed:
            key = ("preview", picture_name(document))
            picture = remembered_bytes(key, lambda: pdf.first_page_picture(document))
            self.contents[_preview_path(path)] = picture

    def _loss(self) -> Fault:
        if self._failed == self._promised.keys():
            return Fault("without-pdfs")
        details = {"count": len(self._failed), "total": len(self._promised)}
        return Fault("without-some-pdfs", details | {"text": min(self._failed)})


def _preview_path(pdf_path: str) -> str:
    return pdf_path.removesuffix(".pdf") + ".png"
