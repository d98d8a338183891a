"""A page shows the same few cards a hundred times, so it carries each drawing once."""

import re
from collections.abc import Sequence

from oldmaid.drawing.cards import WHOLE_VIEW

_CARD = re.compile(f"(<svg {WHOLE_VIEW}[^>]*>)(.*?)</svg>")


def share_drawings(parts: Sequence[str]) -> tuple[str, list[str]]:
    """The drawings, and the parts' HTML with a pointer in each one's place."""
    found = dict.fromkeys(art for html in parts for _, art in _CARD.findall(html))
    ids = {art: f"om-art-{number}" for number, art in enumerate(found)}
    drawings = "".join(f'<g id="{id}">{art}</g>' for art, id in ids.items())
    sprite = f'<svg style="display:none" data-search-exclude>{drawings}</svg>' if ids else ""

    def pointer(card: re.Match[str]) -> str:
        # Material's instant loading would try to rewrite a plain `href`.
        return f'{card[1]}<use xlink:href="#{ids[card[2]]}"/></svg>'

    return sprite, [_CARD.sub(pointer, html) for html in parts]
