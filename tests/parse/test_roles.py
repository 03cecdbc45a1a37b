from itertools import pairwise

import numpy as np
import pytest

from gridkey.parse.prose import Caption, GridRef, Section
from gridkey.parse.roles import Figure, unsolved_grids
from tests.pen import Pen


def example():
    return Pen(5, 5).text(0.5, 0.5, "3").text(3.5, 2.5, "2").text(1.5, 4.5, "4")


def solution():
    return example().box(1, 1, 3, 2, 0.6).box(4, 3, 5, 5, 0.6)


def other_puzzle():
    return Pen(5, 5).text(2.5, 0.5, "5").text(0.5, 2.5, "2").text(3.5, 3.5, "4").text(4.5, 1.5, "6")


def roles(pens, captions=(), **heading):
    captions = [*captions, *[Caption.NONE] * len(pens)]
    figures = [Figure(GridRef(1, at, captions[at]), pen.grid()) for at, pen in enumerate(pens)]
    grids = unsolved_grids(Section("Cave", **heading), figures)
    return [(grid.ref.position, grid.is_example, grid.number, grid.points) for grid in grids]


def test_a_solution_makes_its_grid_the_example_and_the_rest_are_numbered_in_order():
    found = roles([example(), solution(), other_puzzle(), Pen(6, 6)], numbers=("4", "5"), points=(10, 30))
    assert found == [(0, True, "4", None), (2, False, "4", 10), (3, False, "5", 30)]


def test_a_second_puzzle_of_the_same_size_is_no_solution():
    assert roles([example(), other_puzzle()], numbers=("1", "2")) == [(0, False, "1", None), (1, False, "2", None)]


def test_the_ink_outweighs_a_caption_that_went_to_the_wrong_grid():
    assert roles([example(), solution()], [Caption.SOLUTION]) == [(0, True, None, None)]


def test_a_solution_without_its_example_is_left_out():
    assert roles([solution()], [Caption.SOLUTION]) == []


def test_a_small_legend_is_left_out():
    assert roles([Pen(3, 3).text(1.5, 1.5, "3"), example()], numbers=("1",)) == [(1, False, "1", None)]


def test_more_grids_than_numbers_leave_the_numbers_open():
    found = roles([example(), other_puzzle(), Pen(6, 6)], numbers=("1", "2"))
    assert [number for _, _, number, _ in found] == ["1", "2", None]


def with_borders(pen, *corners, width=0.06):
    for start, end in pairwise(corners):
        pen.line(*start, *end, width)
    return pen


@pytest.mark.parametrize("letter", ["P", ""])
def test_a_solution_may_add_only_borders_that_are_barely_heavier_than_the_lines(letter):
    def walled():
        return with_borders(Pen(5, 5, line=0.04).text(2.5, 1.5, letter), (1, 0), (1, 2))

    solved = with_borders(walled(), (1, 2), (3, 2), (3, 4), (5, 4))
    assert roles([walled(), solved], numbers=("1",)) == [(0, True, "1", None)]


def test_a_solution_may_add_only_a_few_small_marks():
    solved = example().circle(1.5, 1.5, 0.08, 0.6, 0).circle(2.5, 3.5, 0.08, 0.6, 0).circle(4.5, 0.5, 0.08, 0.6, 0)
    assert roles([example(), solved], numbers=("1",)) == [(0, True, "1", None)]


def test_a_puzzle_with_other_regions_is_no_solution():
    first = with_borders(Pen(5, 5), (1, 0), (1, 2), (3, 2), (3, 4), (5, 4), width=0.08)
    second = with_borders(Pen(5, 5), (0, 4), (2, 4), (2, 1), (4, 1), (4, 3), (5, 3), width=0.1)
    assert roles([first, second], numbers=("1", "2")) == [(0, False, "1", None), (1, False, "2", None)]


def test_a_puzzle_with_other_numbers_in_every_cell_is_no_solution():
    pens = [Pen(5, 5, line=0.05), Pen(5, 5, line=0.05)]
    for step, pen in enumerate(pens, start=1):
        for row, col in np.ndindex(5, 5):
            pen.text(col + 0.5, row + 0.5, str((row + step * col) % 5 + 2), 0.8)
    assert roles(pens, numbers=("1", "2")) == [(0, False, "1", None), (1, False, "2", None)]
