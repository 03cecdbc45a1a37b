import inspect
import re
from pathlib import Path

import pytest

import gridkey

ROOT = Path(__file__).parents[1]
MANUAL = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
EASY_AS = "genre: easy-as\n\nA | . . |\n  | . . |\n"


@pytest.fixture
def puzzle(tmp_path):
    (tmp_path / "puzzle.txt").write_text(EASY_AS)
    return tmp_path / "puzzle.txt"


def test_keywords_reach_the_puzzle_and_lines_count_from_one(puzzle):
    report = gridkey.solve_files(puzzle, settings={"letters": "AB"}, key="contents", rows=[2], columns=[1])
    (result,) = report.puzzles
    assert (result.status, result.role, result.key) == (gridkey.Status.SOLVED, gridkey.Role.PUZZLE, "BA, AB")
    assert isinstance(report, gridkey.Report) and isinstance(result, gridkey.Result)
    assert gridkey.report_to_json(report)["puzzles"][0]["solution"] == [["A", "B"], ["B", "A"]]


def test_an_unusable_file_is_reported_and_not_raised(puzzle, tmp_path):
    report = gridkey.solve_files([tmp_path / "none.pdf", str(puzzle)], settings={"letters": "AB"})
    assert [result.source for result in report.puzzles] == [str(puzzle)]
    assert [type(failure.error) for failure in report.failures] == [gridkey.InputError]
    assert report.exit_status == 3


@pytest.mark.parametrize(
    "wrong",
    [
        {"genre": "x"},
        {"settings": {"stars": "x"}},
        {"key": "x"},
        {"pages": [0]},
        {"pages": []},
        {"timeout": 0},
        {"jobs": 0},
    ],
    ids=str,
)
def test_a_wrong_keyword_is_raised(puzzle, wrong):
    with pytest.raises(gridkey.UsageError):
        gridkey.solve_files(puzzle, **wrong)


def test_the_manual_names_all_that_is_public():
    assert all(getattr(gridkey, name) and f"`{name}`" in MANUAL for name in gridkey.__all__)
    keywords = re.findall(r"^\| `(\w+)` ", MANUAL.partition("## The report")[0], re.MULTILINE)
    assert ["paths", *keywords] == list(inspect.signature(gridkey.solve_files).parameters)
    assert not hasattr(gridkey, "Options")


def test_the_manuals_example_prints_a_key(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], {})
    assert re.match(r"1 Masyu [A-Z]+, [A-Z]+\n", capsys.readouterr().out)
