"""The other ways in which grids of two signs, big cells and grey cells are printed, and their settings."""

from dataclasses import replace

import numpy as np
import pytest

from gridkey.ocr.marks.spanning_writing import ink_at_ends
from gridkey.parse.prose import Section, settings_in_label, stated_settings
from gridkey.parse.puzzles.specks import is_speck
from gridkey.solve.grid import Cell
from gridkey.solve.puzzle import Clue, Number, Symbol
from tests.pen import Pen


@pytest.mark.parametrize(("other", "round_sign"), [("X", "O"), ("1", "0")])
def test_a_round_mark_goes_with_the_other_sign(other, round_sign):
    pen = Pen(4, 4).text(0.5, 0.5, other).text(1.5, 1.5, "O").text(2.5, 2.5, "0").circle(3.5, 3.5, 0.3)
    reading = pen.read("binairo")
    assert not reading.problems
    assert [reading.puzzle.clues[Cell(at, at)].letter for at in range(4)] == [other, *round_sign * 3]


@pytest.mark.parametrize("digit", "1234")
def test_a_given_is_read_across_the_lines_that_its_big_cell_lacks(digit):
    pen = Pen(4, 4)
    pen.box(0.04, 0.04, 1.98, 1.98, tone=0).box(2.02, 3.02, 3.96, 3.96, tone=0).box(3.02, 0.04, 3.96, 1.98, tone=0)
    reading = pen.text(1, 1, digit).text(3, 3.5, digit).text(3.5, 1, digit).read("different-neighbors")
    assert not reading.problems
    big = [cell for cell in reading.puzzle.regions() if len(cell) > 1]
    assert list(map(len, big)) == [4, 2, 2]
    given = [[reading.puzzle.clues[square] for square in cell if square in reading.puzzle.clues] for cell in big]
    assert given == [[Clue((Number(digit),))]] * 3


def test_a_grey_cell_may_be_outlined_and_hold_a_number():
    pen = Pen(3, 3).box(0.08, 0.08, 0.92, 0.92, 0.2, 0.03).box(1.08, 1.08, 1.92, 1.92, 0.2, 0.03).text(1.5, 1.5, "2")
    reading = pen.read("neighbors")
    assert not reading.problems
    assert reading.puzzle.clues == {
        Cell(0, 0): Clue(symbol=Symbol.GREY),
        Cell(1, 1): Clue((Number("2"),), symbol=Symbol.GREY),
    }


@pytest.mark.parametrize(
    ("rules", "coins"),
    [
        ("The coins are worth 1, 3, 7 and 12.", (1, 3, 7, 12)),
        ("Use the denominations (25, 10, 5).", (5, 10, 25)),
        ("A coin may be used 0, 1 or more times.", None),
        ("The coins are 0.10, 0.20, 0.50 and 1.", None),
    ],
)
def test_coins_are_taken_from_the_rules(rules, coins):
    assert stated_settings(Section("Coins", rules=rules)).general.coins == coins


def test_a_label_may_list_coins_or_spell_a_word():
    assert settings_in_label("Coins: 1, 5, 20").coins == (1, 5, 20)
    assert settings_in_label("Letters: KEY").letters == "KEY"


def test_a_tiny_sign_on_a_typeset_page_is_no_speck():
    pen = Pen(3, 3).text(0.25, 0.3, "6", 0.4).line(0.4, 0.25, 0.49, 0.34, 0.02).line(0.4, 0.34, 0.49, 0.25, 0.02)
    drawing = pen.grid().drawing
    digit, sign = sorted(drawing.cells[0, 0].marks, key=lambda mark: mark.box.x)
    assert not is_speck(sign, digit.box.height, drawing)
    assert is_speck(sign, digit.box.height, replace(drawing, typeset=False))


def test_the_tip_of_a_digit_is_not_the_end_of_a_line():
    tones = np.zeros((128, 128), np.float32)
    tones[13:51, 61:67] = 1  # a stem on the edge between two cells
    assert ink_at_ends(tones, 64, 1, 2) < 0.2
    tones[:, 63] = 1
    assert ink_at_ends(tones, 64, 1, 2) == 1
