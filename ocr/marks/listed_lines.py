"""The writing of a Listing. It stands in no cells, so each piece is magnified from the page by itself."""

from collections.abc import Callable
from math import ceil, floor

import numpy as np

from ..drawing import Drawing, ListedMarks, Mark
from ..flatten.pixels import to_grey
from ..geometry import Box
from ..lattice import Listing
from ..page import Page
from .canvas import PITCH, RULED_LINE, Canvas
from .components import Component, ink_to_components
from .reading import components_to_marks, read_components

GLYPH_HEIGHT = 0.55  # in cells, as in an ordinary grid
RIM = 0.12  # in glyph heights
ANSWER_HEIGHTS = 0.6, 1.35  # in glyph heights; what is taller is a box or a ring


def read_listing(page: Page, listing: Listing) -> Drawing:
    def marks(box: Box, rim: float = RIM, keep: Callable[[Component], bool] = lambda _: True) -> tuple[Mark, ...]:
        left, top, right, bottom = box.grown(rim * listing.height)
        whole = Box(floor(left), floor(top), ceil(right), ceil(bottom))
        colour = page.detail(whole, GLYPH_HEIGHT * PITCH / listing.height)
        tones = 1 - to_grey(colour).astype(np.float32) / 255
        tones = tones - np.quantile(tones, 0.1).astype(np.float32)
        canvas = Canvas(tones, colour, PITCH, 0, 0, 1, 1, page.scanned)
        # What runs from the top of the piece to its bottom is a line between cells.
        components = [
            component
            for component in ink_to_components(tones, 0, 0, canvas)
            if keep(component) and component.box.height < len(tones)
        ]
        read = components_to_marks([components], canvas)[0] if rim else read_components(components, canvas)
        return tuple(sorted(read, key=lambda mark: mark.box.x))

    def is_written(component: Component) -> bool:
        return ANSWER_HEIGHTS[0] < component.box.height / (GLYPH_HEIGHT * PITCH) < ANSWER_HEIGHTS[1]

    rows, cols, nodes = listing.rows, listing.cols, listing.nodes
    cells = [Box(*nodes[1, col].tolist(), *nodes[2, col + 1].tolist()) for col in range(1, cols - 1)]
    listed = ListedMarks(
        lines=tuple((marks(text), marks(end, RIM if listing.heads else 0)) for text, end in listing.lines),
        heads=tuple(map(marks, listing.heads)),
        bank=marks(listing.bank) if listing.bank else (),
        answer=tuple(marks(cell, -RIM if listing.heads else 0, is_written) for cell in cells),
    )
    edges = np.full((rows + 1, cols), RULED_LINE), np.full((rows, cols + 1), RULED_LINE)
    grounds = np.zeros((rows, cols)), np.ones((rows, cols, 3)), np.zeros((rows, cols))
    typeset = page.words is not None and not page.scanned
    return Drawing(listing, *edges, *grounds, scanned=page.scanned, typeset=typeset, listed=listed)
