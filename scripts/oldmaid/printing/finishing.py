"""What is done with a PDF once it is made: binding a long one's parts, and drawing a preview."""

import io
from collections.abc import Sequence

from oldmaid.cache import remembered_bytes
from oldmaid.drawing.cards import picture_name

_PREVIEW_WIDTH = 420


def bound(parts: Sequence[bytes]) -> bytes:
    """Several parts lose their tags for screen readers."""
    if len(parts) == 1:
        return parts[0]
    from pypdf import PdfReader, PdfWriter  # Slow to import.
    from pypdf.generic import NameObject

    whole = PdfWriter()
    for part in parts:
        whole.append(reader := PdfReader(io.BytesIO(part)))
    whole.metadata = reader.metadata
    for name in map(NameObject, ("/Lang", "/ViewerPreferences")):
        whole.root_object[name] = reader.root_object[name]
    whole.compress_identical_objects()  # Each part has brought its own copy of the pictures.
    whole.write(output := io.BytesIO())
    return output.getvalue()


def preview(pdf: bytes) -> bytes:
    return remembered_bytes(("preview", picture_name(pdf)), lambda: _first_page(pdf))


def _first_page(pdf: bytes) -> bytes:
    import pypdfium2  # Slow to import.

    document = pypdfium2.PdfDocument(pdf)
    page = document[0]
    picture = page.render(scale=_PREVIEW_WIDTH / page.get_width()).to_pil()
    picture.quantize(64).save(saved := io.BytesIO(), "PNG")
    document.close()
    return saved.getvalue()
