"""Tapa: shade one connected wall with no 2x2 block.

A clue cell is not shaded. Its numbers are the lengths of the shaded runs among the eight cells round it, in any order.
"""

from collections.abc import Iterator

from .. import twists
from ..answers import Unknowns, marked
from ..genre import Answer, Genre
from ..layout import Layout, Writing
from ..model import Model
from ..modifiers import Modifier
from ..puzzle import Number, Puzzle
from ..registry import genre_by_id
from ..rules.clues import written_cells
from ..rules.connectivity import connected
from ..rules.runs import ring_runs
from ..rules.shading import no_full_square, shade


def rules(model: Model, puzzle: Puzzle) -> Unknowns:
    wall = shade(model, puzzle, never=written_cells(puzzle))
    ring_runs(model, puzzle, wall)
    no_full_square(model, puzzle, wall)
    connected(model, wall)
    return marked(wall)


def zeros_stand_alone(puzzle: Puzzle) -> Iterator[str]:
    if genre_by_id(puzzle.genre).modifier is not Modifier.OFF_BY_ONE:
        for cell, clue in puzzle.clues.items():
            if len(clue.numbers) > 1 and Number("0") in clue.numbers:
                yield f"the 0 at {cell} stands with other numbers, but no run has that length"


# These change what a Tapa clue means, in any genre that has such clues.
CLUE_TWISTS = (
    twists.COUNTS_OF_OTHERS,
    twists.ARITHMETIC,
    twists.clue_tells("sum"),
    r"\bfour (\w+ ){0,2}(adjacent|neighbo)|\b(removed|erased) from",
)

GENRE = Genre(
    id="tapa",
    name="Tapa",
    cues=(r"shade|black|paint|colou?r|wall", r"neighbo|around|surround|ring|touching|adjacent"),
    twists=(
        r"\b(unshaded|white) (area|cells|squares) (must|should|are) (?!not)(\w+ ){0,3}connected",
        twists.affirmed(r"(clue|number)\w* (cells |squares )?(can|may) (also )?be (shaded|black|painted)"),
        *CLUE_TWISTS,
        twists.DISCONNECTED,
        twists.POOLS_ALLOWED,
    ),
    layout=Layout(writing=Writing.NUMBER_LIST, alphabet="012345678"),
    answer=Answer.MARKED,
    usual_key="shaded-runs",
    checks=(zeros_stand_alone,),
    rules=rules,
)
