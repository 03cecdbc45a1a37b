"""Regions that are drawn as dashed cages inside the cells."""

from itertools import product

import numpy as np
import pytest

from gridkey.ocr.lattices import find_lattices
from gridkey.ocr.marks import read_grids
from gridkey.ocr.marks.cage_borders import find_cages
from gridkey.parse.puzzles.cells import Expectations
from gridkey.parse.puzzles.reader import GridReader
from gridkey.solve.puzzle import Settings, Symbol
from gridkey.solve.registry import genre_by_id
from tests.pen import MARGIN, PITCH, Pen

CAGES = ["aabb", "cddb", "ceff", "ceeg"]
CLUES = {"a": "7+", "b": "12×", "c": "8+", "d": "3", "e": "24×", "f": "6+", "g": "4"}
SIGNS = {"+": Symbol.PLUS, "×": Symbol.TIMES}


def caged(inset, period):
    pen = Pen(4, 4, line=0.015, frame=0.05)
    names = {(row, col): CAGES[row][col] for row, col in product(range(4), repeat=2)}
    for (row, col), (down, right) in product(names, [(0, 1), (1, 0), (0, -1), (-1, 0)]):
        if names.get((row + down, col + right)) != names[row, col]:
            x, y = col + 0.5 + right * (0.5 - inset), row + 0.5 + down * (0.5 - inset)
            for start in np.arange(inset - 0.5, 0.5 - inset - period / 2, period):
                ends = [(x + abs(down) * at, y + abs(right) * at) for at in (start, start + 0.55 * period)]
                pen.line(*ends[0], *ends[1], 0.025)
    for name, text in CLUES.items():
        row, col = min(cell for cell in names if names[cell] == name)
        width = 0.15 * len(text)
        pen.box(col + 0.05, row + 0.05, col + 0.1 + width, row + 0.3, 0)
        pen.text(col + 0.07 + width / 2, row + 0.17, text, 0.21)
    return pen


@pytest.mark.parametrize(("inset", "period"), [(0.09, 0.1), (0.13, 0.16)])
def test_dashed_cages_are_regions_with_their_clues(inset, period):
    page = caged(inset, period).page()
    (grid,) = read_grids(page, find_lattices(page), ())
    reading = GridReader(grid.drawing, genre_by_id("tomtom"), Expectations()).read(Settings())
    assert not reading.problems
    regions = ["".join(CAGES[row][col] for row, col in region) for region in reading.puzzle.regions()]
    assert sorted(regions) == ["aa", "bbb", "ccc", "dd", "eee", "ff", "g"]
    read = {CAGES[row][col]: (clue.numbers[0].text, clue.symbol) for (row, col), clue in reading.puzzle.clues.items()}
    assert read == {name: (text.rstrip("+×"), SIGNS.get(text[-1])) for name, text in CLUES.items()}


@pytest.mark.parametrize(
    "draw",
    [
        lambda pen, x, y: pen.text(x + 0.5, y + 0.5, "88", 0.75),
        lambda pen, x, y: pen.box(x + 0.1, y + 0.1, x + 0.9, y + 0.9, width=0.03),
        lambda pen, x, y: pen.circle(x + 0.5, y + 0.5, 0.42),
    ],
    ids=["numbers", "tiles", "circles"],
)
def test_other_ink_along_the_sides_of_every_cell_is_no_cage(draw):
    pen = Pen(4, 4)
    for x, y in product(range(4), repeat=2):
        draw(pen, x, y)
    inside = slice(MARGIN * PITCH, -MARGIN * PITCH)
    assert find_cages(1 - pen.page().image[inside, inside] / 255, PITCH) is None


@pytest.mark.parametrize("pitch", [24, 40, 64, 96])
def test_dashes_that_lie_on_the_frame_are_no_cages_at_any_pitch(pitch):
    tones, reach = np.zeros((3 * pitch, 3 * pitch), np.float32), round(0.06 * pitch) + 1
    tones[-reach:, ::2] = tones[::2, -reach:] = 1
    assert find_cages(tones, pitch) is None
