"""Signs and tubes in looks that the typesetter does not draw, and drawings that must be refused."""

from itertools import product

import pytest

from gridkey.ocr.lattices import find_lattices
from gridkey.ocr.marks import read_grids
from gridkey.parse.puzzles.cells import Expectations
from gridkey.parse.puzzles.reader import GridReader
from gridkey.solve.puzzle import Settings
from gridkey.solve.registry import genre_by_id
from tests.pen import Pen


def read(pen, genre_id):
    page, genre = pen.page(), genre_by_id(genre_id)
    (grid,) = read_grids(page, find_lattices(page), ())
    reading = GridReader(grid.drawing, genre, Expectations()).read(Settings())
    return reading, genre.notation.list_texts(reading.puzzle)


def boxes(gap):
    pen = Pen(4, 4).box(-0.2, -0.2, 4.2, 4.2, 0)
    for x, y in product(range(4), repeat=2):
        pen.box(x + gap / 2, y + gap / 2, x + 1 - gap / 2, y + 1 - gap / 2, width=0.025)
    return pen


@pytest.mark.parametrize("gap", [0.3, 0.5])
def test_signs_in_the_gaps_between_boxes(gap):
    pen = boxes(gap).text(2.5, 3.5, "3", 0.6 * (1 - gap))
    for side in (-0.12, 0.12):
        pen.line(0.93, 0.5, 1.07, 0.5 + side, 0.025).line(1.5, 2.07, 1.5 + side, 1.93, 0.025)
    reading, lists = read(pen, "futoshiki")
    assert not reading.problems
    assert lists == {"signs": "r1c1<r1c2, r2c2>r3c2"}
    assert {str(cell): clue.numbers[0].text for cell, clue in reading.puzzle.clues.items()} == {"r4c3": "3"}


def test_another_sign_between_boxes_is_refused():
    pen = boxes(0.5).line(0.88, 0.5, 1.12, 0.5, 0.03).line(1, 0.38, 1, 0.62, 0.03)
    assert "the sign at r1c1/r1c2 could not be read" in map(str, read(pen, "futoshiki")[0].problems)


def tubes(bulbs, half=0.17):
    """One along each row. Walls at a third of a cell from the lines look like a finer grid."""
    pen = Pen(4, 4, line=0.02, frame=0.05)
    for row, cols in enumerate(bulbs):
        for tone, inset in ((1, 0), (0, 0.03)):
            pen.box(0.3 + inset, row + 0.5 - half + inset, 3.7 - inset, row + 0.5 + half - inset, tone)
            for col in cols:
                pen.circle(col + 0.5, row + 0.5, 0.37 - inset, tone, width=0)
    return pen


@pytest.mark.parametrize("half", [0.17, 0.28])
def test_tubes_are_followed_from_their_bulbs(half):
    reading, lists = read(tubes([[0], [3], [3], [0]], half), "thermometers")
    assert not reading.problems
    assert [tube[:4] + tube[-4:] for tube in lists["tubes"].split(", ")] == [
        "r1c1r1c4",
        "r2c4r2c1",
        "r3c4r3c1",
        "r4c1r4c4",
    ]


@pytest.mark.parametrize("bulbs", [[], [0, 3]])
def test_a_tube_without_one_bulb_is_refused(bulbs):
    reading, _ = read(tubes([[0], bulbs, [3], [0]]), "thermometers")
    assert list(map(str, reading.problems)) == ["no tube from a bulb could be followed to r2c1"]


@pytest.mark.parametrize(("genre", "kind"), [("sudoku-killer", "cages"), ("futoshiki", "signs")])
def test_a_plain_grid_is_no_puzzle_of_these_genres(genre, kind):
    reading, _ = read(Pen(4, 4).text(1.5, 1.5, "3").text(2.5, 0.5, "1"), genre)
    assert list(map(str, reading.problems)) == [f"no {kind} were found in it"]
