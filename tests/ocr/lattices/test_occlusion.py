import cv2
import numpy as np
import pytest

from gridkey.ocr.flatten import flatten
from gridkey.ocr.lattices import find_lattices
from gridkey.ocr.lattices.occlusion import dots_are_crossings
from gridkey.ocr.lattices.pyramid import Pyramid
from tests.ocr.lattices.sketches import STYLES, Sheet, Sketch, page_of

PITCH, SIDE, CORNER = 44, 8, 110


def photo(name, middle, radii, grey):
    """A flattened photo of a grid, with an ellipse of this grey over it, placed in cells."""
    sheet = Sheet(600, 600)
    grid = Sketch(sheet, (CORNER, CORNER), [PITCH] * SIDE, [PITCH] * SIDE)
    STYLES[name](grid)
    ellipse = grid.at(*middle).tolist(), [2.0 * PITCH * each for each in radii], 0
    cover = cv2.ellipse(np.zeros((600, 600)), ellipse, 1, -1)
    cover = cv2.GaussianBlur(cover, (0, 0), 14 if grey == 255 else 2)
    seen = cv2.GaussianBlur((25 + 0.7 * sheet.image()) * (1 - cover) + grey * cover, (0, 0), 0.9)
    return flatten(np.clip(seen + np.random.default_rng(0).normal(0, 2.5, seen.shape), 0, 255).astype(np.uint8))


@pytest.mark.parametrize("name", ["solid", "dashed", "dots_only"])
@pytest.mark.parametrize(
    ("middle", "radii", "grey"),
    [((4, 8), (2.2, 4.5), 255), ((4, 4.5), (1.7, 1.2), 255), ((8, 8), (3, 3), 255), ((4, 11), (5.5, 2.6), 120)],
    ids=["glare on a side", "glare in the middle", "glare on a corner", "thumb"],
)
def test_a_covered_grid_is_cut_off(name, middle, radii, grey):
    assert [lattice.cut_off for lattice in find_lattices(photo(name, middle, radii, grey))] == [True]


@pytest.mark.parametrize("name", ["solid", "dots_only"])
def test_a_thumb_beside_a_grid_leaves_it_whole(name):
    (lattice,) = find_lattices(photo(name, (4, 12), (3.7, 1.5), 120))
    assert (lattice.rows, lattice.cols, lattice.cut_off) == (SIDE, SIDE, False)


def test_the_empty_corner_between_boxed_clues_is_no_cover():
    sheet = Sheet(600, 600)
    grid = Sketch(sheet, (CORNER, CORNER), [PITCH] * SIDE, [PITCH] * SIDE)
    grid.borders({cell: cell for cell in grid.cells() if max(cell) >= 3}, grid.thin)
    (lattice,) = find_lattices(page_of(cv2.GaussianBlur(sheet.image(), (0, 0), 0.9), scanned=True))
    assert (lattice.rows, lattice.cols, lattice.cut_off) == (SIDE, SIDE, False)


@pytest.mark.parametrize("name", ["solid", "dashed"])
@pytest.mark.parametrize("turns", range(4))
def test_a_fax_that_has_dropped_an_outer_line_does_not_lose_that_row_in_silence(name, turns):
    sheet = Sheet(600, 600)
    STYLES[name](Sketch(sheet, (CORNER, CORNER), [PITCH] * SIDE, [PITCH] * SIDE))
    fax = np.where(sheet.image() > 200, 255, 0).astype(np.uint8)
    fax[CORNER + SIDE * PITCH - 4 :] = 255
    (lattice,) = find_lattices(page_of(np.ascontiguousarray(np.rot90(fax, turns))))
    assert lattice.cut_off or (lattice.rows, lattice.cols) == (SIDE, SIDE)


def test_a_tall_fax_does_not_lose_a_row_either():
    sheet = Sheet(600, 600)
    STYLES["solid"](Sketch(sheet, (CORNER, CORNER), [PITCH] * (SIDE - 1), [PITCH] * SIDE))
    fax = sheet.image()
    fax[CORNER + SIDE * PITCH - 4 :] = 255
    (lattice,) = find_lattices(page_of(fax))
    assert lattice.cut_off or lattice.rows == SIDE


def test_short_ticks_on_one_side_leave_a_grid_whole():
    sheet = Sheet(600, 600)
    STYLES["solid"](Sketch(sheet, (CORNER, CORNER), [PITCH] * SIDE, [PITCH] * SIDE))
    ticked = sheet.image()
    ticked[CORNER + round((SIDE - 0.55) * PITCH) :] = 255
    (lattice,) = find_lattices(page_of(ticked))
    assert (lattice.rows, lattice.cols, lattice.cut_off) == (SIDE - 1, SIDE, False)


@pytest.mark.parametrize(
    ("name", "kept", "is_part"),
    [("solid", np.s_[1:6, :5], True), ("solid", np.s_[:, :], False), ("dots_only", np.s_[:, :], False)],
)
def test_dots_are_only_crossings_if_lines_run_on_from_them(name, kept, is_part):
    page = photo(name, (20, 20), (1, 1), 120)
    (whole,) = find_lattices(page)
    assert dots_are_crossings(Pyramid.of(page), whole.nodes[kept]) == is_part
