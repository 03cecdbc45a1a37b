"""Tell whether a grid goes on beyond the edge of the picture."""

from collections.abc import Iterator

import numpy as np

from ..geometry import Floats
from ..lattice import Lattice
from .canvas import Canvas
from .dots import measure_dots
from .edges import ON_LINE, measure_edges, measure_rows

STUB = 0.08, 0.36  # pitches beyond the last line between which a line that goes on is looked for
STUB_SHARE = 0.7  # of the lines that reach the last one
OBLONG_STUB_SHARE = 0.35  # most grids are square, so less is needed to doubt one that is not
STUB_STRENGTH = 0.4  # compared with the same line inside the grid
FRAME_STRENGTH = 0.6  # compared with the other sides
CLUE_DEPTH = 0.25, 0.6  # pitches beyond the last dots at which a clue would stand
CLUE_CONTRAST = 80  # grey levels
BLURRED_EDGE = 0.6  # pitches from the edge of a photo within which a line may be lost


def lines_run_out(canvas: Canvas, nodes: Floats) -> bool:
    """Whether a ruled grid lacks cells, or is unfinished on a side where the picture has no room for more."""
    sides = _cramped_turns(canvas, nodes, 1 + BLURRED_EDGE * canvas.scanned)
    signs = (_has_stubs, _lacks_frame, _ends_unseen)
    return _lacks_cells(canvas, nodes) or any(sign(canvas, mesh) for mesh in sides for sign in signs)


def dots_run_out(canvas: Canvas, nodes: Floats) -> bool:
    """Whether a dotted grid lacks cells, or has more to it on a side where the picture has no room for a whole row."""
    sides = _cramped_turns(canvas, nodes, 1.1 if canvas.scanned else 0.95)
    signs = (_has_clues, _has_dots, _ends_unseen)
    return _lacks_cells(canvas, nodes) or any(sign(canvas, mesh) for mesh in sides for sign in signs)


def _lacks_cells(canvas: Canvas, nodes: Floats) -> bool:
    """Whether the middle of some cell is out of the picture, as when a tilted grid loses a corner."""
    return not canvas.shows((nodes[1:, 1:] + nodes[:-1, :-1]) / 2).all()


def _cramped_turns(canvas: Canvas, nodes: Floats, reach: float) -> Iterator[Floats]:
    """The mesh, turned to end on each side that is within `reach` cells of the picture's edge."""
    if canvas.in_view is None and canvas.room(nodes).min() > 2 * reach * Lattice(nodes).pitch:
        return
    for turns in range(4):
        turned = np.rot90(nodes, turns)
        row, outward = turned[-1], turned[-1] - turned[-2]
        shown = canvas.scanned or canvas.room(row + STUB[0] * outward).max() > 0
        if shown and not canvas.shows(row + reach * outward)[1:-1].all():
            yield turned


def _has_stubs(canvas: Canvas, nodes: Floats) -> bool:
    """Whether the lines go on beyond the last one: as strokes, or as the borders of tiles and fills."""
    row, outward, along = nodes[-1], nodes[-1] - nodes[-2], np.gradient(nodes[-1], axis=0)
    within, beyond = (
        measure_edges(canvas, row + way * STUB[0] * outward, row + way * STUB[1] * outward, along) for way in (-1, 1)
    )
    shown = ~canvas.is_padding(row + np.mean(STUB) * outward)
    if _is_square(nodes):
        return _go_on(within.depths, beyond.depths, shown, STUB_SHARE)
    measures = [(within.depths, beyond.depths), (within.strengths(ON_LINE), beyond.strengths(ON_LINE))]
    return any(_go_on(*pair, shown, OBLONG_STUB_SHARE) for pair in measures)


def _go_on(within: Floats, beyond: Floats, shown: Floats, share: float) -> bool:
    drawn = (within > 0.1 * within.max()) & shown
    stubs = np.count_nonzero(drawn & (beyond > STUB_STRENGTH * within))
    return bool(stubs >= max(2, share * drawn.sum()))


def _ends_unseen(canvas: Canvas, nodes: Floats) -> bool:
    """Whether the edge of a photo runs along the last line of an oblong grid. A crop would be tight all round."""
    if not canvas.scanned or _is_square(nodes):
        return False
    last, first = (canvas.shows(mesh[-1] + STUB[1] * (mesh[-1] - mesh[-2])) for mesh in (nodes, nodes[::-1]))
    return bool(last.mean() < STUB_SHARE and first.all())


def _is_square(nodes: Floats) -> bool:
    return bool(nodes.shape[0] == nodes.shape[1])


def _lacks_frame(canvas: Canvas, nodes: Floats) -> bool:
    """Whether a photographed grid ends early, on a line much lighter than its frame. A square one is only shaved."""
    if not canvas.scanned or nodes.shape[0] >= nodes.shape[1]:
        return False
    last, *others = (
        measure_rows(canvas, side).strengths(ON_LINE)[side.shape[1] - 1 :].mean()
        for side in (np.rot90(nodes, turns)[-2:] for turns in range(4))
    )
    return bool(last < FRAME_STRENGTH * min(others))


def _has_clues(canvas: Canvas, nodes: Floats) -> bool:
    row, outward = nodes[-1], nodes[-1, 1:] - nodes[-2, 1:]
    starts, ends = ((row[1:] + row[:-1]) / 2 + depth * outward for depth in CLUE_DEPTH)
    samples = measure_edges(canvas, starts, ends, np.diff(row, axis=0)).samples
    return bool((np.ptp(samples, axis=1).max(axis=1) > CLUE_CONTRAST).sum() >= 2)


def _has_dots(canvas: Canvas, nodes: Floats) -> bool:
    """Whether the part of the next row that is in the picture has its dots."""
    row, outward = nodes[-1], nodes[-1] - nodes[-2]
    shown = canvas.shows(row + 1.1 * outward)
    inked = measure_dots(canvas, row + outward, np.gradient(row, axis=0), outward).inked
    return bool(shown.any() and inked[shown].mean() >= STUB_SHARE)
