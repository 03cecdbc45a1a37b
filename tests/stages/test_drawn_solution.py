"""Drawn solutions of every kind, in the ways that publishers draw them, against the solver's."""

import io
from dataclasses import replace
from types import SimpleNamespace

import cv2
import numpy as np
import pypdfium2 as pdfium
import pytest
from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing, Group

from fixtures.puzzles import load_specimen
from fixtures.typeset import Style
from fixtures.typeset.figure import draw_puzzle
from gridkey.ocr.lattice import Lattice
from gridkey.ocr.marks.thumbnail import lattice_to_picture
from gridkey.ocr.page import Page
from gridkey.parse.solutions.writing import read_values
from gridkey.report.model import DrawnSolution
from gridkey.solve.genre import Answer
from gridkey.solve.grid import ORTHOGONAL, Cell
from gridkey.solve.puzzle import Puzzle, Solution
from gridkey.solve.registry import genre_by_id
from gridkey.stages.drawn_solution import compare_with_drawn
from tests.pen import Pen

MARGIN, SCALE = 3, 3  # cells round a grid; pixels to a point


def figure(puzzle, style, solution=None, pitch=20, lines=None):
    """With the lattice that has these lines across and down, in cells, or with the true one."""
    pen = draw_puzzle(puzzle, genre_by_id(puzzle.genre), style, pitch, solution=solution)
    width, height = ((count + 2 * MARGIN) * pitch for count in (puzzle.cols, puzzle.rows))
    placed = Group(pen.group, transform=(1, 0, 0, 1, MARGIN * pitch, height - MARGIN * pitch))
    with pdfium.PdfDocument(io.BytesIO(renderPDF.drawToString(Drawing(width, height, placed)))) as pdf:
        pixels = pdf[0].render(SCALE).to_numpy()[..., :3].copy()

    def detail(box, scale):
        return cv2.resize(pixels[box.window], None, fx=scale, fy=scale)

    xs, ys = lines or (np.arange(puzzle.cols + 1), np.arange(puzzle.rows + 1))
    lattice = Lattice((np.stack(np.meshgrid(xs, ys), axis=-1) + MARGIN) * float(pitch * SCALE))
    return SimpleNamespace(
        picture=lattice_to_picture(Page(1, pixels[..., 1], detail, np.asarray), lattice), drawing=None
    )


def compare(specimen, unsolved, solved):
    grid, reader = SimpleNamespace(grid=unsolved, solution=solved), SimpleNamespace(origin=Cell(0, 0))
    return compare_with_drawn(grid, reader, specimen.puzzle, specimen.solution)


def is_tip(cell, tokens):
    return sum(tokens.get(cell.step(way)) == tokens[cell] for way in ORTHOGONAL) == 1


def with_one_change(specimen):
    """A cell, and the solution with that cell changed."""
    puzzle, genre = specimen.puzzle, genre_by_id(specimen.puzzle.genre)
    rows = [list(row) for row in specimen.solution.tokens]
    tokens = {Cell(row, col): token for row, line in enumerate(rows) for col, token in enumerate(line)}
    near_points = {cell for point in puzzle.points for cell in point.cells}
    free = [cell for cell in tokens if cell not in puzzle.clues and cell not in near_points] or list(tokens)
    if genre.answer is Answer.ARROWS:
        cell, token = Cell(0, 2), "SE" if rows[0][2] == "S" else "S"
    elif genre.answer in (Answer.MARKED, Answer.INSIDE):
        cell, token = next(cell for cell in free if tokens[cell] == "."), "#"
    elif genre.answer is Answer.LINES:
        cell, token = next(cell for cell in free if len(tokens[cell]) == 2), "."
    elif genre.answer is Answer.REGIONS:
        cell, token = next(
            (cell, tokens[other])
            for cell in free
            for way in ORTHOGONAL
            if tokens.get(other := cell.step(way), ".") not in (".", "#", tokens[cell])
            and tokens[cell] != "#"
            and (genre.id != "four-winds" or (other in puzzle.clues and is_tip(cell, tokens)))
        )
    else:
        cell = next(cell for cell in free if tokens[cell] != ".")
        token = next(token for token in tokens.values() if token not in (".", tokens[cell]))
    rows[cell.row][cell.col] = token
    return cell, Solution(tuple(map(tuple, rows)))


@pytest.mark.parametrize(
    ("genre", "look"),
    [
        ("nurikabe", {"shade_grey": 0.0}),
        ("tapa", {"shading": "inset", "empty_cells": "dots"}),
        ("hitori", {"shading": "cross"}),
        ("heyawake", {"shade_grey": 0.75}),
        ("star-battle", {"empty_cells": "crosses"}),
        ("tents", {}),
        ("akari", {}),
        ("battleships", {"empty_cells": "crosses"}),
        ("yin-yang", {}),
        ("slitherlink", {"answer_line": 0.05}),
        ("slitherlink", {"grey_inside": True, "bare_inside": True}),
        ("cave", {"outlined_caves": True}),
        ("sudoku", {}),
        ("kakuro", {}),
        ("tomtom", {"answer_colour": "#999999"}),
        ("easy-as", {"empty_cells": "dots"}),
        ("japanese-sums", {"empty_cells": "crosses"}),
        ("doppelblock", {}),
        ("masyu", {"circle_radius": 0.44}),
        ("yajilin", {"empty_cells": "dots"}),
        ("arukone", {}),
        ("shikaku", {"regions": "tints"}),
        ("pentominous-borders", {}),
        ("spiral-galaxies", {}),
        ("spiral-galaxies-battleships", {}),
        ("four-winds", {"rays": "lines"}),
        ("four-winds", {"rays": "arrows"}),
        ("magnets", {}),
        ("walls", {}),
        ("hashi", {}),
        ("slash-pack", {"answer_line": 0.05}),
        ("shakashaka", {"answer_colour": "#000000"}),
        ("slant", {"answer_colour": "#aaaaaa"}),
        ("arrows", {}),
        ("arrows", {"hollow_arrows": True}),
        ("arrows", {"arrow_head": "open"}),
    ],
    ids=lambda value: value if isinstance(value, str) else "-".join(map(str, value.values())),
)
def test_it_agrees_and_with_one_cell_changed_it_differs(genre, look):
    specimen, style = load_specimen(genre), Style(**look)
    unsolved, (cell, changed) = figure(specimen.puzzle, style), with_one_change(specimen)
    right = compare(specimen, unsolved, figure(specimen.puzzle, style, specimen.solution, pitch=14))
    wrong = compare(specimen, unsolved, figure(specimen.puzzle, style, changed, pitch=14))
    assert (right.verdict, wrong.verdict) == (DrawnSolution.AGREES, DrawnSolution.DIFFERS)
    assert cell in wrong.differences
    assert len(wrong.differences) <= 1 + len(ORTHOGONAL)


@pytest.mark.parametrize(
    ("genre", "look"), [("domino-search", {"regions": "links"}), ("fillomino", {"sizes_as_borders": True})]
)
def test_regions_drawn_in_another_form_agree_only_if_unchanged(genre, look):
    specimen, style = load_specimen(genre), Style(**look)
    unsolved = figure(specimen.puzzle, style)
    solved = (figure(specimen.puzzle, style, drawn) for drawn in (specimen.solution, with_one_change(specimen)[1]))
    assert [compare(specimen, unsolved, each).verdict is DrawnSolution.AGREES for each in solved] == [True, False]


def inverse(solution):
    return Solution(tuple(tuple("#" if token == "." else "." for token in row) for row in solution.tokens))


@pytest.mark.parametrize(("genre", "verdict"), [("cave", DrawnSolution.AGREES), ("lits", DrawnSolution.DIFFERS)])
def test_only_clues_can_show_that_the_other_side_is_shaded(genre, verdict):
    specimen = load_specimen(genre)
    figures = (figure(specimen.puzzle, Style(), drawn) for drawn in (None, inverse(specimen.solution)))
    assert compare(specimen, *figures).verdict is verdict


@pytest.mark.parametrize("genre", ["tapa", "sudoku", "masyu", "shikaku", "slitherlink", "magnets", "arrows"])
def test_a_copy_of_the_unsolved_grid_says_nothing(genre):
    specimen = load_specimen(genre)
    unsolved = figure(specimen.puzzle, Style())
    assert compare(specimen, unsolved, unsolved).verdict is DrawnSolution.UNREAD
    assert compare(specimen, unsolved, None).verdict is DrawnSolution.ABSENT


def test_the_solution_of_a_grid_with_other_clues_speaks_against_nothing():
    specimen = load_specimen("nurikabe")
    other = figure(replace(specimen.puzzle, clues={}), Style(), with_one_change(specimen)[1])
    assert compare(specimen, figure(specimen.puzzle, Style()), other).verdict is DrawnSolution.UNREAD


@pytest.mark.parametrize(
    "lines",
    [
        lambda count: np.linspace(0, count, 2 * count + 1),
        lambda count: np.arange(count) + 0.5,
        lambda count: np.arange(-1, count + 1),
    ],
    ids=["halved", "through the middles", "with a band"],
)
def test_a_miscounted_lattice_is_read_by_the_cells_of_the_example(lines):
    specimen = load_specimen("masyu")
    puzzle = specimen.puzzle
    solved = figure(puzzle, Style(), specimen.solution, lines=(lines(puzzle.cols), lines(puzzle.rows)))
    assert compare(specimen, figure(puzzle, Style()), solved).verdict is DrawnSolution.AGREES


def test_another_latin_square_differs_even_if_only_in_cells_with_clues():
    specimen, style = load_specimen("tomtom"), Style()
    puzzle, rows = specimen.puzzle, specimen.solution.tokens
    swapped = Solution((rows[1], rows[0], *rows[2:]))
    clue = next(iter(puzzle.clues.values()))
    crowded = replace(specimen, puzzle=replace(puzzle, clues=dict.fromkeys(puzzle.cells, clue)))
    assert compare(crowded, figure(puzzle, style), figure(puzzle, style, swapped)).verdict is DrawnSolution.DIFFERS


def test_a_value_that_has_run_into_a_cages_number_is_illegible():
    pen = Pen(4, 4).text(0.5, 0.5, "13").text(1.5, 0.5, "2")
    tracing = SimpleNamespace(marks={place: ink.marks for place, ink in pen.grid().drawing.cells.items()})
    tokens = read_values(tracing, Puzzle("sudoku-killer", 4, 4), genre_by_id("sudoku-killer")).tokens
    assert (tokens[0, 0], tokens[0, 1]) == ((), ("2",))


def test_the_solution_of_another_sudoku_speaks_against_nothing():
    specimen, style = load_specimen("sudoku"), Style()
    puzzle, size = specimen.puzzle, specimen.puzzle.rows
    other = Solution(tuple(tuple(str(int(token) % size + 1) for token in row) for row in specimen.solution.tokens))
    solved = figure(replace(puzzle, clues={}), style, other)
    assert compare(specimen, figure(puzzle, style), solved).verdict is DrawnSolution.UNREAD


def test_mines_that_are_drawn_as_pictures_are_counted():
    specimen, style = load_specimen("minesweeper-double"), Style(shading="inset")
    unsolved, solved = figure(specimen.puzzle, style), figure(specimen.puzzle, style, specimen.solution)
    assert compare(specimen, unsolved, solved).verdict is DrawnSolution.AGREES
    singles = Solution(tuple(tuple(token.replace("2", "1") for token in row) for row in specimen.solution.tokens))
    assert compare(specimen, unsolved, figure(specimen.puzzle, style, singles)).verdict is not DrawnSolution.AGREES
