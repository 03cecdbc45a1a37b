"""Pentominous (Borders): as Pentominous, and each given border lies between two pentominoes."""

from dataclasses import replace

from ..answers import Unknowns
from ..expressions import FALSE
from ..layout import Borders
from ..model import Model
from ..puzzle import Puzzle
from . import pentominous


def rules(model: Model, puzzle: Puzzle) -> Unknowns:
    regions = pentominous.rules(model, puzzle)
    for edge, _ in model.each(dict.fromkeys(sorted(puzzle.borders))):
        model.forbid(regions.joined.get(edge, FALSE))
    return regions


GENRE = replace(
    pentominous.GENRE,
    id="pentominous-borders",
    name="Pentominous (Borders)",
    titles=("Pentominous Borders", "Pentominous (Walls)"),
    layout=replace(pentominous.GENRE.layout, borders=Borders.WALLS),
    rules=rules,
)
