"""Shapes as SVG, one unit to a cell."""

from collections.abc import Sequence
from html import escape

from ..printable import printable
from .shapes import BASELINE_DROP, Bounds, Colour, Shape, Text

# Browsers space letters badly at sizes below one pixel, so the drawing is enlarged.
SCALE = 40


def shapes_to_svg(shapes: Sequence[Shape], bounds: Bounds) -> str:
    left, top, right, bottom = bounds
    box = " ".join(map(_length, (left, top, right - left, bottom - top)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" font-family="Helvetica, Arial, sans-serif" '
        'font-weight="bold" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">'
        f"{''.join(map(_element, shapes))}</svg>"
    )


def _element(shape: Shape) -> str:
    if isinstance(shape, Text):
        x, y = shape.centre
        place = f'x="{_length(x)}" y="{_length(y + BASELINE_DROP * shape.size)}" font-size="{_length(shape.size)}"'
        return f"<text {place} {_paint('fill', shape.colour)}>{escape(printable(shape.text))}</text>"
    points = " ".join(f"{_length(x)},{_length(y)}" for x, y in shape.points)
    stroke = f' {_paint("stroke", shape.stroke)} stroke-width="{_length(shape.width)}"' if shape.stroke else ""
    return f'<{"polygon" if shape.fill else "polyline"} points="{points}" {_paint("fill", shape.fill)}{stroke}/>'


def _paint(part: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{part}="none"'
    return f'{part}="{colour.hex}"' + (f' {part}-opacity="{colour.opacity}"' if colour.opacity < 1 else "")


def _length(cells: float) -> str:
    return f"{round(cells * SCALE, 1):g}"
