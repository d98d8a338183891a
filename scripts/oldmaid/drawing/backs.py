"""The backs of printed cards, as shapes that both an SVG and a canvas can draw."""

from dataclasses import dataclass

_GREEN, _DARK_GREEN, _GOLD, _WHITE = "#1d6b4f", "#14523c", "#e3ae35", "#fff"


@dataclass(frozen=True)
class Shape:
    path: str
    fill: str = "none"
    stroke: str = "none"
    width: float = 0


@dataclass(frozen=True)
class Back:
    shapes: tuple[Shape, ...]
    bleed: float = 0
    """How far its ink runs past the card's edge, in millimetres."""


def as_svg(back: Back, width: float, height: float) -> bytes:
    view = f"{-back.bleed} {-back.bleed} {width + 2 * back.bleed} {height + 2 * back.bleed}"
    paths = "".join(
        f'<path d="{shape.path}" fill="{shape.fill}" stroke="{shape.stroke}"'
        f' stroke-width="{shape.width}" stroke-linecap="round"/>'
        for shape in back.shapes
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{paths}</svg>'.encode()


def _lattice(width: float, height: float, margin: float, pitch: float) -> str:
    """Diamonds, drawn as whole diagonals, which takes far fewer strokes."""
    across, down = (2 * round((side - 2 * margin) / pitch) for side in (width, height))
    wide, high = (width - 2 * margin) / across, (height - 2 * margin) / down
    path = ""
    for start in range(1 - down, across, 2):
        x, y = max(start, 0), max(-start, 0)
        steps = min(across - x, down - y)
        top, bottom = margin + y * high, margin + (y + steps) * high
        near, far = margin + x * wide, margin + (x + steps) * wide
        for left, right in ((near, far), (width - near, width - far)):
            path += f"M{left:.2f} {top:.2f}L{right:.2f} {bottom:.2f}"
    return path


def _medallion(width: float, height: float) -> tuple[Shape, Shape]:
    x, y = width / 2, height / 2
    return (
        Shape(f"M{x - 10:g} {y:g}a10 10 0 0 0 20 0a10 10 0 0 0-20 0z", _WHITE, _GREEN, 0.6),
        Shape(f"M{x:g} {y - 7:g}l2 5 5 2-5 2-2 5-2-5-5-2 5-2z", _GOLD, _GREEN, 0.3),
    )


def plain_back(width: float, height: float) -> Back:
    """No frame, and bare paper all round, so that a back that drifts still looks the same."""
    lattice = Shape(_lattice(width, height, margin=9, pitch=9.5), stroke=_GREEN, width=0.3)
    return Back((lattice, *_medallion(width, height)))


def dense_back(width: float, height: float) -> Back:
    """Dark and busy all over, with no clear patch for a face to show through."""
    bleed = 2
    ground = f"M{-bleed} {-bleed}H{width + bleed:g}V{height + bleed:g}H{-bleed}z"
    lattice = Shape(_lattice(width, height, margin=5, pitch=4.5), stroke=_WHITE, width=0.35)
    return Back((Shape(ground, _DARK_GREEN), lattice), bleed)
