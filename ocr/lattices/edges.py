"""Measure whether a line runs along the supposed edge of a cell, and just where."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..geometry import Floats
from .canvas import Canvas, sampling_pattern

STEP = 1 / 32  # pitches between samples
PARTS = 4  # a line shows in each part of an edge, even if dashed; a digit or a circle does not
EVENNESS = 0.3  # the weakest part of a line against its strongest
SPAN = 3  # samples over which a change of grey is taken
DARK = 110  # grey level of a fill that may hide a line

_ACROSS = (np.arange(-13, 13) + 0.5) * STEP
_PATTERN = sampling_pattern(np.linspace(0.07, 0.93, 7 * PARTS), _ACROSS)
_PART_MEANS = np.repeat(np.eye(PARTS, dtype=np.float32), 7, axis=0) / 7
OFFSETS = (_ACROSS[SPAN:] + _ACROSS[:-SPAN]) / 2


@dataclass(frozen=True, eq=False)
class Profiles:
    """For each edge and each of `OFFSETS` to its side, the change of grey that holds all along the edge."""

    falls: Floats
    rises: Floats
    hidden: Floats  # the edge lies within a dark fill

    def __getitem__(self, edges: slice) -> Profiles:
        return Profiles(self.falls[edges], self.rises[edges], self.hidden[edges])

    @property
    def changes(self) -> Floats:
        return np.asarray(np.maximum(self.falls, self.rises))

    def strengths(self, reach: float, centre: float = 0.0) -> Floats:
        return np.asarray(self.changes[:, np.abs(OFFSETS - centre) <= reach].max(axis=1))

    def middles(self, reach: float, centre: float = 0.0) -> tuple[Floats, Floats]:
        """The offset of each line, and how alike its flanks are: 1 for a stroke, 0 for the border of a fill."""
        near = np.abs(OFFSETS - centre) <= reach
        flanks = np.stack([self.falls[:, near], self.rises[:, near]])
        peaks = flanks.max(axis=2) + 1e-3
        weights = flanks**2 + 1e-9
        places = weights @ OFFSETS[near] / weights.sum(axis=2)
        balance = peaks.min(axis=0) / peaks.max(axis=0)
        stronger = np.where(peaks[0] > peaks[1], places[0], places[1])
        return np.where(balance > 0.25, places.mean(axis=0), stronger), balance


def measure_edges(canvas: Canvas, starts: Floats, ends: Floats, sideways: Floats) -> Profiles:
    """Profiles of the edges between (n, 2) points; `sideways` is one cell's step in the direction of the offsets."""
    samples = canvas.patches(starts, ends - starts, sideways, _PATTERN)
    greys = (samples.reshape(-1, 7 * PARTS) @ _PART_MEANS).T.reshape(PARTS, len(starts), -1)
    change = greys[..., SPAN:] - greys[..., :-SPAN]
    middle = len(_ACROSS) // 2
    hidden = greys[..., middle - 4 : middle + 4].mean(axis=(0, 2)) < DARK
    low, high = change.min(axis=0), change.max(axis=0)
    return Profiles(-high * (high < EVENNESS * low), low * (low > EVENNESS * high), hidden)


def measure_rows(canvas: Canvas, nodes: Floats) -> Profiles:
    """Profiles of the edges along every row of nodes, row by row, with offsets towards the next row."""
    sideways = np.gradient(nodes, axis=0)[:, :-1]
    return measure_edges(canvas, nodes[:, :-1].reshape(-1, 2), nodes[:, 1:].reshape(-1, 2), sideways.reshape(-1, 2))
