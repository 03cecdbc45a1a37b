"""From a lattice on a page to a Drawing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf

from ..drawing import Drawing
from ..geometry import Box
from ..lattice import Lattice, Listing
from ..lettering import Lettering, find_lettering
from ..page import Page, Word
from ..repeats import Sketch, is_plainly_answered, lattice_to_sketch, repeats, repeats_beside
from .canvas import PITCH, Canvas, lattice_to_canvas
from .cell_marks import read_cells
from .circles import find_circles
from .closeup import MARGIN, SPACED_MARGIN, canvas_to_closeup
from .edge_weights import measure_edges
from .fills import measure_fills
from .listed_lines import read_listing
from .ornaments import pitch_for_ornaments
from .outside_ink import margin_components
from .polyominoes import components_to_polyominoes
from .reading import components_to_marks
from .surroundings import Surroundings
from .swatches import canvas_to_swatches
from .thumbnail import Picture, canvas_to_picture, lattice_to_picture

SOLUTION_REACH = 2.5  # in heights of a tiny example
LARGEST_LOGO = 0.04  # of the page's long side; no solution is drawn so small


@dataclass(frozen=True)
class Grid:
    sketch: Sketch
    drawing: Drawing | None  # None for a plain solution, a logo or a legend, whose marks are not worth their time
    picture: Picture | None = None


def read_grids(
    page: Page, lattices: Sequence[Lattice], words: Sequence[Word], lines: Sequence[Box] = (), margin: float = inf
) -> list[Grid]:
    """`lines` are lines of text that were not read as words. Nothing beyond `margin`, in cells, is wanted."""
    if not lattices:
        return []
    sketches = [lattice_to_sketch(page, lattice) for lattice in lattices]
    if page.vectors:
        lattices = [lattice.squared_up() if type(lattice) is Lattice else lattice for lattice in lattices]
    solutions = repeats_beside(sketches, words)
    surroundings = Surroundings(page, lattices, words, lines, margin)
    largest = max(lattice.box.area for lattice in lattices)
    frames = [(lattice.box, lattice.pitch) for lattice in lattices]
    lettering = Lettering()
    if words and margin == inf:
        # A list may stand between an example and its solution, and so set them further apart.
        following = {at: at - 1 for at in range(1, len(sketches)) if repeats(sketches[at], sketches[at - 1])}
        lettering = find_lettering(page, words, frames, following | solutions)
    grids = []
    ornate: set[int] = set()
    for index, (lattice, sketch) in enumerate(zip(lattices, sketches, strict=True)):
        if isinstance(lattice, Listing):
            grids.append(Grid(sketch, read_listing(page, lattice)))
            continue
        tiny = lattice.is_tiny and lattice.box.area < largest / 4 and not sketch.is_full
        # A repeat that may be another puzzle is read, so that its clues can tell.
        answered = index in solutions and is_plainly_answered(sketch, sketches[solutions[index]])
        skipped = answered or (tiny and index not in solutions.values() and not _is_solved_below(sketch, sketches))
        if skipped:
            is_logo = not answered and lattice.box.length < LARGEST_LOGO * max(page.image.shape)
            grids.append(Grid(sketch, None, None if is_logo else lattice_to_picture(page, lattice)))
            continue
        drawing, canvas = _read_drawing(page, lattice, surroundings)
        # The bends of a loop pass for ornaments too, but a repeat has no kind of clue that its original lacks.
        may_have_ornaments = drawing.typeset and (index not in solutions or solutions[index] in ornate)
        if may_have_ornaments and (pitch := pitch_for_ornaments(drawing)):
            drawing, _ = _read_drawing(page, lattice, surroundings, pitch)
            ornate.add(index)
        # A solution's lattice may have lost a row, which its canvas then lacks.
        picture = lattice_to_picture(page, lattice) if index in solutions else canvas_to_picture(canvas)
        grids.append(Grid(sketch, replace(drawing, lettering=lettering), picture))
    return grids


def _is_solved_below(sketch: Sketch, sketches: Sequence[Sketch]) -> bool:
    """An example of 3x3 is told from a legend by its solution, which clues and captions may push far down."""
    box = sketch.lattice.box
    below = (
        other for other in sketches if box.bottom < other.lattice.box.top < box.bottom + SOLUTION_REACH * box.height
    )
    return sketch.shape == (3, 3) and any(other.shape == (3, 3) and repeats(other, sketch) for other in below)


def _read_drawing(
    page: Page, lattice: Lattice, surroundings: Surroundings, pitch: int = PITCH
) -> tuple[Drawing, Canvas]:
    window = surroundings.window(lattice)
    canvas = lattice_to_canvas(page, lattice, window, pitch)
    edges = measure_edges(canvas)
    fills, colours, unevenness = measure_fills(canvas, edges)
    weights = edges.horizontal.weight, edges.vertical.weight.T
    bare = Drawing(lattice, *weights, fills, colours, unevenness, scanned=page.scanned, inverted=page.inverted)
    if lattice.cut_off:
        return bare, canvas
    circles = find_circles(canvas)
    cells, diagonals = read_cells(canvas, edges, fills, circles)
    outside = [] if lattice.beside_keypad else margin_components(canvas, edges, surroundings.hidden(lattice, window))
    margin = components_to_marks([outside], canvas)[0]
    drawing = replace(
        bare,
        cells=cells,
        diagonals=diagonals,
        circles=circles,
        margin=surroundings.claim(lattice, margin),
        polyominoes=components_to_polyominoes(outside, canvas),
        words=surroundings.words_near(lattice),
        neighbours=surroundings.neighbours(lattice),
        typeset=page.words is not None and not page.scanned,
        closeup=canvas_to_closeup(canvas, SPACED_MARGIN if lattice.gap else MARGIN),
        swatches=canvas_to_swatches(canvas, page.inverted),
    )
    return drawing, canvas
