"""A solved puzzle, as the key notations ask about it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from ...errors import GridkeyError
from ..answers import EMPTY, MARK
from ..genre import Answer
from ..grid import ORTHOGONAL, Cell, Direction
from ..puzzle import Puzzle, Solution


class NoKey(GridkeyError):
    """The solution stands, but no key can be taken from it."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True)
class Board:
    puzzle: Puzzle
    solution: Solution
    answer: Answer

    def token(self, cell: Cell) -> str:
        ring = self.answer is Answer.ARROWS
        return self.solution.tokens[cell.row + ring][cell.col + ring]

    def is_marked(self, cell: Cell) -> bool:
        return self.token(cell) == MARK

    def exits(self, cell: Cell) -> tuple[Direction, ...]:
        """The sides by which a line leaves the cell."""
        return tuple(direction for direction in ORTHOGONAL if direction.name in self.token(cell))

    def turns(self, cell: Cell) -> bool:
        exits = self.exits(cell)
        return len(exits) == 2 and exits[0].opposite is not exits[1]

    @cached_property
    def groups(self) -> Mapping[Cell, frozenset[Cell]]:
        """The region, shape or path of each cell that has one."""
        groups: dict[Cell, frozenset[Cell]] = {}
        for first in self.puzzle.cells:
            if first in groups or not self._is_in_group(first):
                continue
            cells = [first]
            for cell in cells:
                cells += [other for other in self._joined(cell) if other not in cells]
            groups.update(dict.fromkeys(cells, frozenset(cells)))
        return groups

    def _is_in_group(self, cell: Cell) -> bool:
        if self.answer is Answer.MARKED:
            return self.is_marked(cell)
        return self.token(cell) not in (MARK, EMPTY)

    def _joined(self, cell: Cell) -> list[Cell]:
        if self.answer is Answer.LINES:
            return [cell.step(direction) for direction in self.exits(cell)]
        return [
            other
            for direction in ORTHOGONAL
            if (other := cell.step(direction)) in self.puzzle
            and self.token(other) == self.token(cell)
            and cell.edge(direction) not in self.puzzle.borders
        ]
