"""What stands in cells: given lines, pictures, light writing on dark cells, tiles and dots."""

from dataclasses import replace
from itertools import pairwise, product

import numpy as np
import pytest

from gridkey.parse.puzzles.cells import Expectations
from gridkey.parse.puzzles.reader import GridReader
from gridkey.solve.grid import Cell, Direction
from gridkey.solve.layers.segments import Segments
from gridkey.solve.outcome import Status
from gridkey.solve.puzzle import Clue, Number, Settings, Symbol
from gridkey.solve.registry import genre_by_id
from gridkey.solve.solver import solve
from tests.pen import Pen


def with_line(pen, *cells, width=0.1, tone=1.0):
    for (row, col), (next_row, next_col) in pairwise(cells):
        xs, ys = sorted((col + 0.5, next_col + 0.5)), sorted((row + 0.5, next_row + 0.5))
        pen.box(xs[0] - width / 2, ys[0] - width / 2, xs[1] + width / 2, ys[1] + width / 2, tone)
    return pen


def segments(reading):
    assert not reading.problems
    return sorted(map(str, Segments().of(reading.puzzle)))


@pytest.mark.parametrize(("width", "tone", "blur"), [(0.04, 1, 0), (0.1, 1, 0), (0.2, 0.5, 0), (0.1, 1, 0.02)])
def test_given_segments_decide_a_simple_loop(width, tone, blur):
    assert solve(Pen(4, 4).read("simple-loop").puzzle).status is Status.MULTIPLE
    pen = with_line(Pen(4, 4), (0, 1), (1, 1), (2, 1), (2, 2), width=width, tone=tone)
    reading = with_line(pen, (3, 0), (3, 1), width=width, tone=tone).read("simple-loop", blur)
    assert segments(reading) == ["r1c2/r2c2", "r2c2/r3c2", "r3c2/r3c3", "r4c1/r4c2"]
    (solution,) = solve(reading.puzzle).solutions
    assert solution.tokens[0] == ("ES", "SW", "ES", "SW")


def test_a_given_piece_may_end_at_the_sides_of_its_cell():
    pen = Pen(4, 4).box(1.45, 1, 1.55, 1.55, 1).box(1.45, 1.45, 2, 1.55, 1)
    assert segments(pen.read("simple-loop")) == ["r1c2/r2c2", "r2c2/r2c3"]


def test_a_segment_may_run_into_a_circle_but_circles_that_touch_are_none():
    pen = with_line(Pen(5, 5), (0, 0), (0, 1), (0, 2)).circle(2.5, 0.5, 0.35)
    reading = pen.circle(1.5, 3.5, 0.49, 1).circle(2.5, 3.5, 0.49, 1).read("masyu")
    assert segments(reading) == ["r1c1/r1c2", "r1c2/r1c3"]
    assert [clue.symbol.value for clue in reading.puzzle.clues.values()] == ["white", "black", "black"]


def test_a_whole_loop_or_a_line_in_another_genre_is_refused():
    loop = with_line(Pen(2, 3), (0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (0, 0))
    assert list(map(str, loop.read("simple-loop").problems)) == [
        "the grid is already filled in, as a printed solution is"
    ]
    assert with_line(Pen(4, 4), (1, 1), (1, 2), (2, 2)).text(0.5, 0.5, "3").read("cave").problems


def test_a_long_arrow_is_no_segment():
    assert not Pen(4, 4).arrow(1, 1.5, 2, 1.5, head=0.3).read("simple-loop").puzzle.lists


def test_the_tails_of_crossing_arrows_are_no_arrows():
    pen = Pen(3, 3).arrow(0.15, 0.5, 0.87, 0.5).arrow(0.5, 0.85, 0.5, 0.13)
    pen.arrow(1.85, 1.5, 1.13, 1.5).arrow(1.5, 1.5, 1.5, 1.13).arrow(1.5, 1.5, 1.5, 1.87)
    clues = pen.read("myopia").puzzle.clues.values()
    assert ["".join(way.name for way in clue.arrows) for clue in clues] == ["NE", "NSW"]


def test_a_picture_that_falls_into_specks_is_still_read():
    pen = Pen(3, 3)
    for (x, y), angle in product([(0.5, 0.5), (2.5, 1.5)], np.arange(8) * np.pi / 4):
        pen.circle(x + 0.3 * np.cos(angle), y + 0.24 * np.sin(angle), 0.03, 1, width=0.01)
    reader = GridReader(replace(pen.grid().drawing, typeset=True), genre_by_id("anglers"), Expectations())
    assert reader.read(Settings()).puzzle.clues == dict.fromkeys([Cell(0, 0), Cell(1, 2)], Clue(symbol=Symbol.FISH))


def test_a_wide_ring_is_a_circle():
    pen, angles = Pen(3, 3), np.arange(48) * np.pi / 24
    for shrunk, tone in ((0, 1.0), (0.05, 0.0)):
        xs, ys = 1.5 + (0.41 - shrunk) * np.cos(angles), 1.46 + (0.345 - shrunk) * np.sin(angles)
        pen.polygon(*zip(xs, ys, strict=True), tone=tone)
    assert pen.read("every-second-turn").puzzle.clues == {Cell(1, 1): Clue(symbol=Symbol.CIRCLE)}


def star(pen, x, y, points=5):
    angles = np.arange(2 * points) * np.pi / points
    radii = np.resize([0.4, 0.17], 2 * points)
    return pen.polygon(*zip(x + radii * np.sin(angles), y - radii * np.cos(angles), strict=True))


def flower(pen, x, y):
    for angle in np.arange(6) * np.pi / 3:
        pen.circle(x + 0.25 * np.sin(angle), y + 0.25 * np.cos(angle), 0.13, 0.5, width=0.02)
    return pen.circle(x, y, 0.15, 1)


@pytest.mark.parametrize(("first", "second", "blur"), [(star, star, 0), (flower, flower, 0.02), (star, flower, 0)])
def test_pictures_are_the_blocks_of_a_grid_that_has_no_others(first, second, blur):
    reading = second(first(Pen(4, 4), 0.5, 0.5), 3.5, 0.5).read("simple-loop", blur)
    assert not reading.problems
    assert reading.puzzle.clues == dict.fromkeys([Cell(0, 0), Cell(0, 3)], Clue(symbol=Symbol.BLOCK))
    assert list(map(str, reading.warnings)) == ["the 2 pictures in the grid were taken for blocked cells"]


def test_pictures_beside_filled_cells_and_letters_are_no_blocks():
    assert star(star(Pen(4, 4), 0.5, 0.5), 3.5, 0.5).box(1, 2, 2, 3, 1).read("simple-loop").problems
    assert Pen(4, 4).text(0.5, 0.5, "M").text(3.5, 0.5, "M").read("simple-loop").problems


def white_arrow(pen, x, y, way, length, head):
    along = np.array([way.right, way.down])
    tip, across = np.array([x, y]) + along * length / 2, along[::-1] * head * 0.55
    pen.line(*(tip - along * length), *(tip - along * head), head / 4, tone=0)
    return pen.polygon(tip, tip - along * head + across, tip - along * head - across, tone=0)


@pytest.mark.parametrize("inset", [0, 0.06, 0.12])
@pytest.mark.parametrize("head", [0.12, 0.2])
@pytest.mark.parametrize(("genre", "symbol"), [("yajilin", Symbol.BLOCK), ("castle-wall", Symbol.BLACK_WALL)])
def test_a_number_and_its_arrow_may_be_white_on_black(genre, symbol, inset, head):
    pen, size = Pen(5, 5), 1 - 2 * inset
    ways = {Cell(0, 0): Direction.E, Cell(0, 1): Direction.S, Cell(2, 2): Direction.N, Cell(3, 2): Direction.W}
    for digit, ((row, col), way) in enumerate(ways.items()):
        pen.box(col + inset, row + inset, col + 1 - inset, row + 1 - inset, 1)
        x, y = col + 0.5, row + 0.5
        pen.text(x - 0.13 * size * abs(way.down), y + 0.13 * size * abs(way.right), str(digit), 0.6 * size, tone=0)
        white_arrow(
            pen, x + 0.27 * size * abs(way.down), y - 0.28 * size * abs(way.right), way, 0.65 * size, head * size
        )
    reading = pen.read(genre)
    assert not reading.problems
    assert reading.puzzle.clues == {
        cell: Clue((Number(str(digit)),), arrows=(way,), symbol=symbol)
        for digit, (cell, way) in enumerate(ways.items())
    }


@pytest.mark.parametrize("inset", [0, 0.08])
def test_arrows_alone_may_be_white_on_black(inset):
    pen = Pen(5, 5)
    arrows = {
        Cell(0, 0): (Direction.E, Direction.S),
        Cell(2, 2): (Direction.N,),
        Cell(2, 3): (Direction.E, Direction.W),
    }
    for (row, col), ways in arrows.items():
        pen.box(col + inset, row + inset, col + 1 - inset, row + 1 - inset, 1)
        for way in ways:
            white_arrow(pen, col + 0.5 + 0.17 * way.right, row + 0.5 + 0.17 * way.down, way, 0.36, 0.16)
    reading = pen.read("pentopia")
    assert not reading.problems
    assert reading.puzzle.clues == {cell: Clue(arrows=ways) for cell, ways in arrows.items()}


@pytest.mark.parametrize("genre", ["nurikabe", "cave", "tapa", "akari", "four-winds", "shikaku", "minesweeper"])
@pytest.mark.parametrize("ground", ["cell", "tile", "disc"])
def test_a_number_may_be_white_on_black(genre, ground):
    pen = Pen(5, 5)
    for x, y, text in (0.5, 0.5, "3"), (2.5, 2.5, "1"), (3.5, 2.5, "4"):
        half = 0.5 if ground == "cell" else 0.42
        pen.circle(x, y, half, 1) if ground == "disc" else pen.box(x - half, y - half, x + half, y + half, 1)
        pen.text(x, y, text, 0.6, tone=0)
    reading = pen.read(genre)
    assert not reading.problems
    assert {str(cell): clue.numbers[0].text for cell, clue in reading.puzzle.clues.items()} == {
        "r1c1": "3",
        "r3c3": "1",
        "r3c4": "4",
    }


@pytest.mark.parametrize("half", [0.37, 0.385, 0.4])
def test_a_square_whose_edge_runs_through_the_corners_is_no_shadow(half):
    pen = Pen(5, 5).box(2.51 - half, 2.49 - half, 2.51 + half, 2.49 + half, 1)
    reading = pen.read("battleships", blur=0.015)
    assert reading.puzzle.clues == {Cell(2, 2): Clue(symbol=Symbol.SHIP_MIDDLE)}
    assert not reading.obscured.places


def test_an_answer_dot_may_stand_off_centre():
    pen = Pen(4, 4).circle(1.33, 2.5, 0.15, 0.4, width=0).text(0.5, 0.5, "3")
    assert pen.read("fillomino", dots=True).puzzle.key_marks.dots == (Cell(2, 1),)


def test_a_hairline_is_a_given_minus():
    reading = Pen(4, 4).line(1.22, 1.5, 1.78, 1.5, 0.045).read("magnets")
    assert reading.puzzle.clues == {Cell(1, 1): Clue(symbol=Symbol.MINUS)}


def test_small_initials_are_wolves_and_sheep():
    pen = Pen(4, 4).text(0.5, 0.5, "S", 0.3).text(2.5, 1.5, "W", 0.3).text(1.5, 2.5, "2", 0.4)
    clues = pen.read("slitherlink-wolves-sheep").puzzle.clues
    assert (clues[Cell(0, 0)].symbol, clues[Cell(1, 2)].symbol) == (Symbol.SHEEP, Symbol.WOLF)


@pytest.mark.parametrize("half", [0.36, 0.38, 0.4])
def test_two_large_crosses_make_no_circle_between_them(half):
    pen = Pen(4, 4)
    for x in 1.5, 2.5:
        pen.line(x - half, 1.5 - half, x + half, 1.5 + half, 0.03).line(
            x - half, 1.5 + half, x + half, 1.5 - half, 0.03
        )
    reading = pen.read("pentomino-battleship")
    assert not reading.problems
    assert reading.puzzle.clues == dict.fromkeys([Cell(1, 1), Cell(1, 2)], Clue(symbol=Symbol.CROSS))


def test_a_small_i_in_a_corner_is_no_clue_among_other_such_letters():
    pen = Pen(4, 4).text(2.5, 2.5, "3")
    for col, letter in enumerate("SHIP"):
        pen.text(col + 0.78, 0.76, letter, size=0.4)
    assert list(pen.read("lakes").puzzle.clues) == [Cell(2, 2)]


@pytest.mark.parametrize("half", [0.3, 0.36, 0.42])
def test_boxes_are_taken_off_their_numbers_and_an_empty_one_is_a_question_mark(half):
    pen = Pen(4, 4).text(1.5, 1.5, "4", size=0.45)
    for middle in (1.5, 2.5):
        pen.box(middle - half, middle - half, middle + half, middle + half, width=0.03)
    reading = pen.read("tasquare")
    assert not reading.problems
    assert reading.puzzle.clues == {Cell(1, 1): Clue((Number("4"),)), Cell(2, 2): Clue((Number("?"),))}
