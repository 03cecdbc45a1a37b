"""The playing area of a lattice that takes in more than the puzzle."""

from itertools import product

import pytest

from gridkey.ocr.lattices import find_lattices
from gridkey.ocr.marks import read_grids
from gridkey.parse.puzzles.cells import Expectations
from gridkey.parse.puzzles.playing_area import find_area
from gridkey.parse.puzzles.reader import GridReader
from gridkey.solve.grid import Line, Side
from gridkey.solve.puzzle import Settings
from gridkey.solve.registry import genre_by_id
from tests.pen import Pen


def area(pen, genre, blur=0.0):
    return find_area(pen.grid(blur).drawing, genre_by_id(genre).notation).drawing


def numbered(pen, places):
    for y, x in product(places, repeat=2):
        pen.text(x + 0.5, y + 0.5, "234"[(x + y) % 3])
    return pen


def test_a_digit_in_the_answer_ring_does_not_hide_the_ring():
    drawing = area(numbered(Pen(6, 6), range(1, 5)).text(2.5, 0.5, "5", tone=0.5), "arrows")
    assert (drawing.rows, drawing.cols, drawing.unevenness.shape) == (4, 4, (4, 4))


def test_a_grid_written_up_to_its_frame_has_no_ring():
    assert area(numbered(Pen(5, 5), range(5)), "arrows").rows == 5


@pytest.mark.parametrize(
    ("tone", "outline", "inset"),
    [
        (0.2, 0, 0),
        (0.2, 0.025, 0),
        (0.5, 0.025, 0),
        (0, 0.025, 0.12),
        (0.15, 0.025, 0.1),
        (0.5, 0.025, 0.07),
        (0.5, 0.03, 0.14),
        (0.5, 0, 0.13),
    ],
)
@pytest.mark.parametrize("sides", [list(Side), [Side.TOP, Side.LEFT]], ids=["ring", "two sides"])
def test_outside_clues_may_stand_in_grey_boxes(tone, outline, inset, sides):
    pen, drawn = Pen(5, 5, frame=0.025), {}
    for (number, side), at in product(enumerate(sides), range(5)):
        depth = -1 if side in (Side.TOP, Side.LEFT) else 5
        x, y = (at, depth) if side.heads_columns else (depth, at)
        reach = outline / 2 - inset
        pen.box(x - reach, y - reach, x + 1 + reach, y + 1 + reach, tone, outline)
        if (at + number) % 3:
            drawn[Line(side, at)] = str(1 + at % 4)
            pen.text(x + 0.5, y + 0.5, drawn[Line(side, at)], 0.55)
    page = pen.line(0, 0, 5, 0).line(0, 5, 5, 5).line(0, 0, 0, 5).line(5, 0, 5, 5).text(2.5, 2.5, "3").page()
    (grid,) = read_grids(page, find_lattices(page), ())
    reading = GridReader(grid.drawing, genre_by_id("skyscrapers"), Expectations()).read(Settings())
    assert (reading.problems, list(reading.puzzle.clues)) == ((), [(2, 2)])
    assert {line: clue.numbers[0].text for line, (clue,) in reading.puzzle.outside.items()} == drawn


@pytest.mark.parametrize(("tone", "inset"), [(0, 0.05), (0, 0.07), (0.2, 0.05), (0.2, 0.07)])
def test_boxes_that_almost_touch_a_heavy_frame_keep_their_clues(tone, inset):
    pen, drawn = Pen(5, 5, frame=0.025), {}
    for (number, side), at in product(enumerate(Side), range(5)):
        depth = -1 if side in (Side.TOP, Side.LEFT) else 5
        x, y = (at, depth) if side.heads_columns else (depth, at)
        gap = inset - 0.0125
        pen.box(x + gap, y + gap, x + 1 - gap, y + 1 - gap, tone, 0.025)
        if (at + number) % 3:
            drawn[Line(side, at)] = str(1 + at % 4)
            pen.text(x + 0.5, y + 0.5, drawn[Line(side, at)], 0.55)
    for at in (0, 5):
        pen.line(0, at, 5, at, 0.08).line(at, 0, at, 5, 0.08)
    reading = pen.read("skyscrapers")
    assert {line: clue.numbers[0].text for line, (clue,) in reading.puzzle.outside.items()} == drawn


def test_boxed_clues_beside_a_row_do_not_make_it_a_band_of_clues():
    pen = Pen(5, 6, frame=0.025).box(1, 0, 6, 5, width=0.1)
    for row in range(5):
        pen.text(0.5, row + 0.5, "2")
    drawing = area(pen.text(3.5, 4.5, "0"), "tents")
    assert (drawing.rows, drawing.cols) == (5, 5)


def test_a_frame_with_gaps_for_wrapping_dominoes_keeps_its_last_row():
    pen = Pen(6, 6, frame=0.025).line(2, 5, 6, 5, 0.08).line(2, 2, 4, 2, 0.08).line(2, 6, 4, 6, 0.08)
    for at, depth in product(range(2, 6), range(2)):
        pen.text(at + 0.5, depth + 0.5, "1").text(depth + 0.5, at + 0.5, "2")
    drawing = area(pen, "magnets-toroidal")
    assert (drawing.rows, drawing.cols) == (4, 4)
