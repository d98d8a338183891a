"""The files that pages ask for as they are rendered: PDFs, previews, pictures and widget data."""

from collections.abc import Callable
from dataclasses import dataclass, field

from oldmaid.cache import remembered_bytes
from oldmaid.content.voice import Voice
from oldmaid.engine.faults import Fault
from oldmaid.render import pdf, widgetdata
from oldmaid.render.links import ASSETS
from oldmaid.render.templating import picture_name


@dataclass
class SiteFiles:
    with_pdfs: bool
    contents: dict[str, bytes] = field(default_factory=dict)
    notes: list[Fault] = field(default_factory=list)

    def picture(self, art: bytes) -> str:
        """Gives the picture's path among the assets."""
        name = f"pictures/{picture_name(art)}"
        self.contents[f"{ASSETS}/{name}"] = art
        return name

    def widget_data(self, name: str, voice: Voice, section: str) -> None:
        path = f"{ASSETS}/data/{name}-{section}.js"
        if path not in self.contents:
            self.contents[path] = (
                widgetdata.table_module(voice, self.picture)
                if section == "table"
                else widgetdata.words_module(voice, section)
            )

    def pdf(self, path: str, make: Callable[[], bytes]) -> bool:
        """Whether the site has this PDF. Without Pango it goes on, and says why there are none."""
        if self.with_pdfs and path not in self.contents:
            try:
                self.contents[path] = make()
            except pdf.NoPango as error:
                self.with_pdfs = False
                self.notes += [*error.faults, Fault("without-pdfs")]
        return path in self.contents

    def preview(self, pdf_path: str) -> str:
        document, path = self.contents[pdf_path], pdf_path.removesuffix(".pdf") + ".png"
        key = ("preview", picture_name(document))
        self.contents[path] = remembered_bytes(key, lambda: pdf.first_page_picture(document))
        return path
