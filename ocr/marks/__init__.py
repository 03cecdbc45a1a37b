"""From a lattice on a page to a Drawing."""

from collections.abc import Sequence

import cv2

from ..drawing import Drawing
from ..lattice import Lattice
from ..page import Page, Word
from .blots import blots_to_marks
from .canvas import lattice_to_canvas
from .cells import read_cells
from .circles import find_circles
from .edges import measure_edges
from .fills import measure_fills
from .margins import Surroundings, margin_blots
from .polyominoes import blots_to_polyominoes

THUMBNAIL_SIZE = 96


def read_drawings(page: Page, lattices: Sequence[Lattice], words: Sequence[Word]) -> list[Drawing]:
    if not lattices:
        return []
    surroundings = Surroundings(page, lattices, words)
    return [_read_drawing(page, lattice, surroundings) for lattice in lattices]


def _read_drawing(page: Page, lattice: Lattice, surroundings: Surroundings) -> Drawing:
    canvas = lattice_to_canvas(page, lattice, surroundings.window(lattice))
    edges = measure_edges(canvas)
    fills, colours = measure_fills(canvas, edges)
    circles = find_circles(canvas)
    cells, diagonals = read_cells(canvas, edges, fills, circles)
    outside = margin_blots(canvas, edges, surroundings.hidden(lattice))
    margin = blots_to_marks([outside], canvas)[0]
    return Drawing(
        lattice=lattice,
        horizontal=edges.horizontal.weight,
        vertical=edges.vertical.weight.T,
        fills=fills,
        colours=colours,
        thumbnail=cv2.resize(canvas.inside, (THUMBNAIL_SIZE, THUMBNAIL_SIZE), interpolation=cv2.INTER_AREA),
        cells=cells,
        diagonals=diagonals,
        circles=circles,
        margin=surroundings.claim(lattice, margin),
        polyominoes=blots_to_polyominoes(outside, canvas),
        words=surroundings.words_near(lattice),
        scanned=page.scanned,
        inverted=page.inverted,
    )
