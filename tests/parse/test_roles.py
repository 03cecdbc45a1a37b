from itertools import pairwise

import numpy as np
import pytest
from PIL import Image

from gridkey.ocr.lattice import Lattice
from gridkey.ocr.marks import read_grids
from gridkey.ocr.repeats import repeats_beside
from gridkey.parse.prose import Caption, GridRef, Section
from gridkey.parse.roles import Figure, assign_roles
from gridkey.solve.registry import genre_by_id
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
    grids = assign_roles(Section("Cave", **heading), figures).grids
    return [(grid.ref.position, grid.is_example, grid.number, grid.points) for grid in grids]


def test_a_solution_makes_its_grid_the_example_and_the_rest_are_numbered_in_order():
    found = roles([example(), solution(), other_puzzle(), Pen(6, 6)], numbers=("4", "5"), points=(10, 30))
    assert found == [(0, True, "4", None), (2, False, "4", 10), (3, False, "5", 30)]


def test_a_second_puzzle_of_the_same_size_is_no_solution():
    assert roles([example(), other_puzzle()], numbers=("1", "2")) == [(0, False, "1", None), (1, False, "2", None)]


def test_two_puzzles_with_the_same_column_numbers_are_two_puzzles():
    def numbered(*corners):
        pen = with_borders(Pen(6, 6), *corners, width=0.1)
        for col in range(6):
            pen.text(col + 0.5, -0.5, str(col + 1))
        return pen

    first, second = numbered((2, 0), (2, 3), (0, 3), (6, 3), (4, 3), (4, 6)), numbered((0, 1), (5, 1), (5, 5), (1, 5))
    found = roles([example(), solution(), first, second], [Caption.EXAMPLE], numbers=("1", "2"))
    assert [(position, number) for position, _, number, _ in found] == [(0, "1"), (2, "1"), (3, "2")]


def test_two_puzzles_of_letters_are_two_puzzles_though_neither_has_a_digit_that_the_other_lacks():
    first, second = Pen(6, 6), Pen(6, 6)
    for at, letter in enumerate("ABCEFH"):
        first.text(0.5, at + 0.5, letter)
        second.text(at + 0.5, 5.5, letter)
    found = roles([example(), first, second], [Caption.EXAMPLE], numbers=("1", "2"))
    assert [(position, number) for position, _, number, _ in found] == [(0, "1"), (1, "1"), (2, "2")]


def test_twins_with_the_same_givens_and_other_regions_are_two_puzzles():
    wide = with_borders(with_borders(with_borders(Pen(6, 6), (3, 0), (3, 6)), (0, 2), (6, 2)), (0, 4), (6, 4))
    tall = with_borders(with_borders(with_borders(Pen(6, 6), (0, 3), (6, 3)), (2, 0), (2, 6)), (4, 0), (4, 6))
    for at in range(6):
        for pen in (wide, tall):
            pen.text(at + 0.5, at + 0.5, "235642"[at])
    found = roles([example(), wide, tall], [Caption.EXAMPLE], numbers=("1", "2"))
    assert [(position, number) for position, _, number, _ in found] == [(0, "1"), (1, "1"), (2, "2")]


def test_the_ink_outweighs_a_caption_that_went_to_the_wrong_grid():
    assert roles([example(), solution()], [Caption.SOLUTION]) == [(0, True, None, None)]


def test_a_solution_without_its_example_is_left_out():
    assert roles([solution()], [Caption.SOLUTION]) == []


def test_a_small_legend_is_left_out():
    assert roles([Pen(3, 3).text(1.5, 1.5, "3"), example()], numbers=("1",)) == [(1, False, "1", None)]


def test_a_very_small_grid_is_the_example_that_an_example_answer_needs():
    pens = [Pen(4, 4).text(1.5, 1.5, "3"), Pen(21, 21)]
    assert roles(pens, numbers=("1",)) == [(1, False, "1", None)]
    assert roles(pens, numbers=("1",), example_answer="12") == [(0, True, "1", None), (1, False, "1", None)]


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


def towers(clues, *rows):
    pen = Pen(4, 4)
    for at, clue in enumerate(clues):
        pen.text(at + 0.5, -0.5, clue)
    for row, digits in enumerate(rows):
        for col, digit in enumerate(digits):
            pen.text(col + 0.5, row + 0.5, digit)
    return pen


FEW, MANY, ALL = ("2   ", "  4 ", "    ", " 31 "), ("214 ", "3 21", "4 3 ", "1 23"), ("2143", "3214", "4321", "1432")


@pytest.mark.parametrize(
    ("second", "heading", "examples"),
    [
        (towers("3213", *MANY), {}, [False, False]),
        (towers("2233", *MANY), {}, [False, False]),
        (towers("", *FEW), {}, [False, False]),
        (towers("", *FEW), {"example_answer": "2000"}, [True]),
        (towers("", *MANY), {"numbers": ("1", "2")}, [False, False]),
        (towers("", *MANY), {"points": (10, 20)}, [False, False]),
        (towers("2231", *MANY), {"numbers": ("1", "2")}, [True]),
        (towers("2231", *ALL), {"numbers": ("1", "2")}, [True]),
        (towers("", *ALL), {}, [True]),
        (towers("", "12  ", " 1 2", "2 1 ", "  21"), {"numbers": ("1", "2")}, [True]),
    ],
    ids=[
        "other clues",
        "one other",
        "few givens",
        "example",
        "two numbers",
        "points",
        "same clues",
        "full",
        "no clues",
        "even",
    ],
)
def test_more_givens_alone_make_no_solution(second, heading, examples):
    assert [is_example for _, is_example, _, _ in roles([towers("2231"), second], **heading)] == examples


def pearls():
    return Pen(5, 5).circle(0.5, 0.5, 0.35, 1).circle(3.5, 1.5, 0.35).box(4, 4, 5, 5, 1)


@pytest.mark.parametrize(
    ("second", "examples"),
    [
        (pearls().circle(2.5, 3.5, 0.35, 1).circle(1.5, 2.5, 0.35).circle(0.5, 4.5, 0.35), [False, False]),
        (pearls().box(1, 2, 3, 3, 1), [False, False]),
        (pearls().box(1, 2, 3, 3, 0.5), [True]),
        (pearls().line(0.5, 0.5, 0.5, 3.5, 0.12).line(0.5, 3.5, 3.5, 3.5, 0.12), [True]),
    ],
    ids=["circles", "blocks", "shading", "loop"],
)
def test_more_of_the_same_shapes_make_the_second_puzzle_that_the_heading_numbers(second, examples):
    assert [is_example for _, is_example, _, _ in roles([pearls(), second], numbers=("1", "2"))] == examples


def test_other_givens_in_the_same_cells_make_another_puzzle():
    first = Pen(5, 5, line=0.06).text(0.5, 0.5, "3").text(3.5, 2.5, "6").text(1.5, 4.5, "5")
    second = Pen(5, 5, line=0.06).text(0.5, 0.5, "8").text(3.5, 2.5, "8").text(1.5, 4.5, "6").box(1, 1, 3, 2, 1)
    assert [is_example for _, is_example, _, _ in roles([first, second])] == [False, False]


@pytest.mark.parametrize(
    ("second", "is_read"), [(("214 ", "3 21", "4 3 ", "1  2"), True), (("2143", "3421", "4231", "1342"), False)]
)
def test_a_repeat_beside_its_grid_is_read_unless_it_is_plainly_answered(second, is_read):
    pen, other = towers("2231", "2   ", "    ", "  3 ", "   2"), towers("3213", *second)
    lattice, width = pen.lattice(), pen.page().image.shape[1]
    both = Image.new("L", (2 * pen.image.width, pen.image.height))
    both.paste(pen.image)
    both.paste(other.image, (pen.image.width, 0))
    pen.image = both
    grids = read_grids(pen.page(), [lattice, Lattice(lattice.nodes + np.array([width, 0]))], ())
    assert repeats_beside([grid.sketch for grid in grids], ()) == {1: 0}
    assert (grids[1].drawing is not None) == is_read


def test_a_caption_gives_its_grid_the_number_and_the_others_take_the_rest():
    refs = GridRef(1, 0, Caption.PUZZLE, "3.2", 7), GridRef(1, 1)
    figures = [Figure(ref, pen.grid()) for ref, pen in zip(refs, (example(), other_puzzle()), strict=True)]
    grids = assign_roles(Section("Cave", numbers=("3.1", "3.2"), points=(4, 9)), figures).grids
    assert [(grid.number, grid.points) for grid in grids] == [("3.2", 7), ("3.1", 4)]


def test_a_figure_whose_marks_are_not_the_genres_takes_no_number():
    pens = [Pen(4, 4).circle(1.5, 1.5, 0.35).circle(2.5, 0.5, 0.35, 1), example()]
    figures = [Figure(GridRef(1, at), pen.grid()) for at, pen in enumerate(pens)]
    found = assign_roles(Section("Cave", numbers=("6",)), figures, genre_by_id("cave"))
    assert ([grid.number for grid in found.grids], found.warning) == ([None, "6"], None)


def test_a_sparse_repeat_is_the_solution_if_the_heading_has_no_number_for_it():
    sparse = example().text(1.5, 0.5, "2").text(2.5, 2.5, "3").text(3.5, 3.5, "4").text(4.5, 3.5, "2")
    assert roles([example(), sparse], numbers=("1",)) == [(0, True, "1", None)]
