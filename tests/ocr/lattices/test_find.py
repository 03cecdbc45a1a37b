import itertools
import math

import cv2
import numpy as np
import pytest

from fixtures.read_back import draw_genre
from fixtures.typeset import random_style
from gridkey.ocr.lattices import find_lattices
from gridkey.ocr.load import open_document
from gridkey.solve.registry import genre_by_id
from tests.ocr.lattices.sketches import STYLES, Sheet, Sketch, page_of, photographed, sketched
from tests.pen import Pen


def sizes(page):
    return [(lattice.rows, lattice.cols) for lattice in find_lattices(page)]


def assert_found(page, nodes, tolerance):
    """The page shows just this grid, whole, with every node within so many pitches of its place."""
    lattices = find_lattices(page)
    assert [lattice.nodes.shape for lattice in lattices] == [nodes.shape]
    assert np.abs(lattices[0].nodes - nodes).max() <= tolerance * lattices[0].pitch
    assert not lattices[0].cut_off


def drawn(sheet, name, corner, rows, cols, pitch):
    grid = Sketch(sheet, corner, [pitch] * cols, [pitch] * rows)
    STYLES[name](grid)
    return grid


@pytest.mark.parametrize("name", STYLES)
@pytest.mark.parametrize(("rows", "cols", "pitch"), [(9, 8, 27.4), (5, 6, 71.0)])
def test_every_style_is_found(name, rows, cols, pitch):
    grid = sketched(name, rows, cols, pitch)
    assert_found(grid.sheet.page(), grid.nodes, 0.05)


@pytest.mark.parametrize("name", STYLES)
def test_every_style_is_followed_over_a_curled_page(name):
    grid = sketched(name, 7, 8, 46.0, seed=1)
    assert_found(*photographed(grid.sheet.image(), grid.nodes, seed=1), 0.08)


@pytest.mark.parametrize("name", ["solid", "heavy_frame", "dashed", "dots_only", "dominoes"])
def test_nodes_lie_on_the_middle_of_the_lines(name):
    grid = sketched(name, 6, 6, 53.3)
    assert_found(grid.sheet.page(), grid.nodes, 0.02)


@pytest.mark.parametrize(("cells", "pitch"), [(3, 24), (3, 330), (60, 16)])
def test_the_smallest_and_largest_grids(cells, pitch):
    sheet = Sheet(cells * pitch + 60, cells * pitch + 60)
    grid = drawn(sheet, "solid", (30, 30), cells, cells, pitch)
    assert_found(sheet.page(), grid.nodes, 0.04)


def test_uneven_and_oblong_cells():
    sheet = Sheet(460, 380)
    grid = Sketch(sheet, (40, 40), [60, 55, 62, 58, 64, 57], [48, 52, 45, 50, 47, 53])
    STYLES["solid"](grid)
    assert_found(sheet.page(), grid.nodes, 0.02)


def test_a_coarse_picture_enlarged_on_the_page():
    grid = sketched("solid", 6, 6, 14.0)
    image = cv2.resize(grid.sheet.image(), None, fx=4, fy=4, interpolation=cv2.INTER_NEAREST)
    assert_found(page_of(image), grid.nodes * 4, 0.05)


def test_thin_lines_are_not_lost_in_a_blur():
    grid = sketched("faint_with_regions", 9, 9, 60.0)
    assert_found(*photographed(grid.sheet.image(), grid.nodes, seed=2, blur=2.0), 0.08)


@pytest.mark.parametrize("gap", [0.3, 0.5, 1.0])
@pytest.mark.parametrize("name", ["solid", "dashed"])
def test_close_grids_stay_apart_and_come_in_reading_order(name, gap):
    sheet, step = Sheet(560, 520), (5 + gap) * 40
    drawn(sheet, name, (40, 40), 5, 5, 40)
    drawn(sheet, name, (40 + step, 40), 5, 6, 40)
    drawn(sheet, name, (40, 40 + step), 4, 5, 40)
    assert sizes(sheet.page()) == [(5, 5), (5, 6), (4, 5)]


@pytest.mark.parametrize("gap", [0.15, 0.25])
def test_twin_grids_that_nearly_touch_are_parted(gap):
    sheet = Sheet(600, 330)
    twins = [drawn(sheet, "solid", (left, 40), 5, 5, 50).nodes for left in (40, 40 + (5 + gap) * 50)]
    assert np.abs(np.array([lattice.nodes for lattice in find_lattices(sheet.page())]) - twins).max() < 3


@pytest.mark.parametrize("name", ["solid", "dots_only"])
def test_a_box_one_cell_away_adds_no_row(name):
    sheet = Sheet(400, 400)
    grid = drawn(sheet, name, (80, 80), 6, 6, 40)
    Sketch(sheet, (40, 40), [320], [320]).frame(2)
    assert_found(sheet.page(), grid.nodes, 0.03)


def test_a_caption_box_on_the_frame_adds_no_row():
    sheet = Sheet(400, 400)
    grid = drawn(sheet, "solid", (60, 80), 7, 7, 40)
    Sketch(sheet, (60, 40), [280], [40]).frame(3)
    sheet.text("Daily puzzle", (200, 60), 18)
    assert_found(sheet.page(), grid.nodes, 0.03)


def test_a_title_on_a_black_ground_adds_no_row():
    sheet = Sheet(420, 460, ground=0)
    grid = Sketch(sheet, (30, 70), [50] * 7, [50] * 7)
    grid.fill(grid.cells(), 255)
    grid.lines()
    sheet.box(130, 19, 290, 22, 255)
    sheet.text("Level 7", (210, 42), 18, 255)
    assert_found(sheet.page(), grid.nodes, 0.05)


def test_a_lone_cell_on_the_outline_is_kept():
    sheet = Sheet(400, 400)
    grid = Sketch(sheet, (40, 40), [40] * 8, [40] * 7)
    grid.borders({(row, col): (row, col) for row, col in grid.cells() if row or col == 3}, 2)
    assert_found(sheet.page(), grid.nodes, 0.05)


def test_slashed_clue_cells_on_a_black_ground_are_kept():
    sheet = Sheet(400, 400, ground=0)
    grid = Sketch(sheet, (30, 30), [50] * 6, [50] * 6)
    grid.fill([(row, col) for row, col in grid.cells() if row * col], 255)
    grid.lines()
    for row, col in [(0, 1), (0, 2), (0, 4), (1, 0), (3, 0), (5, 0)]:
        sheet.slant(grid.at(row + 0.1, col + 0.1), grid.at(row + 0.9, col + 0.9), 2, 255)
    assert_found(sheet.page(), grid.nodes, 0.05)


@pytest.mark.parametrize("name", ["solid", "cornerless", "dots_only"])
def test_a_tight_crop_is_not_cut_off(name):
    margin = 6 if name == "dots_only" else -2
    sheet = Sheet(360 + 2 * margin, 360 + 2 * margin)
    grid = drawn(sheet, name, (margin, margin), 6, 6, 60)
    assert_found(sheet.page(), grid.nodes, 0.07)


@pytest.mark.parametrize("name", ["solid", "dashed", "dots_only"])
@pytest.mark.parametrize("turns", range(4))
def test_a_grid_that_leaves_the_picture_is_cut_off(name, turns):
    sheet = Sheet(30 + 5.6 * 50, 500)
    drawn(sheet, name, (30, 25), 9, 9, 50)
    page = page_of(np.ascontiguousarray(np.rot90(sheet.image(), turns)))
    assert [lattice.cut_off for lattice in find_lattices(page)] == [True]


@pytest.mark.parametrize("height", [9, 16, 30])
def test_prose_is_no_grid(height):
    sheet = Sheet(700, 500)
    sheet.prose(10, int(280 / height), height)
    assert sizes(sheet.page()) == []


def test_a_grid_too_long_to_follow_is_cut_off():
    sheet = Sheet(2100, 140)
    Sketch(sheet, (20, 20), [20] * 102, [20] * 5).lines()
    assert {lattice.cut_off for lattice in find_lattices(sheet.page())} == {True}


def test_a_grid_on_the_back_of_the_page_is_ignored():
    grid = sketched("solid", 6, 6, 50.0)
    ghost = 255 - (255 - grid.sheet.image()[:, ::-1]) // 7
    assert sizes(page_of(ghost, scanned=True)) == []


@pytest.mark.parametrize("widths", [[40, 200, 80, 120], [76] * 6, [114] * 4])
def test_a_table_is_no_grid(widths):
    sheet = Sheet(600, 400)
    table = Sketch(sheet, (20, 20), widths, [38] * 9)
    table.lines()
    for row, col in table.cells():
        sheet.text("17", table.at(row + 0.5, col + 0.5), 16)
    assert sizes(sheet.page()) == []


@pytest.mark.parametrize("corners", [3, 6])
def test_triangles_and_hexagons_are_no_grid(corners):
    sheet, side = Sheet(520, 480), 60 if corners == 3 else 34
    step = side if corners == 3 else side * math.sqrt(3)
    for row, col in itertools.product(range(7), range(7)):
        centre = np.array([50 + (col + row % 2 / 2) * step, 60 + row * step * math.sqrt(3) / 2])
        angles = np.arange(corners + 1) * 2 * math.pi / corners
        outline = centre + np.column_stack([np.sin(angles), np.cos(angles)]) * step / math.sqrt(3)
        for start, end in itertools.pairwise(outline):
            sheet.slant(start, end, 2)
    assert sizes(sheet.page()) == []


def test_a_bank_of_shapes_is_no_grid():
    sheet = Sheet(560, 140)
    for place, shape in enumerate(["01 02 10 11 21", "01 10 11 12 21", "00 10 20 21 22", "00 01 11 12 22"]):
        cells = [(int(row), int(col)) for row, col in shape.split()]
        Sketch(sheet, (20 + 130 * place, 20), [30] * 3, [30] * 3).borders({cell: cell for cell in cells}, 2)
    assert sizes(sheet.page()) == []


@pytest.mark.parametrize("shape", [(1, 1), (1, 500), (3, 2), (7, 900), (300, 300)])
def test_blank_black_and_noisy_pictures_hold_nothing(shape):
    noise = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    for image in (np.zeros_like(noise), np.full_like(noise, 255), noise):
        assert sizes(page_of(image)) == []


def test_shapes_set_one_cell_apart_are_no_grid():
    sheet = Sheet(300, 340)
    bank = ["##.##", "##..#", "....#", "##...", "#..##", "#..##"]
    cells = [(row, col) for row, line in enumerate(bank) for col, sign in enumerate(line) if sign == "#"]
    Sketch(sheet, (40, 40), [40] * 5, [40] * 6).borders({cell: cell for cell in cells}, 2)
    assert sizes(sheet.page()) == []


def test_dots_are_followed_past_large_clues():
    sheet = Sheet(480, 480)
    grid = drawn(sheet, "dots_only", (30, 30), 7, 7, 60)
    for row, col in grid.cells():
        sheet.box(*grid.at(row + 0.19, col + 0.19), *grid.at(row + 0.81, col + 0.81), 90)
    assert_found(sheet.page(), grid.nodes, 0.04)


@pytest.mark.parametrize(("rows", "cols", "pitch", "seed"), [(7, 8, 70.7, 1), (7, 4, 82.1, 13)])
def test_a_line_of_prose_is_no_row_of_dots(rows, cols, pitch, seed):
    grid = sketched("dots_only", rows, cols, pitch, seed)
    assert_found(grid.sheet.page(), grid.nodes, 0.03)


@pytest.mark.parametrize("gap", [0.92, 1.08])
def test_dotted_grids_about_one_cell_apart_stay_apart(gap):
    sheet = Sheet(680, 320)
    drawn(sheet, "dots_only", (30, 30), 4, 4, 60)
    drawn(sheet, "dots_only", (30 + (4 + gap) * 60, 30), 4, 5, 60)
    assert sizes(sheet.page()) == [(4, 4), (4, 5)]


def test_an_outer_band_with_a_circle_on_most_lines_is_kept():
    sheet = Sheet(300, 300)
    grid = Sketch(sheet, (40, 40), [50] * 4, [50] * 4)
    grid.dashes(6, 0.5)
    grid.frame(2)
    for row in (1, 2):
        sheet.disc(grid.at(row, 0.5), 9)
        sheet.disc(grid.at(row, 0.5), 7.5, 255)
    assert_found(sheet.page(), grid.nodes, 0.04)


def test_graph_paper_is_given_up_once():
    image = np.full((1800, 1800), 255, np.uint8)
    image[::16] = image[:, ::16] = 90
    assert [lattice.cut_off for lattice in find_lattices(page_of(image))] == [True]


def test_slanting_clues_in_the_margin_add_no_row():
    sheet = Sheet(420, 420)
    grid = drawn(sheet, "solid", (80, 80), 6, 6, 50)
    for col in range(6):
        corners = np.array([grid.at(-0.75, col + 0.25), grid.at(-0.25, col + 0.75), grid.at(-0.75, col + 0.75)])
        cv2.fillPoly(sheet.fine, [np.rint(corners * len(sheet.fine) / 420).astype(np.int32)], 0)
    assert_found(sheet.page(), grid.nodes, 0.03)


def test_a_mesh_that_bends_into_a_finer_neighbour_loses_to_the_grid():
    sheet = Sheet(560, 640)
    drawn(sheet, "solid", (30, 30), 9, 9, 49)
    Sketch(sheet, (45, 476), [29] * 9, [29] * 4).lines()
    assert sizes(page_of(cv2.GaussianBlur(sheet.image(), (0, 0), 0.8), scanned=True))[0] == (9, 9)


@pytest.mark.parametrize("radius", [0.08, 0.11, 0.13, 0.15])
def test_large_dots_joined_by_faint_dashes_are_a_grid(radius):
    pen = Pen(5, 5, line=0, frame=0)
    for line, along in itertools.product(range(6), np.arange(0.05, 4.9, 0.2)):
        pen.line(along, line, along + 0.12, line, 0.025, 0.3).line(line, along, line, along + 0.12, 0.025, 0.3)
    for y, x in itertools.product(range(6), repeat=2):
        pen.circle(x, y, radius, tone=0.9, width=0)
    assert [(lattice.rows, lattice.cols) for lattice in find_lattices(pen.text(1.5, 2.5, "3").page())] == [(5, 5)]


@pytest.mark.parametrize(
    ("genre", "seed"),
    [
        pytest.param("yajilin-battleship", 663, id="tiles along an unframed side"),
        pytest.param("easy-as-second", 207, id="a cross beside faint dashes"),
        pytest.param("pentomino-battleship", 690, id="shading along an unframed side"),
        pytest.param("slitherlink", 860, id="shading as pale as the lines"),
        pytest.param("slitherlink", 862, id="small dots on the border of shading"),
        pytest.param("slitherlink", 289, id="clues in the corners of a heavy loop"),
        pytest.param("slitherlink-wolves-sheep", 31, id="the dots of the next grid"),
        pytest.param("slitherlink-wolves-sheep", 48, id="large pictures beside small dots"),
        pytest.param("magnets", 263, id="level strokes between ticks"),
        pytest.param("magnets", 268, id="upright strokes between ticks"),
        pytest.param("arrows", 332, id="large black markers"),
        pytest.param("skyscrapers-cipher", 425, id="black tiles on opposite sides"),
    ],
)
def test_crowded_rims_neither_add_nor_lose_a_band(genre, seed, tmp_path):
    example, *puzzles = draw_genre(genre, seed, tmp_path / "page.pdf", style=random_style(seed, wide=True)).puzzles
    ring = 2 * genre_by_id(genre).ring
    drawn = [(grid.puzzle.rows + ring, grid.puzzle.cols + ring) for grid in (example, example, *puzzles)]
    with open_document(tmp_path / "page.pdf", None) as document:
        assert sizes(document.page(1)) == [
            size for size, grid in zip(drawn, (example, example, *puzzles), strict=True) if grid.page == 1
        ]


@pytest.mark.parametrize(("width", "height"), [(90, 58), (80, 45), (44, 68)])
@pytest.mark.parametrize("name", ["solid", "dotted"])
def test_a_plain_ruling_may_have_oblong_cells(name, width, height):
    sheet = Sheet(6 * width + 80, 7 * height + 80)
    grid = Sketch(sheet, (40, 40), [width] * 6, [height] * 7)
    STYLES[name](grid)
    assert_found(sheet.page(), grid.nodes, 0.03)


def test_two_grids_two_cells_apart_are_not_one_of_twice_the_pitch():
    sheet = Sheet(1000, 400)
    for left in (80, 80 + 12 * 36):
        sketch = Sketch(sheet, (left, 90), [36] * 10, [36] * 6)
        sketch.lines()
        sketch.frame()
    assert sizes(sheet.page()) == [(6, 10), (6, 10)]


def test_a_sparse_grid_is_no_grid_of_hollow_shapes_at_three_times_its_pitch():
    assert sizes(Pen(12, 12).page()) == [(12, 12)]


def test_equations_round_a_grid_do_not_make_it_a_list_of_words_with_totals():
    pen = Pen(5, 5)
    for col in range(5):
        pen.text(col + 0.5, 1.5, str(col + 1), 0.4)
    for y in (-1.6, -0.9, 5.9, 6.6):
        pen.text(2.5, y, "NORTH = 12", 0.4)
    assert sizes(pen.page()) == [(5, 5)]


def test_a_ruled_table_does_not_swallow_the_puzzles_in_its_cells():
    sheet = Sheet(1100, 1100)
    drawn(sheet, "solid", (60, 60), 3, 3, 200.0)
    for row, col in itertools.product(range(3), repeat=2):
        drawn(sheet, "solid", (104 + 200 * col, 104 + 200 * row), 4, 4, 28.0)
    assert sizes(sheet.page()) == [(4, 4)] * 9


def test_a_hatched_cell_does_not_displace_its_grid():
    sheet = Sheet(900, 900)
    drawn(sheet, "solid", (60, 60), 7, 7, 110.0)
    drawn(sheet, "solid", (291, 401), 4, 4, 22.0)
    assert sizes(sheet.page()) == [(7, 7)]
