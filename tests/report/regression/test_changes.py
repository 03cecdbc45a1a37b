from dataclasses import replace
from xml.etree import ElementTree

import pytest

from gridkey.errors import InputError
from gridkey.report.regression.changes import changes_between
from gridkey.report.regression.expected import Expected, read_expected, result_to_entry, write_expected
from gridkey.report.regression.junit import Verdict, verdicts_to_junit
from gridkey.solve.grid import Cell
from tests.report.samples import HOSTILE_TITLE, SOLVED, TOWERS, number, solution

ENTRY = result_to_entry(SOLVED)


def test_the_clue_the_cell_and_the_key_that_changed_are_named():
    misread = replace(TOWERS, clues={Cell(1, 1): number(1)}, outside={})
    after = replace(SOLVED, puzzle=misread, key="1", solution=solution("1 2 3", "2 1 1", "3 1 2"))
    assert changes_between([ENTRY], [result_to_entry(after)]) == [
        "page 1, puzzle 1: key was 123, 312, is now 1",
        "page 1, puzzle 1: clue at r2c2 was 3, is now 1",
        "page 1, puzzle 1: clue at left of row 1 was 3, is now .",
        "page 1, puzzle 1: solution at r2c2 was 3, is now 1",
    ]


def test_lost_and_new_puzzles_are_named():
    assert changes_between([ENTRY, ENTRY], [ENTRY, replace(ENTRY, page=2)]) == [
        "page 1, puzzle 1 (grid 2): no longer found",
        "page 2, puzzle 1: new (solved)",
    ]


def test_an_expected_file_reads_back():
    expected = Expected("drawn for this test", ("--genre=cave",), (ENTRY,))
    assert read_expected(write_expected(expected)) == expected


@pytest.mark.parametrize(
    "data",
    [b"", b"[]", b'{"format": 2}', b'{"format": 1, "options": [1]}', b'{"format": 1, "puzzles": [{}]}', b"[" * 9999],
)
def test_a_damaged_expected_file_is_refused(data):
    with pytest.raises(InputError, match="update"):
        read_expected(data)


def test_junit_counts_and_keeps_text_as_text():
    verdicts = [Verdict("a"), Verdict(HOSTILE_TITLE, 1, (HOSTILE_TITLE,)), Verdict("c", 3, ("damaged",))]
    (suite,) = ElementTree.fromstring(verdicts_to_junit(verdicts))
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert "<b onclick" in suite.find("testcase/failure").text
