"""Tells a grid that repeats another and adds to it, as a drawn solution does its example."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from .geometry import Box, Floats, Image
from .lattice import Lattice
from .page import Page, Word

THUMBNAIL_SIZE = 96
SAME_SIZE = 0.12  # the share by which two grids may differ in width and height
LOST_INK = 0.2  # a repeat lacks less than this share of the first grid's ink
ADDED_INK = 0.004  # and adds more than this, as a mean tone
KEPT_MARKS = 0.85
MARK_TONE = 0.04  # the mean tone of the middle of a cell that holds something
WORDS_BETWEEN = 4  # more than a caption


@dataclass(frozen=True, eq=False)
class Sketch:
    """Enough of a grid to compare it with others."""

    lattice: Lattice
    thumbnail: Image  # the tones inside the frame, as bytes
    middles: Floats  # (rows, cols): the mean tone of each cell's middle


def lattice_to_sketch(page: Page, lattice: Lattice) -> Sketch:
    size = 3 * THUMBNAIL_SIZE
    corners = lattice.nodes[[0, 0, -1, -1], [0, -1, -1, 0]].astype(np.float32) - 0.5
    square = np.array([[0, 0], [size, 0], [size, size], [0, size]], np.float32) - 0.5
    left, top, right, bottom = (max(round(value), 0) for value in lattice.box.grown(2))
    patch = cv2.blur(page.image[top:bottom, left:right], (max(round(lattice.box.width / size), 1),) * 2)
    transform = cv2.getPerspectiveTransform(corners - np.array([left, top], np.float32), square)
    tones = 255 - cv2.warpPerspective(patch, transform, (size, size), borderMode=cv2.BORDER_REPLICATE)
    fifths = cv2.resize(tones, (5 * lattice.cols, 5 * lattice.rows), interpolation=cv2.INTER_AREA) / 255
    middles = fifths.reshape(lattice.rows, 5, lattice.cols, 5)[:, 1:4, :, 1:4].mean(axis=(1, 3))
    return Sketch(lattice, cv2.resize(tones, (THUMBNAIL_SIZE,) * 2, interpolation=cv2.INTER_AREA), middles)


def same_shape(first: Sketch, second: Sketch) -> bool:
    one, other = first.lattice.box, second.lattice.box
    same_size = max(abs(one.width / other.width - 1), abs(one.height / other.height - 1)) < SAME_SIZE
    return same_size or first.middles.shape == second.middles.shape


def added_ink(first: Sketch, second: Sketch) -> float:
    """The mean tone that the second has where the first has none."""
    before, after = (sketch.thumbnail[2:-2, 2:-2] / np.float32(255) for sketch in (first, second))
    return float(np.maximum(after - cv2.dilate(before, np.ones((3, 3), np.uint8)) - 0.05, 0).mean())


def repeats(second: Sketch, first: Sketch) -> bool:
    if not same_shape(first, second) or not (added_ink(first, second) > ADDED_INK or _only_lines_added(first, second)):
        return False
    if added_ink(second, first) >= LOST_INK * first.thumbnail[2:-2, 2:-2].mean() / 255:
        return False
    if first.middles.shape != second.middles.shape:
        return True
    # Two puzzles of one size share their lines, which are most of their ink, but not their clues.
    paper = float(min(first.middles.min(), second.middles.min()))
    marked = first.middles > paper + MARK_TONE
    return bool((second.middles[marked] > paper + MARK_TONE / 2).sum() >= KEPT_MARKS * marked.sum())


def _only_lines_added(first: Sketch, second: Sketch) -> bool:
    """Borders drawn over heavy lines add little ink, but the clues stay exactly as they were."""
    if first.middles.shape != second.middles.shape or np.ptp(first.middles) < MARK_TONE:
        return False
    heavier = (second.thumbnail.mean() - first.thumbnail.mean()) / 255 > ADDED_INK
    return bool(heavier and np.abs(first.middles - second.middles).max() < MARK_TONE)


def repeats_beside(sketches: Sequence[Sketch], words: Sequence[Word]) -> dict[int, int]:
    """Each grid that repeats the one just left of or above it, with no prose between them, and that one."""
    pairs: dict[int, int] = {}
    for later, second in enumerate(sketches):
        for earlier, first in enumerate(sketches[:later]):
            one, other = first.lattice.box, second.lattice.box
            between = _between(one, other)
            if earlier in pairs or earlier in pairs.values() or later in pairs or between is None:
                continue
            prose = sum(between.holds(word.box.x, word.box.y) and word.text[-1:].islower() for word in words)
            crossed = any(between.overlap(sketch.lattice.box) > 0.2 * one.area for sketch in sketches)
            if prose < WORDS_BETWEEN and not crossed and repeats(second, first):
                pairs[later] = earlier
    return pairs


def _between(first: Box, second: Box) -> Box | None:
    if abs(first.y - second.y) < 0.2 * first.height and first.right < second.left:
        return Box(first.right, first.top, second.left, first.bottom)
    if abs(first.x - second.x) < 0.2 * first.width and 0 < second.top - first.bottom < 0.6 * first.height:
        return Box(0, first.bottom, first.right + first.width, second.top)
    return None
