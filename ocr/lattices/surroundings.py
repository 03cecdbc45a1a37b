"""Look round a grid, for cells that have no outline and for signs that it is cut off or a ghost."""

from collections.abc import Iterator

import numpy as np

from ..geometry import Floats
from ..lattice import Lattice
from .canvas import Canvas
from .edges import ON_LINE, measure_edges, measure_rows

SLASH_CONTRAST = 25  # grey levels
SLASH_INSET = 0.15  # of its length, at either end
MIN_SLASHED = 0.2  # share of a band's cells
STUB = 0.08, 0.36  # pitches beyond the last line between which a line that goes on is looked for
STUB_SHARE = 0.7  # of the lines that reach the last one
STUB_STRENGTH = 0.4  # compared with the same line inside the grid
FRAME_STRENGTH = 0.6  # compared with the other sides
GHOST_GREY = 190  # nothing darker shows through from the back of a page
CLUE_DEPTH = 0.25, 0.6  # pitches beyond the last dots at which a clue would stand
CLUE_CONTRAST = 80  # grey levels


def shows_through(canvas: Canvas, lattice: Lattice) -> bool:
    """Whether the grid is printed on the other side of the paper: there is no real ink in it or round it."""
    left, top, right, bottom = (max(0, round(side)) for side in lattice.box.grown(lattice.pitch))
    return canvas.scanned and bool(canvas.levels[0][top:bottom, left:right].min(initial=255) > GHOST_GREY)


def with_slashed_bands(canvas: Canvas, nodes: Floats) -> Floats:
    """Add a top row and a left column that show only their diagonals, as Kakuro's clues do on a black ground."""
    for _ in range(2):
        row = 2 * nodes[0] - nodes[1]
        inset, sideways = SLASH_INSET * (nodes[0, 1:] - row[:-1]), (row[1:] - nodes[0, :-1]) / 2
        slashes = measure_edges(canvas, row[:-1] + inset, nodes[0, 1:] - inset, sideways).clear_strengths
        if (slashes > SLASH_CONTRAST).sum() >= max(2, MIN_SLASHED * len(slashes)):
            nodes = np.concatenate([row[None], nodes])
        nodes = nodes.swapaxes(0, 1)
    return nodes


def lines_run_out(canvas: Canvas, nodes: Floats) -> bool:
    """Whether a ruled grid is unfinished on a side where the picture has no room for more."""
    # A flattened photo is padded, so its true edge may lie well inside the image.
    sides = _cramped_turns(canvas, nodes, 1.6 if canvas.scanned else 1.0)
    return any(_has_stubs(canvas, mesh) or _lacks_frame(canvas, mesh) for mesh in sides)


def _has_stubs(canvas: Canvas, nodes: Floats) -> bool:
    row, outward, along = nodes[-1], nodes[-1] - nodes[-2], np.gradient(nodes[-1], axis=0)
    within, beyond = (
        measure_edges(canvas, row + way * STUB[0] * outward, row + way * STUB[1] * outward, along).depths
        for way in (-1, 1)
    )
    drawn = within > 0.1 * within.max()
    return bool(drawn.sum() > 2 and (beyond > STUB_STRENGTH * within)[drawn].mean() >= STUB_SHARE)


def _lacks_frame(canvas: Canvas, nodes: Floats) -> bool:
    """Whether a photographed grid ends early, on a line much lighter than its frame. A square one is only shaved."""
    if not canvas.scanned or nodes.shape[0] >= nodes.shape[1]:
        return False
    last, *others = (
        measure_rows(canvas, side).strengths(ON_LINE)[side.shape[1] - 1 :].mean()
        for side in (np.rot90(nodes, turns)[-2:] for turns in range(4))
    )
    return bool(last < FRAME_STRENGTH * min(others))


def dots_run_out(canvas: Canvas, nodes: Floats) -> bool:
    """Whether clues stand beyond the last dots, on a side where the picture has no room for more."""
    for mesh in _cramped_turns(canvas, nodes, 0.95):
        row, outward = mesh[-1], mesh[-1, 1:] - mesh[-2, 1:]
        starts, ends = ((row[1:] + row[:-1]) / 2 + depth * outward for depth in CLUE_DEPTH)
        samples = measure_edges(canvas, starts, ends, np.diff(row, axis=0)).samples
        marked = np.ptp(samples, axis=1).max(axis=1) > CLUE_CONTRAST
        if marked.sum() >= 2:
            return True
    return False


def _cramped_turns(canvas: Canvas, nodes: Floats, reach: float) -> Iterator[Floats]:
    """The mesh, turned to end on each side that is within `reach` cells of the picture's edge."""
    for turns in range(4):
        turned = np.rot90(nodes, turns)
        row, outward = turned[-1], turned[-1] - turned[-2]
        shown = canvas.scanned or canvas.room(row + STUB[0] * outward).max() > 0
        if shown and canvas.room(row + reach * outward)[1:-1].min() < 0:
            yield turned
