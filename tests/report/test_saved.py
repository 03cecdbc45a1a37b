from dataclasses import replace

import pytest

from gridkey.errors import InputError
from gridkey.report.model import Doubt
from gridkey.report.saved import result_to_text
from gridkey.solve.grid import Cell
from gridkey.solve.outcome import Status
from gridkey.solve.puzzle import KeyMarks
from gridkey.solve.text import PuzzleFile, read_puzzle
from tests.report.samples import SOLVED, TOWERS, unsolved


def test_a_result_is_saved_with_its_doubts_as_comments():
    text = result_to_text(replace(SOLVED, doubts=(Doubt(Cell(1, 1), "3", "8"),)))
    assert "// r2c2 is in doubt: 3, or perhaps 8" in text
    assert read_puzzle(text) == PuzzleFile(TOWERS, "Skyscrapers", "1", "contents")


@pytest.mark.parametrize("status", [Status.UNREADABLE, Status.UNSUPPORTED])
def test_what_was_not_read_in_full_cannot_be_solved_unnoticed(status):
    with pytest.raises(InputError, match="partly read"):
        read_puzzle(result_to_text(unsolved(status)))


@pytest.mark.parametrize("key_format", [None, "contents"])
def test_a_key_that_was_withheld_is_not_made_from_the_file(key_format):
    text = result_to_text(replace(SOLVED, key=None, key_format=key_format))
    assert read_puzzle(text).key_format is None
    assert read_puzzle(text).puzzle.key_marks.rows == ()
    assert read_puzzle(text.replace("// key", "key")).puzzle == TOWERS


def test_nor_is_one_from_dots():
    dotted = replace(TOWERS, key_marks=KeyMarks(dots=(Cell(0, 0),)))
    text = result_to_text(replace(SOLVED, puzzle=dotted, key=None, key_format=None))
    assert read_puzzle(text).puzzle.key_marks == KeyMarks()
    assert read_puzzle(text.replace("// key", "key")).puzzle == dotted


@pytest.mark.parametrize(("printed", "rows"), [("12, 21", (0, 2)), ("12 21", (0, 2)), ("12, 21, 12", ())])
def test_a_grid_to_correct_keeps_its_marked_lines_only_if_the_example_has_as_many(printed, rows):
    text = result_to_text(unsolved(Status.UNSOLVABLE, example_answer=printed))
    assert read_puzzle(text).puzzle.key_marks.rows == rows
