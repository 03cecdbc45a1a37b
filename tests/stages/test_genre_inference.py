"""The genre of a bare grid that holds more than its clues."""

from dataclasses import replace

import pytest

from fixtures.puzzles import Size, load_specimen
from gridkey.ocr.glyphs import Readings
from gridkey.parse.puzzles.reader import GridReader
from gridkey.stages import genre_inference
from gridkey.stages.genre_inference import Inference, infer_genre
from gridkey.stages.options import Options
from tests.pen import Pen


def sudoku_with(marks, looking_like):
    """Each mark is a right digit, to which the classifier gave this label."""
    specimen = load_specimen("sudoku", Size.LARGE)
    pen = Pen(9, 9)
    for at in (3, 6):
        pen.line(at, 0, at, 9, 0.07).line(0, at, 9, at, 0.07)
    marked = [cell for cell in specimen.puzzle.cells if cell not in specimen.puzzle.clues][::7][:marks]
    for row, col in (*specimen.puzzle.clues, *marked):
        pen.text(col + 0.5, row + 0.5, specimen.solution.tokens[row][col])
    drawing = pen.grid().drawing
    cells = dict(drawing.cells)
    for cell in marked:
        mark = replace(cells[cell].whole, readings=Readings(((looking_like, 1.0),)))
        cells[cell] = replace(cells[cell], marks=(mark,), whole=mark)
    return replace(drawing, cells=cells, typeset=False, scanned=True)


def test_a_sudoku_with_handwriting_is_tried_as_no_other_genre(monkeypatch):
    tried = []
    monkeypatch.setattr(
        genre_inference,
        "GridReader",
        lambda drawing, genre, *rest: tried.append(genre.id) or GridReader(drawing, genre, *rest),
    )
    assert "handwriting" in str(infer_genre(sudoku_with(3, "handwriting"), Options()))
    assert tried == ["sudoku"]


@pytest.mark.parametrize(("marks", "genre"), [(1, "sudoku"), (3, None)])
def test_an_illegible_clue_among_many_leaves_the_genre_clear(monkeypatch, marks, genre):
    common = [each for each in genre_inference.all_genres() if each.id in ("sudoku", "hitori", "masyu")]
    monkeypatch.setattr(genre_inference, "all_genres", lambda: common)
    found = infer_genre(sudoku_with(marks, "picture"), Options())
    assert (found.genre.id if isinstance(found, Inference) else None) == genre
