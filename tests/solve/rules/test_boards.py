"""Boards for the parts of rules that small random grids seldom reach."""

from itertools import product

import pytest

from gridkey.solve.expressions import FALSE, TRUE
from gridkey.solve.grid import Cell, Line, Side
from gridkey.solve.model import Model
from gridkey.solve.outcome import Status
from gridkey.solve.puzzle import Clue, Puzzle, Settings, Solution, Symbol
from gridkey.solve.rules.connectivity import connected
from gridkey.solve.search import Search
from gridkey.solve.shapes import drawing_to_shape
from gridkey.solve.solver import is_solution, solve
from tests.solve.brute import number, runs

FRAME = Solution((("ES", "EW", "EW", "EW", "SW"), ("NS", ".", ".", ".", "NS"), ("NE", "EW", "EW", "EW", "NW")))


@pytest.mark.parametrize(
    ("symbol", "col", "allowed"),
    [
        (Symbol.WHITE_CIRCLE, 1, True),
        (Symbol.WHITE_CIRCLE, 2, False),  # no turn on either side
        (Symbol.BLACK_CIRCLE, 0, True),
        (Symbol.BLACK_CIRCLE, 2, False),  # straight on both sides, but no turn on it
    ],
)
def test_masyu_circles_on_a_long_straight(symbol, col, allowed):
    assert is_solution(Puzzle("masyu", 3, 5, {Cell(0, col): Clue(symbol=symbol)}), FRAME) == allowed


def test_two_loops_that_only_touch_do_not_cross():
    puzzle = Puzzle("masyu-colorblind-yajilin", 3, 3, {Cell(1, 1): Clue(symbol=Symbol.CROSSING)})
    assert solve(puzzle).status is Status.UNSOLVABLE


def test_a_middle_piece_is_not_an_end():
    clues = {Cell(0, 1): Clue(symbol=Symbol.SHIP_MIDDLE)}
    outcome = solve(Puzzle("battleships", 1, 5, clues, settings=Settings(fleet=(3,))))
    assert outcome.solutions == (Solution((tuple("###.."),)),)


@pytest.mark.parametrize(("drawing", "joined"), [("#.###/###.#/..###", True), ("#.###/#.#.#/..###", False)])
def test_a_ring_cannot_hold_itself_up(drawing, joined):
    model, shape = Model(), drawing_to_shape(drawing)
    connected(model, {cell: TRUE if cell in shape else FALSE for cell in Puzzle("tapa", 3, 5).cells})
    assert (Search(model).find() is not None) == joined


def test_each_sum_belongs_to_its_own_run():
    outside = {Line(Side.LEFT, 0): (number(3), number(5))}
    puzzle = Puzzle("japanese-sums", 1, 5, outside=outside, settings=Settings(numbers=range(1, 6)))
    expected = {
        (row,)
        for row in product(".12345", repeat=5)
        if [sum(map(int, run)) for run in runs(row)] == [3, 5] and all(row.count(digit) < 2 for digit in "12345")
    }
    assert {solution.tokens for solution in solve(puzzle, limit=100).solutions} == expected
