"""A user's correction of a puzzle, solved again."""

from dataclasses import replace

from ..errors import UsageError
from ..pipeline import Options, solve_puzzle
from ..report.model import Result
from ..report.saved import is_partly_read
from ..solve.puzzle import Puzzle, Settings
from ..solve.settings import SETTING_NAMES, parse_setting
from ..solve.text import PuzzleFile, read_puzzle
from ..solve.text.words import places_of, with_word
from ..solve.validate import problems
from .messages import Correct, Retype

CORRECTED = "the grid was corrected on the page"


def correct(message: Correct) -> Result:
    before = message.entry.to_result()
    file = read_puzzle(message.entry.grid or "", allow_unread=True)
    if message.place is None:
        return _solved_again(before, file)
    # One correction does not mend all that could not be read, so such a grid waits for the user's word.
    waits = is_partly_read(before) and not (before.reason or "").startswith(tuple(problems(file.puzzle)))
    file = replace(file, puzzle=_changed(file.puzzle, message.place, message.word))
    before = replace(before, doubts=tuple(doubt for doubt in before.doubts if str(doubt.place) != message.place))
    return replace(before, puzzle=file.puzzle) if waits else _solved_again(before, file)


def retype(message: Retype) -> Result:
    file = read_puzzle(message.text)
    return replace(_solved_again(message.entry.to_result(), file), title=file.title, number=file.number)


def _changed(puzzle: Puzzle, name: str, word: str) -> Puzzle:
    if name in SETTING_NAMES:
        stated = parse_setting(name, word) if word.strip() else Settings()
        return replace(puzzle, settings=replace(puzzle.settings, **{name: getattr(stated, name)}))
    for place in places_of(puzzle):
        if str(place) == name:
            return with_word(puzzle, place, word)
    raise UsageError("the grid has no such place; load the page again")


def _solved_again(before: Result, file: PuzzleFile) -> Result:
    """Keeps what the page said about the puzzle, and replaces what the solver said."""
    puzzle = file.puzzle
    after = solve_puzzle(puzzle, Options(), source=before.source, key_format=file.key_format)
    same_size = before.corners and (len(before.corners), len(before.corners[0])) == (puzzle.rows + 1, puzzle.cols + 1)
    return replace(
        after,
        page=before.page,
        number=before.number,
        title=before.title,
        role=before.role,
        points=before.points,
        example_answer=before.example_answer,
        confirmation=before.confirmation,
        doubts=before.doubts,
        corners=before.corners if same_size else None,
        warnings=tuple(dict.fromkeys((*before.warnings, *after.warnings, CORRECTED))),
    )
