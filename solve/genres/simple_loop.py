"""Simple Loop: draw one loop through the centres of all white cells."""

from ..answers import Lines, Unknowns
from ..genre import Answer, Genre
from ..layout import Layout
from ..model import Model
from ..puzzle import Puzzle, Symbol
from ..rules.geometry import cells_with, cells_without
from ..rules.loops import loop_through_cells


def rules(model: Model, puzzle: Puzzle) -> Unknowns:
    blocks = cells_with(puzzle, Symbol.BLOCK)
    loop = loop_through_cells(model, puzzle, avoiding=blocks)
    model.require_all(loop.visits[cell] for cell in cells_without(puzzle, blocks))
    return Lines(loop.edges)


GENRE = Genre(
    id="simple-loop",
    name="Simple Loop",
    titles=("Pure Loop",),
    loose_titles=("Loop", "Loopfinder", "Loop Finder", "Round Trip", "Full Loop"),
    cues=(r"loop|closed", r"\b(all|every|each)\b (\w+ ){0,4}(cells?|squares?|fields?)"),
    twists=(
        r"hexagon|triang",
        r"\b(may|can|must) (cross|intersect)\b",
        r"\bcircles?\b",
        r"\bregions?\b|\bdifferent way",
    ),
    layout=Layout(symbols=frozenset({Symbol.BLOCK})),
    answer=Answer.LINES,
    usual_key="line-shapes",
    rules=rules,
)
