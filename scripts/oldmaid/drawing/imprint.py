"""Who has published a printout, and where."""

import re
from dataclasses import dataclass

from markupsafe import Markup


@dataclass(frozen=True)
class Imprint:
    name: str = ""
    url: str = ""
    rules_url: str = ""
    """Of the page that has these same rules."""

    @property
    def address(self) -> str:
        """As someone would type it."""
        return re.sub(r"^https?://|/$", "", self.url)

    def qr_code(self) -> Markup:
        import segno  # Most sites never need it.

        code = segno.make_qr(self.rules_url, error="m")
        return Markup(code.svg_inline(omitsize=True, border=2, svgclass=None, lineclass=None))


NO_IMPRINT = Imprint()
