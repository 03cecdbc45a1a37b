"""Doubtful glyphs and unstated settings."""

from dataclasses import replace
from itertools import product

import pytest

from gridkey.ocr.glyphs import Readings
from gridkey.parse.puzzles.cells import Expectations
from gridkey.parse.puzzles.reader import GridReader
from gridkey.solve.grid import Cell
from gridkey.solve.outcome import Status
from gridkey.solve.puzzle import Settings
from gridkey.solve.registry import genre_by_id
from gridkey.stages import genre_inference
from gridkey.stages.attempts import attempt_drawing
from gridkey.stages.genre_inference import infer_genre
from gridkey.stages.options import Options
from tests.pen import Pen


def sudoku(*rows):
    pen = Pen(4, 4).line(2, 0, 2, 4, 0.07).line(0, 2, 4, 2, 0.07)
    for row, text in enumerate(rows):
        for col, digit in enumerate(text):
            pen.text(col + 0.5, row + 0.5, digit.strip("."))
    return pen


def attempt(pen, genre="sudoku", doubts=(), stated=Settings(), presumed=Settings(), is_drawn=None, blur=0.0):
    drawing = pen.grid(blur).drawing
    cells = dict(drawing.cells)
    for place, ranked in dict(doubts).items():
        mark = replace(cells[place].whole, readings=Readings(tuple(ranked.items())))
        cells[place] = replace(cells[place], marks=(mark,), whole=mark)
    reader = GridReader(replace(drawing, cells=cells), genre_by_id(genre), Expectations())
    return attempt_drawing(reader, genre_by_id(genre), stated, presumed, 20, is_drawn)


ROWS = ("1234", "3412", "2143", "....")


def test_a_doubtful_glyph_is_repaired_if_only_its_other_reading_solves_and_that_is_said():
    found = attempt(sudoku(*ROWS), doubts={(0, 1): {"3": 0.7, "2": 0.3}})
    assert found.solved
    assert [(doubt.place, doubt.seen, doubt.other, doubt.repaired) for doubt in found.doubts] == [
        (Cell(0, 1), "3", "2", True)
    ]
    assert "r1c2 looks like 3" in str(found.warnings[0])


def test_a_sure_glyph_is_never_repaired():
    assert attempt(sudoku(*ROWS), doubts={(0, 1): {"3": 0.9995, "2": 0.0005}}).outcome.status is Status.UNSOLVABLE


def test_a_unique_solution_is_refused_if_a_likely_second_reading_has_another():
    pen = sudoku("1.3.", "3.1.", "2143", "4321").text(1.5, 0.5, "2")
    assert attempt(pen).solved
    found = attempt(pen, doubts={(0, 1): {"2": 0.8, "4": 0.2}})
    assert (found.outcome.status, *map(str, found.problems)) == (
        Status.UNREADABLE,
        "r1c2 may be 2 or 4, and both readings have a solution",
    )


def test_a_faint_second_reading_counts_where_the_whole_grid_reads_poorly():
    pen, doubts = sudoku("123.", "3.1.", "2143", "4321"), {(0, 1): {"2": 0.99, "4": 0.01}}
    assert attempt(pen, doubts=doubts, blur=0.01).solved
    doubts |= {(2, col): {digit: 0.8, "noise": 0.2} for col, digit in enumerate("2143")}
    (problem,) = attempt(pen, doubts=doubts, blur=0.01).problems
    assert str(problem) == "r1c2 may be 2 or 4, and both readings have a solution"


def test_a_repaired_reading_is_refused_if_one_more_change_has_another_solution():
    pen, repair = sudoku("123.", "3.1.", "2143", "4321"), {(3, 0): {"1": 0.99, "4": 0.01}}
    assert attempt(pen, doubts=repair).solved
    (problem,) = attempt(pen, doubts=repair | {(0, 1): {"2": 0.9, "4": 0.1}}).problems
    assert str(problem) == "r1c2 may be 2 or 4, and both readings have a solution"


def test_handwriting_is_named():
    (problem,) = attempt(sudoku(*ROWS), doubts={(1, 1): {"handwriting": 0.9, "4": 0.1}}).problems
    assert (problem.code, problem.place, str(problem)) == ("obscured-clue", "r2c2", "r2c2 holds handwriting")


def test_a_grid_that_is_filled_in_gives_no_answer():
    assert attempt(sudoku(*ROWS[:3], "4321")).problems[0].code == "already-filled-in"


def test_a_picture_that_has_lost_its_trees_is_not_solved_by_an_empty_grid():
    found = attempt(Pen(4, 4).text(4.5, 0.5, "0").text(4.5, 2.5, "0"), "tents", blur=0.01)
    assert list(map(str, found.problems)) == ["as read, it is solved by leaving every cell empty"]


def easy_as():
    return Pen(3, 3).text(0.5, 0.5, "A").text(1.5, 0.5, "B").text(0.5, 1.5, "B").text(2.5, 0.5, "X")


def test_a_setting_said_only_of_the_section_gives_way_with_a_warning():
    found = attempt(easy_as(), "easy-as", presumed=Settings(letters="ABCDE"))
    assert found.solved
    assert str(found.warnings[0]).startswith("letters=AB was inferred")


def test_a_setting_said_of_the_grid_does_not():
    assert not attempt(easy_as(), "easy-as", stated=Settings(letters="ABCDE")).solved


def test_the_genre_of_a_bare_grid_is_inferred_or_the_candidates_are_listed():
    sure = infer_genre(sudoku(*ROWS).grid().drawing, Options())
    unsure = infer_genre(Pen(5, 5).circle(1.5, 2.5, 0.35).grid().drawing, Options())
    assert (sure.genre.id, unsure.code) == ("sudoku", "ambiguous-genre")
    assert "masyu" in unsure.arguments["genres"]


@pytest.mark.parametrize(("common", "inferred"), [(True, "Twin"), (False, "Sudoku")])
def test_rarer_genres_are_tried_only_if_the_marks_fit_no_common_one(monkeypatch, common, inferred):
    rare = replace(genre_by_id("sudoku"), is_common=False, is_unmistakable=False)
    first = replace(rare, name="Twin", is_common=True) if common else genre_by_id("masyu")
    monkeypatch.setattr("gridkey.stages.genre_inference.all_genres", lambda: (rare, first))
    assert infer_genre(sudoku(*ROWS).grid().drawing, Options()).genre.name == inferred


def test_a_bare_sudoku_is_tried_as_no_other_genre(monkeypatch):
    tried = []
    monkeypatch.setattr(
        "gridkey.stages.genre_inference.attempt_drawing",
        lambda reader, genre, *rest: tried.append(genre.id) or attempt_drawing(reader, genre, *rest),
    )
    infer_genre(sudoku(*ROWS).grid().drawing, Options())
    assert tried == ["sudoku"]


def test_an_unreadable_grid_keeps_the_reason_why_it_must_have_no_key():
    pen = Pen(4, 4).text(0.5, 0.5, "A", 0.5).text(2.5, 1.5, "B", 0.5).text(1.5, 3.5, "D", 0.5).text(3.5, 2.5, "7")
    reader = pen.reader("simple-loop", blur=0.015, letters=True)
    found = attempt_drawing(reader, genre_by_id("simple-loop"), Settings(), Settings(), 20)
    assert found.outcome.status is Status.UNREADABLE and "C" in str(found.key_problem)


def test_no_other_reading_rescues_a_puzzle_with_several_solutions():
    pen = sudoku("....", "..4.", ".3..", "1..2")
    assert attempt(pen).solved
    found = attempt(pen, doubts={(3, 0): {"4": 0.7, "1": 0.3}})
    assert found.status is Status.MULTIPLE


def test_no_guess_rescues_a_setting_that_leaves_several_solutions():
    pen = Pen(3, 3).text(0.5, 0.5, "A").text(1.5, 0.5, "B")
    assert attempt(pen, "easy-as", stated=Settings(letters="AB")).status is Status.MULTIPLE
    pen = Pen(4, 4).text(0.5, 0.5, "A").text(1.5, 0.5, "B").text(0.5, 1.5, "B").text(1.5, 1.5, "A").text(2.5, 2.5, "A")
    assert attempt(pen, "easy-as", stated=Settings(letters="AB")).solved
    assert attempt(pen, "easy-as", presumed=Settings(letters="ABC")).status is Status.MULTIPLE


def test_a_drawn_solution_may_vouch_for_another_reading_of_a_puzzle_with_several():
    pen, doubts = sudoku("....", "..4.", ".3..", "1..2"), {(3, 0): {"4": 0.7, "1": 0.3}}
    drawn = attempt(pen).outcome.solutions
    assert attempt(pen, doubts=doubts, is_drawn=lambda each: each.outcome.solutions == drawn).outcome.solutions == drawn
    assert attempt(pen, doubts=doubts, is_drawn=lambda each: False).status is Status.MULTIPLE


def test_a_bare_futoshiki_is_not_taken_for_the_sudoku_that_its_givens_make(monkeypatch):
    monkeypatch.setattr(genre_inference, "all_genres", lambda: map(genre_by_id, ("sudoku", "futoshiki")))
    pen = Pen(4, 4)
    for row, text in enumerate(("1234", "3..2", "2..3", "4321")):
        for col, digit in enumerate(text):
            pen.text(col + 0.5, row + 0.5, digit.strip("."), 0.42)
    assert infer_genre(pen.grid().drawing, Options()).genre.id == "sudoku"
    for (x, y), side in product(((2, 1.5), (3, 2.5)), (-0.12, 0.12)):
        pen.line(x - 0.07, y, x + 0.07, y + side, 0.025)
    assert infer_genre(pen.grid().drawing, Options()).genre.id == "futoshiki"
