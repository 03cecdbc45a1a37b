"""Where a grid's cells lie on a page."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from .geometry import Box, Floats

TINY_GRID = 9  # cells

# In cells.
MEASURING_ERROR = 1 / 64  # of a node on a typeset page
EXACT = 1e-4


@dataclass(frozen=True, eq=False)
class Lattice:
    """The corners of every cell of a drawn grid, boxed outside clues and rings of answer cells included."""

    nodes: Floats  # (rows + 1, cols + 1, 2): x and y in page pixels, on the middle of the lines
    cut_off: bool = False  # a part of the grid is out of the picture, or covered
    gap: float = 0  # the share of the pitch between cells that are separate boxes; the nodes lie in the gaps
    beside_keypad: bool = False  # what stands round it is an app's, and no part of the puzzle

    @property
    def rows(self) -> int:
        return int(self.nodes.shape[0]) - 1

    @property
    def cols(self) -> int:
        return int(self.nodes.shape[1]) - 1

    @property
    def is_tiny(self) -> bool:
        """As small as a legend or a logo. Those are plainly ruled."""
        return self.rows * self.cols <= TINY_GRID and not self.gap and type(self) is Lattice

    @cached_property
    def box(self) -> Box:
        (left, top), (right, bottom) = self.nodes.min(axis=(0, 1)), self.nodes.max(axis=(0, 1))
        return Box(float(left), float(top), float(right), float(bottom))

    @cached_property
    def pitch(self) -> float:
        return (self.box.width / self.cols + self.box.height / self.rows) / 2

    @cached_property
    def drift(self) -> float:
        """How far the furthest node is from its place among upright squares of one size, in cells."""
        return float(np.abs(self.nodes - self._even_nodes()).max()) / self.pitch

    def squared_up(self) -> Self:
        """With exactly such squares, if it differs from them only by the error of measuring."""
        return replace(self, nodes=self._even_nodes()) if self.drift < MEASURING_ERROR else self

    def _even_nodes(self) -> Floats:
        places = np.indices(self.nodes.shape[:2])[::-1].transpose(1, 2, 0) - np.array([self.cols, self.rows]) / 2
        pitch = np.vdot(places, self.nodes) / np.vdot(places, places)
        return np.asarray(self.nodes.mean(axis=(0, 1)) + pitch * places)

    def to_page(self, xs: Floats, ys: Floats) -> Floats:
        """Page pixels, on a last axis of two, for places measured in cells; those in the margins are extrapolated."""
        col = np.clip(np.floor(xs).astype(int), 0, self.cols - 1)
        row = np.clip(np.floor(ys).astype(int), 0, self.rows - 1)
        inside_x, inside_y = np.clip(xs, 0, self.cols), np.clip(ys, 0, self.rows)
        across, down = inside_x - col, inside_y - row
        nodes = self.nodes @ [1, 1j]  # NumPy is slow over a last axis of two
        upper = nodes[row, col] * (1 - across) + nodes[row, col + 1] * across
        lower = nodes[row + 1, col] * (1 - across) + nodes[row + 1, col + 1] * across
        step_right = (nodes[:, -1] - nodes[:, 0]).mean() / self.cols
        step_down = (nodes[-1] - nodes[0]).mean() / self.rows
        places = upper * (1 - down) + lower * down + ((xs - inside_x) * step_right + (ys - inside_y) * step_down)
        return np.stack([places.real, places.imag], axis=-1)

    def mesh_to_page(self, xs: Floats, ys: Floats) -> Floats:
        """As `to_page` for every pair of a y and an x, far faster. The first axis is that of x and y."""
        nodes = self.nodes.transpose(2, 0, 1)
        beyond_x, beyond_y = xs - xs.clip(0, self.cols), ys - ys.clip(0, self.rows)
        step_right = (nodes[:, :, -1] - nodes[:, :, 0]).mean(axis=1) / self.cols
        step_down = (nodes[:, -1] - nodes[:, 0]).mean(axis=1) / self.rows
        inside = line_shares(ys, self.rows) @ nodes @ line_shares(xs, self.cols).T
        return np.asarray(inside + np.outer(step_right, beyond_x)[:, None] + np.outer(step_down, beyond_y)[..., None])


def line_shares(places: Floats, cells: int) -> Floats:
    """For each place along a side, the weight of each line in a linear interpolation."""
    return np.asarray(np.maximum(1 - np.abs(places.clip(0, cells)[:, None] - np.arange(cells + 1)), 0))


@dataclass(frozen=True, eq=False, kw_only=True)
class OutlinedGrid(Lattice):
    """Its writing stands in outlined shapes, and no lines part its cells."""

    outlines: Mapping[tuple[int, int], Floats]  # by row and column, in page pixels


class StoneGrid(OutlinedGrid):
    """Circles on some crossings of a board."""


@dataclass(frozen=True, eq=False, kw_only=True)
class ArrowGrid(OutlinedGrid):
    """Each cell is an arrow."""

    steps: tuple[tuple[int, int], ...]  # where each points, down and right; row by row


@dataclass(frozen=True, eq=False, kw_only=True)
class Listing(Lattice):
    """Lines of writing with one row of answer cells. That is the middle row; the cells round it cover all the rest."""

    lines: tuple[tuple[Box, Box], ...]  # each word, and the pegs or the total after it
    height: float  # of the writing
    heads: tuple[Box, ...] = ()  # the glyph over each answer cell
    bank: Box | None = None  # a line under the cells
