"""The search as a whole: seeds, candidates grown from them, and the choice among rivals."""

from dataclasses import replace

import numpy as np

from ..lattice import Lattice
from ..page import Page
from .arrow_cells import with_arrow_cells
from .boundary import split_at_gutter, with_slashed_bands, without_borrowed_rims
from .candidates import Candidate
from .circled_clues import with_islands
from .crowded_frames import with_crowded_frames
from .cut_off import dots_run_out, lines_run_out
from .discs import find_discs
from .faint_tiles import find_faint_boards
from .growth import is_endless
from .keypads import without_keypad
from .listings import with_listings
from .occlusion import dots_are_covered, dots_are_crossings, lines_are_covered
from .outlines import find_outlines
from .pyramid import Pyramid
from .running_text import without_running_text
from .search import SAME_PITCH, seeds_to_candidates
from .seeds import find_seeds
from .skeletons import with_skeletons
from .spaced_boxes import with_spaced_boxes
from .stones import with_stones
from .subdivisions import is_oblong_table
from .tiles import with_tiles

RIVALRY = 0.3  # share of its area that a candidate has in common with a rival
BOXES = 2.5  # ratio of pitches above which the finer cannot be due to a drawn loop
PART, MOST = 0.25, 0.5  # shares of a rival's area
FRAMED = 0.9  # of a cell; the box of a Sudoku fills one
MOST_FRAMES = 20  # a mesh with more cells is a puzzle itself, and the pattern in one a hatching
SHOW_THROUGH_GREY = 190  # nothing darker shows through from the back of a page
SMALLEST_HOLE = 12  # pixels each way; those of prose are smaller, and no cell or circle is


def find_lattices(page: Page) -> list[Lattice]:
    """Every grid of at least 3 x 3 square or slightly oblong cells on the page, in reading order."""
    pyramid = Pyramid.of(page)
    # Lines are still measured on the whole page, where prose shows that a mesh across it is no grid.
    figures = replace(page, image=without_running_text(page))
    ruled = _find_ruled(pyramid, pyramid if figures.image is page.image else Pyramid.of(figures))
    found = with_tiles(page, pyramid, _with_outlined_grids(figures, pyramid, ruled))
    if page.scanned and not found:
        found = find_faint_boards(page, pyramid, _find_ruled)
    return _in_reading_order([without_keypad(pyramid, lattice) for lattice in found])


def _find_ruled(pyramid: Pyramid, seeded_from: Pyramid | None = None) -> list[Lattice]:
    grown = seeds_to_candidates(pyramid, find_seeds(seeded_from or pyramid))
    candidates = [candidate for candidate in grown if not _shows_through(pyramid, candidate.lattice)]
    grids = [winner for winner in _winners(candidates) if not is_oblong_table(pyramid, winner.lattice.nodes)]
    return [lattice for grid in grids for lattice in _finished(pyramid, grid, grids)]


def _with_outlined_grids(page: Page, pyramid: Pyramid, lattices: list[Lattice]) -> list[Lattice]:
    """Some grids show better in the outlines of the page's ink than in crossings."""
    outlines = find_outlines(page.image)
    ink, holes = outlines.ink, outlines.holes(SMALLEST_HOLE)
    lattices = with_skeletons([hole for hole, _ in holes], lattices)
    # Booklets draw their islands as rings, so a typeset page that has grids is spared the search for discs.
    discs = find_discs(page.image) if page.words is None or not lattices else np.empty((0, 3))
    lattices = with_islands(pyramid, ink, [hole for hole, _ in holes], discs, lattices)
    lattices = with_arrow_cells(holes, with_crowded_frames(outlines, with_spaced_boxes(holes, lattices)))
    return with_listings(page.image, outlines, with_stones(ink, holes, lattices))


def _shows_through(pyramid: Pyramid, lattice: Lattice) -> bool:
    """Whether the grid is printed on the other side of the paper: there is no real ink in it or round it."""
    around = pyramid.levels[0][lattice.box.grown(lattice.pitch).window]
    return pyramid.scanned and bool(around.min(initial=255) > SHOW_THROUGH_GREY)


def _winners(candidates: list[Candidate]) -> list[Candidate]:
    kept: list[Candidate] = []
    for candidate in sorted(candidates, key=lambda c: -c.lattice.box.area):
        box = candidate.lattice.box
        rivals = [other for other in kept if other.lattice.box.overlap(box) > RIVALRY * box.area]
        if all(_displaces(candidate, rival) or _is_one_of_two(candidate, rival, candidates) for rival in rivals):
            kept = [other for other in kept if other not in rivals] + [candidate]
    return kept


def _displaces(smaller: Candidate, larger: Candidate) -> bool:
    """Whether a candidate explains the ink better than one that covers more of the page."""
    share = smaller.lattice.box.area / larger.lattice.box.area
    finer = larger.lattice.pitch / smaller.lattice.pitch
    if smaller.dotted:  # rows of dots can pass for the dotted lines of a coarser grid
        larger_is_doubtful = larger.dotted or (not larger.is_complete and share > PART)
        return finer > SAME_PITCH and larger_is_doubtful
    if finer > BOXES:  # such as the cells of a Sudoku, against its boxes
        return share > PART or not larger.is_complete or _is_framed_by(smaller, larger.lattice)
    if finer > SAME_PITCH:
        return share > MOST and not smaller.halved
    if finer > 1 / SAME_PITCH:
        return _merit(smaller) > _merit(larger)
    # The smaller has the coarser pitch, so it wins only over a mesh that took a drawn loop for grid lines.
    return finer > 1 / BOXES and share > MOST and larger.halved


def _is_framed_by(grid: Candidate, table: Lattice) -> bool:
    """Whether a whole puzzle has room in one cell: the rules and frames of a page may make a table by chance."""
    is_puzzle = grid.is_complete and not grid.lattice.is_tiny
    return is_puzzle and table.rows * table.cols <= MOST_FRAMES and grid.lattice.box.length < FRAMED * table.pitch


def _is_one_of_two(smaller: Candidate, larger: Candidate, candidates: list[Candidate]) -> bool:
    """Whether the larger is only every other line of two grids that stand a whole number of its cells apart."""
    own, whole = smaller.lattice, larger.lattice
    if smaller.halved or not smaller.is_complete or whole.pitch < SAME_PITCH * own.pitch:
        return False
    twins = (other.lattice for other in candidates if (other.lattice.rows, other.lattice.cols) == (own.rows, own.cols))
    return own.box.area > PART * whole.box.area and any(
        not twin.box.overlap(own.box) and twin.box.overlap(whole.box) > PART * whole.box.area for twin in twins
    )


def _merit(candidate: Candidate) -> float:
    """By cells and not by area, which a mesh gains just by bending."""
    return candidate.fill**2 * candidate.lattice.rows * candidate.lattice.cols


def _finished(pyramid: Pyramid, candidate: Candidate, grids: list[Candidate]) -> list[Lattice]:
    nodes = candidate.lattice.nodes
    if is_endless(nodes):
        return [Lattice(np.ascontiguousarray(nodes), cut_off=True)]
    if candidate.dotted:
        smaller = [grid.lattice.box for grid in grids if grid.lattice.box.area < candidate.lattice.box.area]
        meshes = [without_borrowed_rims(pyramid, nodes, smaller)]
        signs = [dots_run_out, dots_are_covered, dots_are_crossings]
    else:
        meshes = [with_slashed_bands(pyramid, part) for part in split_at_gutter(pyramid, nodes)]
        signs = [lines_run_out, lines_are_covered]
    return [Lattice(np.ascontiguousarray(mesh), cut_off=any(sign(pyramid, mesh) for sign in signs)) for mesh in meshes]


def _in_reading_order(lattices: list[Lattice]) -> list[Lattice]:
    """Row by row: a grid that begins above the middle of a row's first grid stands in that row."""
    rows: list[list[Lattice]] = []
    for lattice in sorted(lattices, key=lambda each: each.box.top):
        if rows and lattice.box.top < rows[-1][0].box.y:
            rows[-1].append(lattice)
        else:
            rows.append([lattice])
    return [lattice for row in rows for lattice in sorted(row, key=lambda each: each.box.left)]
