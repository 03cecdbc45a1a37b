"""Drawings to puzzles: styles that the typesetter does not draw, and ink that must stop a reading."""

import numpy as np
import pytest

from gridkey.solve.grid import Cell, Direction, Line, Point, Side
from gridkey.solve.puzzle import Symbol
from tests.pen import Pen


def numbers(clues):
    return {place: " ".join(n.text for n in clue.numbers) for place, clue in clues.items() if clue.numbers}


def outside(reading):
    lines = reading.puzzle.outside.items()
    return {(line.side.value, line.position): " ".join(c.numbers[0].text for c in clues) for line, clues in lines}


@pytest.mark.parametrize(
    ("draw", "complaint"),
    [
        (lambda pen: pen.circle(2.5, 2.5, 0.35, 1), "r3c3"),
        (lambda pen: pen.text(2.5, 2.5, "K"), "r3c3"),
        (lambda pen: pen.box(2, 2, 3, 3, 1), "r3c3 is shaded"),
        (lambda pen: pen.circle(2, 2.5, 0.18, 1), "the circle at r3c2/r3c3"),
        (lambda pen: pen.line(2, 1, 2, 3, 0.09).line(2, 3, 4, 3, 0.09), "thick borders"),
        (lambda pen: pen.text(1.5, -0.5, "3").text(3.5, -0.5, "2"), "numbers at the top"),
    ],
)
def test_ink_that_the_genre_does_not_explain_is_a_problem(draw, complaint):
    assert not Pen(5, 5).text(0.5, 0.5, "2").read("slitherlink").problems
    assert complaint in " ".join(map(str, draw(Pen(5, 5).text(0.5, 0.5, "2")).read("slitherlink").problems))


def test_numbers_on_two_sides_of_a_photographed_grid_are_a_problem():
    pen = Pen(5, 5).text(0.5, 0.5, "2").text(1.5, -0.5, "3").text(3.5, -0.5, "2")
    assert not pen.read("slitherlink", blur=0.01).problems
    assert "numbers at the top" in str(pen.text(-0.5, 2.5, "4").read("slitherlink", blur=0.01).problems[0])


def test_heavy_lines_that_only_guide_the_eye_are_no_borders():
    assert not Pen(6, 6).line(3, 0, 3, 6, 0.08).line(0, 3, 6, 3, 0.08).text(0.5, 0.5, "2").read("cave").problems


def test_the_same_glyphs_are_one_number_or_a_list_as_the_genre_says():
    pen = Pen(4, 4).text(1.5, 1.5, "13", 0.55)
    assert numbers(pen.read("cave").puzzle.clues) == {(1, 1): "13"}
    assert numbers(pen.read("tapa").puzzle.clues) == {(1, 1): "1 3"}


def test_a_small_letter_in_a_corner_is_no_clue():
    reading = Pen(4, 4).text(1.25, 1.25, "B", 0.33).text(2.5, 2.5, "3").read("skyscrapers")
    assert (numbers(reading.puzzle.clues), reading.problems) == ({(2, 2): "3"}, ())


def test_black_circles_may_be_grey_and_may_touch_the_lines():
    clues = Pen(4, 4).circle(0.5, 0.5, 0.47, 0.45).circle(2.5, 1.5, 0.47).read("masyu").puzzle.clues
    assert {cell: clue.symbol for cell, clue in clues.items()} == {
        (0, 0): Symbol.BLACK_CIRCLE,
        (1, 2): Symbol.WHITE_CIRCLE,
    }


def test_a_triangle_serves_as_an_arrow():
    pen = Pen(4, 4).text(1.65, 1.5, "2", 0.55).polygon((1.14, 1.5), (1.36, 1.34), (1.36, 1.66))
    assert pen.read("yajilin").puzzle.clues[Cell(1, 1)].arrows == (Direction.W,)


def test_borders_barely_heavier_than_the_cell_lines_are_found():
    pen = Pen(4, 4, line=0.03).line(2, 0, 2, 4, 0.047).line(0, 2, 4, 2, 0.047)
    assert [len(region) for region in pen.read("sudoku").puzzle.regions()] == [4, 4, 4, 4]


def test_tints_make_regions_where_no_line_is_heavy():
    pen = Pen(4, 4)
    for (row, col), tone in np.ndenumerate([[0.1, 0.25], [0.4, 0.5]]):
        pen.box(2 * col + 0.03, 2 * row + 0.03, 2 * col + 1.97, 2 * row + 1.97, tone)
    assert [len(region) for region in pen.read("star-battle").puzzle.regions()] == [4, 4, 4, 4]


def test_sums_are_split_at_their_spaces_and_a_bracketed_range_is_no_clue():
    pen = Pen(4, 4).text(-0.55, 0.5, "12", 0.5).text(-1.4, 0.5, "3", 0.5).text(5, 2.5, "(1-6)", 0.5)
    reading = pen.text(1.5, -0.5, "7", 0.5).text(1.5, -1.3, "14", 0.5).read("japanese-sums")
    assert outside(reading) == {("left", 0): "3 12", ("top", 1): "14 7"}
    assert (reading.puzzle.settings.numbers, reading.problems) == (range(1, 7), ())


@pytest.mark.parametrize(("advance", "sums"), [(0.42, "14 7"), (0.46, "1 4 7")])
def test_the_digits_of_a_wide_font_stay_one_sum_until_a_space_fits_between_them(advance, sums):
    pen = Pen(4, 4).text(-1.5, 0.5, "1", 0.55).text(-1.5 + advance, 0.5, "4", 0.55).text(-0.5, 0.5, "7", 0.55)
    assert outside(pen.text(0.5, -0.5, "3", 0.55).read("japanese-sums"))["left", 0] == sums


def test_boxed_clues_are_cut_off_the_lattice():
    pen = Pen(5, 5, frame=0.025)
    for at, digit in enumerate("2031", start=1):
        pen.text(at + 0.5, 0.5, digit).text(0.5, at + 0.5, digit)
    reading = pen.read("battleships")
    assert (reading.puzzle.rows, reading.puzzle.cols) == (4, 4)
    assert outside(reading) == {(side, at): digit for side in ("top", "left") for at, digit in enumerate("2031")}


def test_column_numbers_beyond_the_counts_are_not_counts():
    pen = Pen(5, 5).text(2.5, -0.5, "2")
    for col in range(5):
        pen.text(col + 0.5, -1.3, str(col + 1), 0.4)
    assert outside(pen.read("tents")) == {("top", 2): "2"}


@pytest.mark.parametrize(("outer", "inner"), [("+", "-"), ("-", "+")])
def test_counts_go_by_their_printed_signs_and_a_row_of_rings_is_no_zeros(outer, inner):
    pen = Pen(4, 4).text(-1.5, -1.5, outer).text(-0.5, -0.5, inner).text(0.5, -1.5, "2").text(0.5, -0.5, "1")
    for col in range(4):
        pen.circle(col + 0.5, 4.7, 0.38)
    ((line, clues),) = pen.read("magnets").puzzle.outside.items()
    signs = {"+": Symbol.PLUS, "-": Symbol.MINUS}
    assert line == Line(Side.TOP, 0)
    assert {clue.symbol: clue.numbers[0].text for clue in clues} == {signs[outer]: "2", signs[inner]: "1"}


@pytest.mark.parametrize("y", [-0.04, 4.6], ids=["in line with the frame", "in another corner"])
def test_a_stray_dash_is_no_minus(y):
    pen = Pen(4, 4).text(-1.5, -1.5, "+").text(-0.5, -0.5, "-").text(-1.5, 0.5, "2").text(-0.5, 0.5, "1")
    reading = pen.line(-1.65, y, -1.35, y).read("magnets")
    (clues,) = reading.puzzle.outside.values()
    assert {clue.symbol: clue.numbers[0].text for clue in clues} == {Symbol.PLUS: "2", Symbol.MINUS: "1"}


def test_counts_without_their_signs_are_not_guessed_at():
    assert "no + or -" in str(Pen(4, 4).text(0.5, -1.5, "2").text(0.5, -0.5, "1").read("magnets").problems[0])


def test_dots_that_do_not_match_their_entry_rings_give_no_key():
    pen = Pen(4, 4).circle(0.5, 0.5, 0.12, 0.5, 0).circle(1.5, 2.5, 0.12, 0.5, 0).circle(3.5, 1.5, 0.12, 0.5, 0)
    for col in (0, 1, 3):
        pen.circle(col + 0.5, 4.7, 0.38)
    assert pen.read("magnets", dots=True).key_problem is None
    assert "4 circles" in str(pen.circle(2.5, 4.7, 0.38).read("magnets", dots=True).key_problem)


def test_a_fleet_of_whole_ships_is_measured_and_may_have_multipliers():
    pen = Pen(5, 5).ship(0, 5.6, 3).ship(2.6, 5.6, 2).ship(0, 6.5, 1).text(1.2, 6.75, "x3", 0.5)
    assert pen.read("battleships").puzzle.settings.fleet == (3, 2, 1, 1, 1)


def test_labelled_arrows_mark_rows_but_arrows_from_every_clue_do_not():
    marked, led = Pen(4, 4), Pen(4, 4)
    for row in (1, 3):
        marked.arrow(-1.1, row + 0.5, -0.25, row + 0.5, 0.3).text(-1.5, row + 0.5, "A")
    for at in range(3):
        led.arrow(-0.8, at + 0.5, -0.2, at + 0.5, 0.3).text(-1.2, at + 0.5, "B")
        led.arrow(at + 0.5, -0.8, at + 0.5, -0.2, 0.3).text(at + 0.5, -1.2, "C")
    puzzles = [pen.read("easy-as").puzzle for pen in (marked, led)]
    assert [(puzzle.key_marks.rows, len(puzzle.outside)) for puzzle in puzzles] == [((1, 3), 0), ((), 6)]


def test_two_kinds_of_picture_are_not_all_taken_for_trees():
    pen = Pen(4, 4)
    for x, y in ((0.5, 0.5), (2.5, 1.5)):
        pen.circle(x, y - 0.1, 0.24, 0.5).line(x, y, x, y + 0.35, 0.08)
    assert [clue.symbol for clue in pen.read("tents").puzzle.clues.values()] == [Symbol.TREE] * 2
    assert pen.polygon((1.5, 3.2), (1.15, 3.8), (1.85, 3.8), tone=0.9).read("tents").problems


def test_cipher_tiles_are_told_apart_by_their_faces():
    pen = Pen(4, 4)
    for col, letter in enumerate("EFEK"):
        pen.box(col + 0.2, -0.85, col + 0.8, -0.25, 1).text(col + 0.5, -0.55, letter, 0.5, tone=0)
    assert list(outside(pen.read("skyscrapers-cipher")).values()) == list("EFEK")


def test_a_circle_on_an_edge_keeps_its_letter():
    puzzle = Pen(4, 4).circle(2, 1.5, 0.3).text(2, 1.5, "M", 0.38).read("spiral-galaxies", letters=True).puzzle
    assert (puzzle.points, puzzle.key_marks.letters) == ({Point(3, 4): Symbol.CIRCLE}, {Point(3, 4): "M"})


def test_a_large_latin_square_may_write_numbers_above_nine_as_letters():
    pen = Pen(12, 12)
    for col, text in enumerate("A8CB"):
        pen.text(col + 0.5, 0.5, text)
    assert list(numbers(pen.read("sudoku").puzzle.clues).values()) == ["10", "8", "12", "11"]


def test_a_plus_or_a_diamond_above_a_column_is_no_marker():
    pen = Pen(4, 4).text(0.5, -0.8, "+").polygon((2.5, -0.4), (2.2, -0.8), (2.5, -1.2), (2.8, -0.8))
    assert pen.arrow(3.5, -1.2, 3.5, -0.4, 0.5).read("cave").puzzle.key_marks.columns == (3,)


def test_a_whole_line_that_is_a_little_thicker_is_no_wall():
    assert not Pen(5, 5).line(2, 0, 2, 5, 0.05).line(0, 1, 5, 1, 0.05).read("fillomino").puzzle.borders
    assert Pen(5, 5).line(2, 0, 2, 2, 0.07).read("fillomino").puzzle.borders == {Point(1, 4), Point(3, 4)}


def test_three_arrows_whose_heads_touch_are_not_one_triangle():
    pen = Pen(4, 4).line(1.3, 1.5, 1.7, 1.5, 0.02).line(1.5, 1.5, 1.5, 1.7, 0.02)
    pen.polygon((1.06, 1.5), (1.42, 1.34), (1.32, 1.5), (1.42, 1.68))
    pen.polygon((1.94, 1.5), (1.58, 1.34), (1.68, 1.5), (1.58, 1.68))
    pen.polygon((1.5, 1.94), (1.33, 1.58), (1.5, 1.68), (1.67, 1.58))
    assert pen.read("pentopia").puzzle.clues[Cell(1, 1)].arrows == (Direction.E, Direction.S, Direction.W)


def test_the_tip_of_a_tall_tree_is_no_mark_of_the_cell_above():
    pen = Pen(4, 4).polygon((1.5, 1.76), (1.2, 2.7), (1.8, 2.7), tone=0.6).line(1.5, 2.7, 1.5, 2.9, 0.08)
    reading = pen.read("tents")
    assert (set(reading.puzzle.clues), reading.problems) == ({(2, 1)}, ())


@pytest.mark.parametrize("blur", [0, 0.025])
@pytest.mark.parametrize(("tone", "radius"), [(0, 0.42), (0, 0.47), (1, 0.47), (1, 0.5)])
def test_a_number_is_read_on_a_circle_that_runs_into_the_frame(tone, radius, blur):
    reading = (
        Pen(4, 4, frame=0.1)
        .circle(0.5, 0.5, radius, tone, 0.04)
        .text(0.5, 0.5, "12", 0.55, 1 - tone)
        .read("shikaku", blur)
    )
    assert (numbers(reading.puzzle.clues), reading.problems) == ({(0, 0): "12"}, ())


def test_a_bank_with_a_shape_drawn_aslant_is_not_taken_in_part():
    pen = Pen(5, 5).box(0, 5.6, 0.4, 6.8, 0.5).box(0.4, 6.4, 0.8, 6.8, 0.5)
    pen.box(1.3, 6, 2.5, 6.4, 0.5).box(1.7, 6.4, 2.1, 6.8, 0.5)
    assert len(pen.read("statue-park").puzzle.settings.shapes) == 2
    pen.polygon((3, 6.5), (3.85, 5.65), (4.13, 5.93), (3.28, 6.78), tone=0.5)
    assert pen.read("statue-park").puzzle.settings.shapes is None


def test_scraps_that_taper_towards_a_photographed_grid_are_no_markers():
    pen = Pen(4, 4).polygon((1.4, -0.8), (1.6, -0.8), (1.5, -0.5), tone=0.4)
    pen.polygon((-0.6, 2.78), (-1.2, 2.66), (-1.2, 2.9), (-1, 2.95))
    marks = pen.read("cave", blur=0.02).puzzle.key_marks
    assert (marks.rows, marks.columns) == ((), ())


def test_a_marker_in_the_glare_counts_beside_a_clear_one():
    pen = Pen(4, 4)
    for y, tone in ((0.5, 0.35), (2.5, 1)):
        pen.polygon((-0.3, y), (-0.9, y - 0.3), (-0.9, y + 0.3), tone=tone)
    assert pen.read("cave", blur=0.02).puzzle.key_marks.rows == (0, 2)


def test_a_small_ring_that_blur_has_greyed_is_still_white():
    pen = Pen(4, 4).circle(1, 0.5, 0.14, 0.15, 0.05).circle(2.5, 2, 0.14, 1)
    points = pen.read("kropki", blur=0.045).puzzle.points
    assert points == {Point(1, 2): Symbol.WHITE_CIRCLE, Point(4, 5): Symbol.BLACK_CIRCLE}


def test_a_pair_in_smaller_type_is_no_subscript_of_the_shape_above_it():
    pen = Pen(4, 4).text(1.5, -1.12, "C", 0.8).text(1.5, -0.45, "EH", 0.48)
    assert outside(pen.read("japanese-sums-cipher")) == {("top", 1): "C EH"}


def test_a_lone_digit_counts_the_stars_but_the_one_legible_column_number_does_not():
    pen = Pen(5, 5).text(2.5, -0.5, "3", 0.45)
    assert pen.reader("star-battle").drawn_settings.stars == 3
    for col, blot in zip((0, 1, 3, 4), "IZAS", strict=True):
        pen.text(col + 0.5, -0.5, blot, 0.45)
    assert pen.reader("star-battle").drawn_settings.stars is None


@pytest.mark.parametrize("across", [0.2, 0.34, 0.44, 0.6])
@pytest.mark.parametrize("genre", ["fillomino", "masyu", "tents"])
def test_grey_answer_dots_of_any_size_are_no_clues(genre, across):
    pen = Pen(4, 4).circle(0.5, 1.5, across / 2, tone=0.25, width=0).circle(2.5, 3.5, across / 2, tone=0.25, width=0)
    reading = pen.read(genre, dots=True)
    assert (reading.puzzle.key_marks.dots, reading.puzzle.clues) == ((Cell(1, 0), Cell(3, 2)), {})
    assert not reading.problems


def test_an_answer_dot_behind_a_given_is_found():
    pen = Pen(4, 4).circle(0.5, 1.5, 0.22, tone=0.25, width=0).circle(2.5, 3.5, 0.22, tone=0.25, width=0)
    puzzle = pen.text(2.5, 3.5, "3").text(1.5, 0.5, "8").read("fillomino", dots=True).puzzle
    assert puzzle.key_marks.dots == (Cell(1, 0), Cell(3, 2))
    assert {cell: str(clue.numbers[0]) for cell, clue in puzzle.clues.items()} == {Cell(0, 1): "8", Cell(3, 2): "3"}


def test_question_marks_are_read_where_only_some_digits_can_stand():
    clues = Pen(4, 4).text(0.5, 0.5, "?").text(2.3, 2.3, "1", 0.4).text(2.7, 2.7, "?", 0.4).read("tapa").puzzle.clues
    assert [[str(number) for number in clue.numbers] for clue in clues.values()] == [["?"], ["1", "?"]]


def test_dust_among_the_answer_dots_is_none():
    pen = Pen(4, 4).circle(1.6, 0.4, 0.07, tone=0.8, width=0)
    for x, y in ((0.5, 1.5), (1.5, 2.5), (2.5, 3.5)):
        pen.circle(x, y, 0.2, tone=0.3, width=0)
    assert pen.read("fillomino", blur=0.01, dots=True).puzzle.key_marks.dots == (Cell(1, 0), Cell(2, 1), Cell(3, 2))
