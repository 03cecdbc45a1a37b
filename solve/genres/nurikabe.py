"""Nurikabe: shade one connected sea with no 2x2 block. Each island that is left holds one number, which is its size."""

from collections import Counter

from .. import twists
from ..answers import Unknowns, marked
from ..expressions import FALSE, count, total, weighted
from ..genre import Answer, Genre
from ..layout import Layout, Writing
from ..model import Model
from ..puzzle import Puzzle
from ..rules.clues import cell_numbers, written_cells
from ..rules.connectivity import connected
from ..rules.cover import Cover
from ..rules.geometry import beside, neighbours
from ..rules.growth import grow, steps_from
from ..rules.shading import inverted, no_full_square, shade


def rules(model: Model, puzzle: Puzzle) -> Unknowns:
    seeds = written_cells(puzzle)
    sea = shade(model, puzzle, never=seeds)
    islands = Cover(puzzle.cells)
    land = []
    shores = Counter(cell for seed in seeds for cell in (seed, *beside(seed)))
    open_sea = set(puzzle.cells) - shores.keys()
    for seed, number in cell_numbers(model, puzzle):
        sizes = model.cases(number, range(1, len(puzzle.cells) + 1))
        room = open_sea.union(cell for cell in neighbours(puzzle, seed) if shores[cell] == 1)
        island = grow(model, steps_from(seed, room, max(sizes, default=1) - 1), sizes)
        for cell, lit in island.items():
            islands.add(lit, [cell])
            for other in neighbours(puzzle, cell):
                model.require_any([sea[other], island.get(other, FALSE)], when=lit)
        land.append(weighted(sizes))
    islands.require_just_on(model, inverted(sea))
    if not model.switchable:  # implied, and no fault of any one clue
        model.require(count(sea.values()) + total(land) == len(puzzle.cells))
    no_full_square(model, puzzle, sea)
    connected(model, sea)
    return marked(sea)


GENRE = Genre(
    id="nurikabe",
    name="Nurikabe",
    titles=("Islands in the Stream", "Cell Structure"),
    loose_titles=("Islands", "Island"),
    cues=(rf"{twists.TWO_BY_TWO}|two.by.two|\bpools?\b", r"island|unshaded|white", r"connect|continuous|contiguous"),
    twists=(
        r"\b(outlined|bold|bordered) (regions?|areas?)",
        r"(exactly|contains?) (two|2) (numbers|clues)|\bsums? of\b",
        r"symmetr|(same|different|identical) shapes?",
        twists.DISCONNECTED,
        twists.POOLS_ALLOWED,
        twists.may_share_edges("islands"),
        r"some islands (\w+ ){1,2}no (number|clue)|perimeter",
    ),
    layout=Layout(writing=Writing.NUMBER),
    answer=Answer.MARKED,
    usual_key="two-letters",
    rules=rules,
)
