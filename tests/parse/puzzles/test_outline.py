from dataclasses import replace

import numpy as np
import pytest

from gridkey.parse.puzzles.cells import Expectations
from gridkey.parse.puzzles.reader import GridReader
from gridkey.solve.grid import Cell
from gridkey.solve.puzzle import Clue, Settings, Symbol
from gridkey.solve.registry import genre_by_id
from tests.pen import Pen


def outlined(absent, frame=0.07):
    pen, present = Pen(6, 6, line=0, frame=0), {(row, col) for row in range(6) for col in range(6)} - absent
    for row in range(7):
        for col in range(7):
            for other, end in (((row - 1, col), (col + 1, row)), ((row, col - 1), (col, row + 1))):
                pen.line(col, row, *end, (0, frame, 0.025)[len({(row, col), other} & present)])
    return pen


@pytest.mark.parametrize("frame", [0.07, 0.025])
@pytest.mark.parametrize("absent", [{(0, 5)}, {(0, 4), (0, 5), (1, 4), (1, 5)}, {(5, 2), (5, 3), (4, 2), (0, 0)}])
def test_cells_outside_the_frame_are_blocked_where_the_genre_allows_and_refused_elsewhere(absent, frame):
    pen = outlined(absent, frame)
    reading = pen.read("simple-loop")
    assert not reading.problems and "no rectangle" in str(reading.warnings[0])
    assert reading.puzzle.clues == {Cell(*place): Clue(symbol=Symbol.BLOCK) for place in absent}
    assert "no rectangle" in str(pen.read("masyu").problems[0])


def test_a_gap_in_the_frame_blocks_nothing():
    reading = Pen(6, 6).line(2, 0, 3, 0, 0.1, tone=0).read("simple-loop")
    assert not (reading.problems or reading.warnings or reading.puzzle.clues)


def test_a_grid_of_many_colours_is_not_solved_as_all_blocks():
    drawing = Pen(4, 4).grid().drawing
    colours = np.random.default_rng(1).uniform(0.5, 1, (4, 4, 3))
    reader = GridReader(replace(drawing, colours=colours), genre_by_id("akari"), Expectations())
    assert list(map(str, reader.read(Settings()).problems)) == ["nearly every cell looks blocked"]


def test_large_circles_along_a_hairline_frame_leave_the_grid_a_rectangle():
    pen = Pen(6, 6, line=0.01, frame=0.01)
    for row, col in np.ndindex(6, 6):
        if row != 1 or col < 3:
            pen.circle(col + 0.5, row + 0.5, 0.45, tone=int(col % 3 > 0))
    assert not pen.read("yin-yang").problems


def test_a_circle_that_covers_an_edge_does_not_stop_the_search_for_holes():
    drawing = Pen(4, 4).circle(2, 1.5, 0.2).grid().drawing
    assert drawing.circles
    reading = GridReader(drawing, genre_by_id("criss-cross"), Expectations()).read(Settings())
    assert reading.problems and not reading.puzzle.clues
