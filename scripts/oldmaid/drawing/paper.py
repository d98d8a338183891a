"""The sizes of paper."""

Size = tuple[float, float]
"""The short side and the long side, in millimetres."""

PAPERS: dict[str, Size] = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
AREA = (min(short for short, _ in PAPERS.values()), min(long for _, long in PAPERS.values()))
"""What fits on every paper. Documents keep within it, so that pages break the same on each."""
