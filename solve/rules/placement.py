"""Shapes laid on the grid, turned and flipped at will."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from ..expressions import FALSE, Lit, count
from ..grid import Cell
from ..model import Model
from ..puzzle import Puzzle, Settings, Shape
from ..shapes import PENTOMINOES, canonical, orientations
from .cover import Cover
from .geometry import beside, ring
from .shading import Shading

_SMALLEST_SELF_TOUCHING = 7  # the cells that a shape needs to meet itself at a corner only


class Placement(NamedTuple):
    cells: list[Cell]
    halo: list[Cell]  # the cells of the area that it touches


def placements(shape: Shape, area: Collection[Cell], corners: bool = False) -> Iterator[Placement]:
    """Every way to lay the shape within the area. With `corners`, the halo has the cells that touch only there too."""
    # Plain tuples hash like Cells and are much quicker to make.
    lookup: dict[tuple[int, int], Cell] = {cell: cell for cell in area}
    for turned in orientations(shape):
        top, left = min(turned)
        halo = {other for cell in turned for other in (ring if corners else beside)(cell)} - turned
        own_steps, halo_steps = ([(row - top, col - left) for row, col in sorted(part)] for part in (turned, halo))
        for row, col in lookup:
            cells = [cell for down, right in own_steps if (cell := lookup.get((row + down, col + right)))]
            if len(cells) == len(own_steps):
                yield Placement(
                    cells, [cell for down, right in halo_steps if (cell := lookup.get((row + down, col + right)))]
                )


def lay_apart(model: Model, cover: Cover, shape: Shape, shaded: Shading, corners: bool = False) -> list[Lit]:
    """Adds a piece for each way to lay the shape, and returns them. No shaded cell touches one that is laid."""
    pieces = []
    for cells, halo in placements(shape, cover.pieces, corners):
        pieces.append(piece := model.flag())
        model.require_all([~shaded[cell] for cell in halo], when=piece)
        cover.add(piece, cells)
    return pieces


def place_apart(model: Model, shaded: Shading, shapes: Iterable[Shape], *, corners_may_touch: bool) -> None:
    """The shaded cells form exactly these shapes, and no two shapes share an edge."""
    cover = Cover(cell for cell, lit in shaded.items() if lit != FALSE)
    bank = Counter(map(canonical, shapes))
    for shape, copies in bank.items():
        model.require(count(lay_apart(model, cover, shape, shaded, corners=not corners_may_touch)) == copies)
    cover.require_just_on(model, shaded)
    model.require(count(shaded.values()) == sum(len(shape) * copies for shape, copies in bank.items()))
    _local_consequences(model, shaded, [len(shape) for shape in bank], corners_may_touch)


def _local_consequences(model: Model, shaded: Shading, sizes: list[int], corners_may_touch: bool) -> None:
    """What the placements imply for neighbouring cells. Said outright, it spares the search many dead ends."""
    for cell, lit in shaded.items():
        if 1 not in sizes:
            model.require_any([shaded.get(other, FALSE) for other in beside(cell)], when=lit)
        if not corners_may_touch and max(sizes, default=0) < _SMALLEST_SELF_TOUCHING:
            below = Cell(cell.row + 1, cell.col)
            for col in (cell.col - 1, cell.col + 1):
                bridges = [shaded.get(below, FALSE), shaded.get(Cell(cell.row, col), FALSE)]
                model.require_any(bridges, when=[lit, shaded.get(Cell(below.row, col), FALSE)])


def tile_unlike(model: Model, area: Collection[Cell], shapes: Mapping[str, Shape]) -> dict[Cell, dict[str, Lit]]:
    """Divides the area into these shapes, so that no two alike share an edge. Returns the name of each cell's shape."""
    names = {cell: model.choice(shapes) for cell in area}
    for name, shape in shapes.items():
        named = {cell: names[cell][name] for cell in area}
        cover = Cover(area)
        lay_apart(model, cover, shape, named)
        cover.require_just_on(model, named)
    return names


def all_pentominoes(puzzle: Puzzle) -> list[Settings]:
    """The usual guess at a bank of shapes."""
    return [Settings(shapes=tuple(PENTOMINOES.values()))]
