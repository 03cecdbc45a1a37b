"""Dashed cages inside the cells, redrawn as thick borders with their small clues enlarged."""

from dataclasses import dataclass

import cv2
import numpy as np

from ..connected import connected_patches
from ..geometry import Floats, Image

# All in cells.
INSETS = 0.06, 0.2  # between a cage's line and the grid's
END_CLEARANCE = 0.22  # a cage's corners lie within this of the cell's
BESIDE = 0.07  # there is paper within this of a cage's line, on either side
GRID_LINE = 0.04  # the reach of the grid's own lines
SLACK = 0.05  # from the middle of a cage's line, as far as its dashes may reach
SAME_LEVEL = 0.02  # between the tops, or the feet, of the digits of one clue
BORDER_WIDTH = 0.08
CLUE_DEPTH = 0.36  # a cage's clue ends this near the top of its cell
CLUE_INSET = 0.16  # of the enlarged clue

# As tones.
FAINTEST_DASHES = 0.08  # their deviation along the line
INK = 0.2

PAST_CLUE = 0.62, 0.82  # the part of a cell's upper side that shows only the line
FEWEST_DASH_ENDS = 4  # along one side of a cell
MAGNIFICATION = 2


@dataclass(frozen=True, eq=False)
class Cages:
    inset: float  # to the middle of their lines, in cells
    below: Floats  # (rows, cols): whether a cage ends below each cell
    right: Floats


def find_cages(tones: Floats, pitch: int) -> Cages | None:
    """`tones` are those inside the frame. Cages fill the grid, so dashes run all along its last row and column."""
    cells = tones.reshape(len(tones) // pitch, pitch, -1, pitch).swapaxes(1, 2)
    ends = round(END_CLEARANCE * pitch)
    # By row, column, depth and place along the side. No clue interrupts the lower and right sides.
    lower, right = (view[:, :, ::-1, ends:-ends] for view in (cells, cells.swapaxes(2, 3)))
    rim = np.concatenate([lower[-1], right[:, -1]])
    beside = round(BESIDE * pitch)
    first, last = (max(round(inset * pitch), beside) for inset in INSETS)
    deviations = rim[:, first:last].std(axis=2).min(axis=0)
    depth = first + int(deviations.argmax())
    line = rim[:, depth]
    dash_ends = np.count_nonzero(np.diff(line > line.mean(axis=1, keepdims=True)), axis=1)
    if deviations.max() < FAINTEST_DASHES or dash_ends.min() < FEWEST_DASH_ENDS:
        return None
    near = slice(depth - beside, depth + beside + 1)
    profile = rim[:, near].mean(axis=(0, 2))
    ground = max(profile[:beside].min(), profile[-beside:].min())
    if profile.max() < 3 * ground:
        return None
    ink = rim[:, near].std(axis=2).mean(axis=0)
    ink *= ink > ink.max() / 4
    inset = float(ink @ (np.arange(near.start, near.stop) + 0.5) / ink.sum())
    on_line = (view[:, :, depth - 1 : depth + 2].std(axis=3).max(axis=2) for view in (lower, right))
    below, beside_it = (deviation > deviations.max() / 2 for deviation in on_line)
    return Cages(inset / pitch, below, beside_it)


def redraw_cages(colour: Image, fine: Image, cages: Cages) -> None:
    """`colour` is the inside of the frame, and `fine` the same at `MAGNIFICATION`."""
    pitch = len(colour) // len(cages.below)
    size, clear = MAGNIFICATION * pitch, round(GRID_LINE * pitch)
    inner = slice(MAGNIFICATION * clear, -MAGNIFICATION * clear)
    places = (np.arange(size) + 0.5) / size
    near_line = (np.abs(np.minimum(places, 1 - places) - cages.inset) < SLACK)[inner]
    for row, col in np.ndindex(cages.below.shape):
        cell = fine[row * size :, col * size :][:size, :size][inner, inner]
        target = colour[row * pitch :, col * pitch :][clear : pitch - clear, clear : pitch - clear]
        _redraw_cell(target, cell, near_line, pitch)
    half = round(BORDER_WIDTH * pitch / 2)
    for image, ends in ((colour, cages.below), (colour.swapaxes(0, 1), cages.right.T)):
        for row, col in np.argwhere(ends[:-1]).tolist():
            image[(row + 1) * pitch - half : (row + 1) * pitch + half, col * pitch : (col + 1) * pitch] = 0


def _redraw_cell(target: Image, cell: Image, near_line: Floats, pitch: int) -> None:
    """Without the dashes. A clue that has the cell to itself is enlarged."""
    ground = np.median(cell[::4, ::4], axis=(0, 1)).astype(np.uint8)
    inked = int(ground.min()) - cell.min(axis=2).astype(int) > 255 * INK
    lines = _line_rows(inked, near_line)[:, None] | _line_rows(inked.T, near_line)
    kept = _without_dashes(inked, lines, SAME_LEVEL * MAGNIFICATION * pitch)
    clean = np.where(cv2.dilate(kept, np.ones((3, 3), np.uint8))[..., None], cell, ground)
    x, y, width, height = cv2.boundingRect(kept)
    if not width or y + height > (CLUE_DEPTH - GRID_LINE) * MAGNIFICATION * pitch:
        target[:] = cv2.resize(clean, target.shape[1::-1], interpolation=cv2.INTER_AREA)
        return
    start = round((CLUE_INSET - GRID_LINE) * pitch)
    scale = min(1, (len(target) - 2 * start) / width)
    clue = clean[max(y - 1, 0) : y + height + 1, max(x - 1, 0) : x + width + 1]
    clue = cv2.resize(clue, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    target[:] = ground
    target[start : start + clue.shape[0], start : start + clue.shape[1]] = clue


def _line_rows(inked: Floats, near_line: Floats) -> Floats:
    """The rows of pixels that level dashes may lie in. The upper line is followed closely, as a clue stands in it."""
    start, end = (round(share * len(inked)) for share in PAST_CLUE)
    upper = np.arange(len(inked)) < len(inked) / 2
    dashed = inked[:, start:end].any(axis=1) & near_line & upper
    return np.where(upper & dashed.any(), np.convolve(dashed, np.ones(3), "same") > 0, near_line)


def _without_dashes(inked: Floats, lines: Floats, slack: float) -> Image:
    """Dashes lie wholly on the cage's lines. So may a 1, but level with the other digits, and the dot of a sign."""
    pieces, stats = (part.astype(int) for part in connected_patches(inked)[1:3])
    off_line = np.isin(np.arange(len(stats)), pieces[inked & ~lines])
    x, y, width, height = cv2.boundingRect(off_line[pieces].view(np.uint8))
    lefts, tops = stats[:, :2].T
    rights, feet = (stats[:, :2] + stats[:, 2:4]).T
    level = (np.abs(tops - y) < slack) & (np.abs(feet - y - height) < slack)
    within = (lefts >= x) & (rights <= x + width) & (tops >= y) & (feet <= y + height)
    return np.asarray((off_line | level | within)[pieces] & inked).view(np.uint8)
