"""What can be seen of a grid whose genre is not known, as a start for the user to complete."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress

from ..diagnostics import Code
from ..ocr.drawing import Drawing
from ..parse.puzzles.cells import Expectations
from ..parse.puzzles.reader import GridReader, Reading
from ..solve.genre import Genre
from ..solve.outcome import Place
from ..solve.plugins import PluginError
from ..solve.puzzle import Puzzle, Settings
from ..solve.registry import all_genres
from ..solve.text.cell_words import word_at
from ..solve.validate import problems


def sketch_grid(drawing: Drawing, likely: Collection[Genre]) -> Puzzle | None:
    """The grid in the notation of the genre that best accounts for its marks. `likely` ones are tried first."""
    readings = []
    for genre in dict.fromkeys([*likely, *sorted(all_genres(), key=lambda genre: not genre.is_common)]):
        with suppress(PluginError):
            readings.append(reading := GridReader(drawing, genre, Expectations()).read(Settings()))
            if genre in likely and not any(_misfit(reading)):
                return reading.puzzle
    least = min(map(_misfit, readings), default=None)
    fitting = [reading.puzzle for reading in readings if _misfit(reading) == least]
    # Some genre will pass over borders, or take any mark for a clue of its own. So detail counts, and then votes.
    votes = Counter(map(_words, fitting))

    def merit(puzzle: Puzzle) -> tuple[int, ...]:
        words = _words(puzzle)
        return bool(puzzle.borders), len({word for _, text in words for word in text.split()}), votes[words]

    return max(fitting, key=merit, default=None)


def _words(puzzle: Puzzle) -> frozenset[tuple[Place, str]]:
    places: list[Place] = [*puzzle.clues, *puzzle.outside]
    return frozenset((place, word_at(puzzle, place)) for place in places)


def _misfit(reading: Reading) -> tuple[int, ...]:
    malformed = any(problem.code is not Code.MISSING_SETTING for problem in problems(reading.puzzle))
    unexplained = len(reading.problems) + len(reading.obscured.places)
    return reading.puzzle.is_blank, unexplained, malformed, len(reading.warnings)
