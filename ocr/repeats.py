"""Tells a grid that repeats another and adds to it, as a drawn solution does its example."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from .geometry import Box, Floats, Image
from .lattice import Lattice
from .page import Page, Word

THUMBNAIL_SIZE = 96  # in pixels
SAME_SIZE = 0.12  # the share by which two grids may differ in width and height
LOST_INK = 0.2  # a repeat lacks less than this share of the first grid's ink
LEAD = 1.5  # and adds this many times what it lacks, where other numbers in the same cells add as much as they lack
HAIRLINE_LEAD = 40  # the same, where it adds very little
KEPT_MARKS = 0.85
CHANGED = 0.08  # an answer changes at least this share of the cells, or of the edges
FEWEST_CLUES = 3
ANSWERED, SHADED = 0.7, 0.3  # of the blank cells: more than a puzzle gives, or blocks
EDGE_STEP = 1.25  # the ratio by which an edge that is drawn over gets heavier

# As mean tones.
ADDED_INK = 0.004  # of the whole grid
HAIRLINES = 0.002  # as little strikes out the words of a Word Search
MARK_TONE = 0.04  # of the middle of a cell that holds something
NOISE = 0.05
CLEAR_MARK = 0.15  # between the darkest and the lightest part of a cell's middle
EDGE_FLOOR = 0.025  # added to each edge, so that the ratios of faint lines mean little

# As shares of the first grid's size.
IN_LINE = 0.2
FURTHEST_BELOW = 0.6
IN_THE_WAY = 0.2  # of its area: so much of a third grid parts the two

WORDS_BETWEEN = 4  # more than a caption


@dataclass(frozen=True, eq=False)
class Sketch:
    """Enough of a grid to compare it with others."""

    lattice: Lattice
    thumbnail: Image  # the tones inside the frame, as bytes
    fifths: Floats  # (rows, 5, cols, 5): the tones of each cell

    @property
    def shape(self) -> tuple[int, int]:
        return self.lattice.rows, self.lattice.cols

    @property
    def middles(self) -> Floats:
        """The mean tone of each cell's middle."""
        return np.asarray(self.fifths[:, 1:4, :, 1:4].mean(axis=(1, 3)))

    @property
    def unevenness(self) -> Floats:
        """The range of tones in each cell's middle: wide for a mark, and narrow for a shadow."""
        return np.asarray(np.ptp(self.fifths[:, 1:4, :, 1:4], axis=(1, 3)))

    @property
    def is_full(self) -> bool:
        """Whether every cell has a mark, which in a legend is rare."""
        return bool(self.unevenness.min() > CLEAR_MARK)

    @property
    def edges(self) -> list[Floats]:
        """The mean tone round each inner edge, line by line."""
        views = self.fifths, self.fifths.transpose(2, 3, 0, 1)
        return [line for view in views for line in (view[:-1, 4, :, 1:4] + view[1:, 0, :, 1:4]).mean(axis=-1) / 2]


def lattice_to_sketch(page: Page, lattice: Lattice) -> Sketch:
    size = 3 * THUMBNAIL_SIZE
    corners = lattice.nodes[[0, 0, -1, -1], [0, -1, -1, 0]].astype(np.float32) - 0.5
    square = np.array([[0, 0], [size, 0], [size, size], [0, size]], np.float32) - 0.5
    left, top, right, bottom = (max(round(value), 0) for value in lattice.box.grown(2))
    patch = cv2.blur(page.image[top:bottom, left:right], (max(round(lattice.box.width / size), 1),) * 2)
    transform = cv2.getPerspectiveTransform(corners - np.array([left, top], np.float32), square)
    tones = 255 - cv2.warpPerspective(patch, transform, (size, size), borderMode=cv2.BORDER_REPLICATE)
    fifths = cv2.resize(tones, (5 * lattice.cols, 5 * lattice.rows), interpolation=cv2.INTER_AREA) / 255
    thumbnail = cv2.resize(tones, (THUMBNAIL_SIZE,) * 2, interpolation=cv2.INTER_AREA)
    return Sketch(lattice, thumbnail, fifths.reshape(lattice.rows, 5, lattice.cols, 5))


def same_shape(first: Sketch, second: Sketch) -> bool:
    one, other = first.lattice.box, second.lattice.box
    same_size = max(abs(one.width / other.width - 1), abs(one.height / other.height - 1)) < SAME_SIZE
    return same_size or first.shape == second.shape


def added_ink(first: Sketch, second: Sketch) -> float:
    """The mean tone that the second has where the first has none."""
    before, after = (sketch.thumbnail[2:-2, 2:-2] / np.float32(255) for sketch in (first, second))
    return float(np.maximum(after - cv2.dilate(before, np.ones((3, 3), np.uint8)) - NOISE, 0).mean())


def repeats(second: Sketch, first: Sketch) -> bool:
    if not same_shape(first, second):
        return False
    added, lost = added_ink(first, second), added_ink(second, first)
    if lost >= LOST_INK * first.thumbnail[2:-2, 2:-2].mean() / 255:
        return False
    adds_ink = added > max(ADDED_INK, LEAD * lost) or added > max(HAIRLINES, HAIRLINE_LEAD * lost)
    if first.shape != second.shape:
        return adds_ink

    # Two puzzles of one size share their lines, which are most of their ink, but not their clues.
    before, after = first.middles, second.middles
    paper = float(min(before.min(), after.min()))
    clues = before > paper + MARK_TONE
    if (after[clues] > paper + MARK_TONE / 2).sum() < KEPT_MARKS * clues.sum():
        return False
    if _new_marks(second, first) > CHANGED and not _new_marks(first, second):
        return True
    if np.abs(after - before).max() > MARK_TONE:
        return adds_ink

    # An answer may be all borders, which add little ink to heavy lines. Without clues, so may another puzzle's regions.
    has_clues = np.ptp(before) > 2 * MARK_TONE
    gains_borders, loses_borders = _heavier_edges(second, first) > CHANGED, _heavier_edges(first, second) > CHANGED
    has_other_regions = loses_borders and not has_clues
    return (adds_ink or gains_borders) and not has_other_regions


def is_plainly_answered(second: Sketch, first: Sketch) -> bool:
    """Whether a repeat keeps a pattern of clues, and fills or shades more of the other cells than any puzzle does."""
    if first.shape != second.shape:
        return False
    paper = first.middles.min()
    blank = first.middles < paper + MARK_TONE
    if min(blank.sum(), (~blank).sum()) < FEWEST_CLUES:
        return False
    added = (second.middles - first.middles)[blank]
    shaded = (added > CLEAR_MARK) & (second.unevenness[blank] < NOISE)
    return bool((added > MARK_TONE).mean() > ANSWERED or shaded.mean() > SHADED)


def _new_marks(one: Sketch, other: Sketch) -> float:
    """The share of the cells that have a clear mark in the one, and no trace of it in the other."""
    return float(((one.unevenness > CLEAR_MARK) & (other.unevenness < NOISE)).mean())


def _heavier_edges(one: Sketch, other: Sketch) -> float:
    """The share of the edges that are heavier in the one. A line that is heavier throughout does not count."""
    lines = [(own + EDGE_FLOOR) / (theirs + EDGE_FLOOR) for own, theirs in zip(one.edges, other.edges, strict=True)]
    heavier = [ratio > EDGE_STEP * max(line.min(), 1) for line in lines for ratio in line]
    return sum(heavier) / max(len(heavier), 1)


def repeats_beside(sketches: Sequence[Sketch], words: Sequence[Word]) -> dict[int, int]:
    """Each grid that repeats the one just left of or above it, with no prose between them, and that one."""
    pairs: dict[int, int] = {}
    for later, second in enumerate(sketches):
        for earlier, first in enumerate(sketches[:later]):
            one, other = first.lattice.box, second.lattice.box
            between = _between(one, other)
            already_paired = earlier in pairs or earlier in pairs.values() or later in pairs
            if already_paired or between is None:
                continue
            prose = sum(between.holds(word.box.x, word.box.y) and word.text[-1:].islower() for word in words)
            crossed = any(between.overlap(sketch.lattice.box) > IN_THE_WAY * one.area for sketch in sketches)
            if prose < WORDS_BETWEEN and not crossed and repeats(second, first):
                pairs[later] = earlier
    return pairs


def _between(first: Box, second: Box) -> Box | None:
    if abs(first.y - second.y) < IN_LINE * first.height and first.right < second.left:
        return Box(first.right, first.top, second.left, first.bottom)
    is_just_below = 0 < second.top - first.bottom < FURTHEST_BELOW * first.height
    if abs(first.x - second.x) < IN_LINE * first.width and is_just_below:
        return Box(0, first.bottom, first.right + first.width, second.top)
    return None
