"""Lifting a solver's ink must not make a covered cell pass for a known one."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

import gridkey
from gridkey.ocr.ink import lattice_to_layers, separations
from gridkey.ocr.ink.marks import InkMarks, Sign
from gridkey.solve.grid import Cell
from gridkey.solve.puzzle import Settings
from gridkey.stages import half_solved
from tests.pen import Pen
from tests.stages.test_obscured import BLUE, BROWN, picture, rows, with_disc, with_glare, written

SKIN = (130, 160, 215)
# Without the island in r2c3 it has one solution too, another.
ISLANDS = (".....", "..1.2", "3....", "..1..", "2...2")
SHADED = ((0, 0), (0, 1), (0, 2), (3, 0), (3, 1), (4, 2), (3, 3))


def inked(image, pen):
    cover = 1 - picture(pen) / 255
    return (image * (1 - cover * (1 - np.array(BLUE) / 255))).astype(np.uint8)


def begun():
    hand = Pen(5, 5, line=0, frame=0)
    for row, col in SHADED:
        hand.circle(col + 0.5, row + 0.5, 0.42, tone=1, width=0)
    return inked(picture(written(*ISLANDS)), hand)


@pytest.fixture
def solved(tmp_path):
    def solve(image):
        cv2.imwrite(str(tmp_path / "puzzle.png"), image)
        (result,) = gridkey.solve_files(tmp_path / "puzzle.png", genre="nurikabe").puzzles
        return result

    return solve


def test_solid_marks_of_one_pen_are_lifted(solved):
    assert rows(solved(begun())) == rows(solved(picture(written(*ISLANDS))))


@pytest.mark.parametrize(("radius", "colour"), [(0.42, BROWN), (0.75, SKIN)], ids=["stain", "thumb"])
def test_what_covers_an_island_is_not_lifted_with_the_ink(solved, radius, colour):
    assert solved(with_disc(begun(), 2.5, 1.5, radius, colour)).status == "unreadable"


@pytest.fixture
def lines_restored(monkeypatch):
    def with_lines_restored(whole):
        for layers in separations(whole):
            colour = np.minimum(layers.colour, 1 - layers.ruling[..., None])
            yield replace(layers, colour=colour, lifted=layers.within(0))

    monkeypatch.setattr(half_solved, "separations", with_lines_restored)


def test_a_washed_cell_stays_unknown_though_lifting_restores_its_lines(solved, lines_restored):
    assert solved(with_glare(begun(), 2.5, 1.5)).status == "unreadable"


def test_faint_lines_on_a_dark_ground_are_no_glare(solved, lines_restored):
    assert rows(solved(255 - with_glare(begun(), 3.5, 2.5))) == rows(solved(picture(written(*ISLANDS))))


def test_the_only_clue_of_its_kind_is_not_trusted_under_glare():
    pen = Pen(5, 5).box(1.9, 1.9, 3.1, 3.1, tone=0).circle(2.5, 2.5, 0.2, tone=1)
    pen.circle(0.5, 0.5, 0.34).circle(4.5, 0.5, 0.34)
    assert pen.reader("masyu", 0.01).washed_cells(Settings()) == {Cell(2, 2)}


@pytest.mark.parametrize(
    ("strokes", "sign"),
    [([(1.5, 1.5, 2.5, 1.5)], Sign.LINE), ([(1.86, 1.36, 2.14, 1.64), (1.86, 1.64, 2.14, 1.36)], Sign.UNCLEAR)],
)
def test_a_cross_between_two_circles_is_no_line(strokes, sign):
    pen, hand = written("....", ".bb.", "....", "...."), Pen(4, 4, line=0, frame=0).line(0.5, 3.5, 3.5, 3.5, 0.05)
    for stroke in strokes:
        hand.line(*stroke, 0.05)
    image = inked(picture(pen), hand)

    def detail(box, scale):
        return image[round(box.top) : round(box.bottom), round(box.left) : round(box.right)]

    layers = next(separations(lattice_to_layers(replace(pen.page(), detail=detail), pen.lattice())))
    assert InkMarks(layers).line(1.5, 2, level=True) is sign


@pytest.mark.parametrize(("kept", "is_refused"), [(4, False), (3, False), (2, True)])
def test_a_reading_that_has_lost_outside_clues_is_refused(kept, is_refused):
    pen = Pen(4, 4)
    for col, digit in enumerate("2132"):
        pen.text(col + 0.5, -0.5, digit)
    puzzle = pen.read("tents").puzzle
    lifted = replace(puzzle, outside=dict(list(puzzle.outside.items())[:kept]))
    assert half_solved._lacks_outside_digits(lifted, pen.grid().drawing) == is_refused
