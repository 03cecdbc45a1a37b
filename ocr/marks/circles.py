"""Circles centred on cells, edges and corners, with their tones and what is written in them."""

from collections.abc import Mapping

import numpy as np

from ..drawing import Circle
from ..geometry import Floats
from .canvas import Canvas
from .components import Component, ink_to_components
from .reading import components_to_marks
from .rims import Rim, find_rims

# All in cells.
LETTERED_RADIUS = 0.17  # smaller circles hold no writing
LATTICE_DOT_RADIUS = 0.16
BLUR_RADIUS = 0.09
BOWL_RADIUS = 0.24
STEM_ZONE = (0.08, 0.14)  # beyond the rim

# As shares of the radius.
NEAREST_STEM = 1.5  # a small digit ends before that zone
GROUND_REACH = 0.75  # a circle's tone is judged within this
WRITING_REACH_IN_RING = 0.8
WRITING_REACH_ON_DISC = 0.88
WRITING_START = 0.58  # ink that comes no nearer to the centre is what shows of a thick rim

# As tones.
FAINTEST_WRITING = 0.22  # JPEG leaves fainter ripples inside a ring
DARK_DISC = 0.55  # writing on it is light

DOTTED_CORNERS = 0.4  # with dots on this share of the corners, they are the lattice


def find_circles(canvas: Canvas) -> tuple[Circle, ...]:
    rims = _without_lattice(find_rims(canvas), canvas)
    rims = {(y, x): rim for (y, x), rim in rims.items() if not (y % 2 and x % 2 and _is_bowl(rim, canvas))}
    insides = [_look_inside(canvas, rim.centre, rim.radius) for rim in rims.values()]
    inner = components_to_marks([components for _, components in insides], canvas)
    return tuple(
        Circle(y, x, rim.radius / canvas.pitch, rim.slip / canvas.pitch, tone, marks)
        for ((y, x), rim), (tone, _), marks in zip(rims.items(), insides, inner, strict=True)
    )


def _without_lattice(rims: Mapping[tuple[int, int], Rim], canvas: Canvas) -> dict[tuple[int, int], Rim]:
    """Leaves out the dots of a dotted lattice, and those that blur makes of its dashes and crossings."""
    radii = {place: rim.radius / canvas.pitch for place, rim in rims.items()}
    dots = {(y, x) for (y, x), radius in radii.items() if y % 2 == x % 2 == 0 and radius < LATTICE_DOT_RADIUS}
    if len(dots) <= DOTTED_CORNERS * (canvas.rows + 1) * (canvas.cols + 1):
        dots = set()
    if canvas.scanned:
        dots |= {(y, x) for (y, x), radius in radii.items() if not (y % 2 and x % 2) and radius < BLUR_RADIUS}
    return {place: rim for place, rim in rims.items() if place not in dots}


def _is_bowl(rim: Rim, canvas: Canvas) -> bool:
    """The round part of a 5, 6 or 9 is hollow, and the rest of the digit stands out from it."""
    if rim.radius > canvas.pixels(BOWL_RADIUS):
        return False
    x, y = (round(value) for value in rim.centre)
    near, far = (round(rim.radius) + canvas.pixels(beyond) for beyond in STEM_ZONE)
    near = min(near, round(NEAREST_STEM * rim.radius))
    column = canvas.tones[y - far : y + far + 1, x - near // 2 : x + near // 2 + 1]
    stem = max(column[: far - near].max(), column[near - far :].max())
    return bool(stem - canvas.tones[y, x] > DARK_DISC)


def _look_inside(canvas: Canvas, centre: Floats, radius: float) -> tuple[float, list[Component]]:
    size = int(radius)
    left, top = (max(round(value) - size, 0) for value in centre)
    patch = canvas.tones[top : top + 2 * size + 1, left : left + 2 * size + 1]
    down, across = np.ogrid[top : top + patch.shape[0], left : left + patch.shape[1]]
    distance = np.hypot(across - centre[0], down - centre[1]) / radius
    if radius < canvas.pixels(LETTERED_RADIUS):
        return float(np.median(patch[distance < 0.5])), []
    tone = float(np.median(patch[distance < GROUND_REACH]))
    ink, reach = (patch - tone, WRITING_REACH_IN_RING) if tone < DARK_DISC else (tone - patch, WRITING_REACH_ON_DISC)
    components = ink_to_components(ink * (distance < reach), left, top, canvas)
    return tone, [
        component
        for component in components
        if component.contrast > FAINTEST_WRITING and _near_middle(component, centre, radius)
    ]


def _near_middle(component: Component, centre: Floats, radius: float) -> bool:
    ys, xs = np.nonzero(component.mask)
    return bool(
        np.hypot(component.left + xs - centre[0], component.top + ys - centre[1]).min() < WRITING_START * radius
    )
