"""Where the built-in tutorial is: inside the package when installed, beside it in a checkout."""

from importlib.util import find_spec
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE / "tutorial" if (PACKAGE / "tutorial").is_dir() else PACKAGE.parent.parent
DOCS = ROOT / "docs"
DATA = DOCS / "data"
ART = DATA / "art"
LANGUAGES = DOCS / "languages"
WIDGETS = ROOT / "widgets"


def package_folder(name: str) -> Path:
    """The folder of an installed package, without the cost of importing it."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name)
    return Path(spec.origin).parent
