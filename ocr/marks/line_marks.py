"""Small marks that sit on the grid's lines, in the middle of an edge or on a corner, where no cell's reading sees them.

Ink that goes on into a cell is that cell's, and is left out.
"""

from functools import lru_cache, reduce

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..drawing import Drawing
from ..geometry import Floats
from .canvas import Canvas
from .closeup import drawing_to_canvas

# All in cells, from the middle of the edge or from the corner.
ALONG, ACROSS, ROUND_CORNER = 0.42, 0.25, 0.32
WIDEST_ON_CORNER = 0.4  # a diagonal through it is wider
LONGEST = 0.66  # along an edge
END = 0.07  # of the part that is looked at; the bare line shows there
CORE = 0.03  # a dashed line may have gaps at both ends
LEAST_REACH = 0.06  # to either side; the outline of a shape that fills its cell only thickens the line
NEAR = 0.08  # the dashes of a cage keep further off
FULL_RADIUS = 0.38
OFF_MIDDLE = 0.08
BOX_LINE = 0.04
LEAST_AREA = 0.001  # on either side of the line

INK = 0.22  # as a tone
ORNAMENT = 1 / 3  # what so large a share of the corners has is the style of the grid
SIDES = ((-1, 0), (0, 1), (1, 0), (0, -1))  # which a circle that fills its cell touches


@lru_cache(maxsize=2)
def find_line_marks(drawing: Drawing) -> tuple[tuple[int, int], ...]:
    """Their places, in half cells."""
    if min(drawing.rows, drawing.cols) < 2 or not (canvas := drawing_to_canvas(drawing)):
        return ()
    gap = drawing.lattice.gap
    along, across = canvas.pixels(ALONG), canvas.pixels(min(ACROSS, gap / 2 - BOX_LINE) if gap else ACROSS)
    places = []
    for tones, is_turned in ((canvas.inside, False), (canvas.inside.T, True)):
        windows = _windows(tones, canvas.pitch, (across, along), canvas.pitch // 2)
        for line, at in _marked(windows - _level_line(windows, canvas), canvas, LONGEST):
            places.append((2 * at + 1, 2 * line + 2) if is_turned else (2 * line + 2, 2 * at + 1))
    if not gap:
        windows = _windows(canvas.inside, canvas.pitch, (canvas.pixels(ROUND_CORNER),) * 2, canvas.pitch)
        lines = np.maximum(_level_line(windows, canvas), _level_line(windows.swapaxes(2, 3), canvas).swapaxes(2, 3))
        ink, near = windows - lines, slice(*(canvas.pixels(ROUND_CORNER + way * NEAR) for way in (-1, 1)))
        if (ink[..., near, near] > INK).any(axis=(2, 3)).mean() <= ORNAMENT:
            places += [(2 * row + 2, 2 * col + 2) for row, col in _marked(ink, canvas, WIDEST_ON_CORNER)]
    rings = [(circle.y, circle.x) for circle in drawing.circles if circle.cell and circle.radius > FULL_RADIUS]
    return tuple(sorted(set(places) - {(y + down, x + right) for y, x in rings for down, right in SIDES}))


def _windows(tones: Floats, pitch: int, reach: tuple[int, int], first_x: int) -> Floats:
    """The pixels round a point in each cell's width of each inner level line."""
    down, right = reach
    return sliding_window_view(tones, (2 * down, 2 * right))[pitch - down :: pitch, first_x - right :: pitch]


def _level_line(windows: Floats, canvas: Canvas) -> Floats:
    """The tone of each row of pixels as its ends have it. The line may slant by a pixel, or be dashed."""
    end, core, middle = canvas.pixels(END), canvas.pixels(CORE), windows.shape[2] // 2
    ends = reduce(np.maximum, (windows[..., at] for at in range(-end, end)))
    line = ends.copy()
    line[..., 1:] = np.maximum(line[..., 1:], ends[..., :-1])
    line[..., :-1] = np.maximum(line[..., :-1], ends[..., 1:])
    line[..., middle - core : middle + core] = 1
    return np.asarray(line[..., None])


def _marked(ink: Floats, canvas: Canvas, widest: float) -> list[tuple[int, int]]:
    """The windows with a mark that lies on both sides of the line, in the middle, and wholly within them."""
    height, width = ink.shape[2:]
    middle, near = height // 2, min(canvas.pixels(NEAR), height // 2)
    inked = ink > INK
    sides = inked[:, :, middle - near : middle].sum(axis=(2, 3)), inked[:, :, middle : middle + near].sum(axis=(2, 3))
    found = []
    for row, col in np.argwhere(np.minimum(*sides) > LEAST_AREA * canvas.pitch**2).tolist():
        pieces = cv2.connectedComponents(np.ascontiguousarray(inked[row, col], np.uint8))[1]
        ys, xs = np.nonzero(inked[row, col] & np.isin(pieces, pieces[middle - near : middle + near]))
        off_middle = max(abs(ys.min() + ys.max() + 1 - height), abs(xs.min() + xs.max() + 1 - width)) / 2
        is_within = ys.min() > 0 and ys.max() < height - 1 and np.ptp(xs) < canvas.pixels(widest)
        reach = min(middle - ys.min(), ys.max() + 1 - middle)
        if is_within and reach >= canvas.pixels(LEAST_REACH) and off_middle < OFF_MIDDLE * canvas.pitch:
            found.append((row, col))
    return found
