"""What else is on a page, and so how much of it can belong to each lattice."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import compress

import cv2
import numpy as np

from ..connected import outlines_to_boxes, patch_outlines
from ..drawing import Mark
from ..geometry import Box, Floats, Image, stacked
from ..lattice import Lattice
from ..lettering import words_outside
from ..page import Page, Word
from .cut_marks import with_cut_marks_unread
from .outside_ink import CHAIN_THICKNESS, LARGEST_MARK

# All in cells.
LEAST_MARGIN = 0.75
WIDEST_MARGIN = 9
DEEPEST_BANK = 20
THINNEST_SHAPE = 0.5
MARGIN_PER_LINE = 0.6  # only a grid of many lines has longer lists of clues
WIDEST_GAP = 2.45  # between marks that still belong to one figure
SMALLEST_MARK = 0.16
CLEARANCE = 0.15  # round a mark or a lattice
HALF_FRAME = 0.1
WORD_REACH = 8
CLUE_LIST = 6  # the length of a list of letters beside a grid
CLUE_DEPTH = 2.8
OFF_CLUE = 0.17  # between a clue and its place

# In type sizes.
OFF_LEVEL = 0.6  # between the words of a line, at their tops and bottoms together
WORD_SPACE = 0.65

# As grey levels, with 255 for white.
INK_BELOW_PAPER = 30
PALEST_INK = 215

SAME_HEIGHT = 0.2  # the share by which clues may differ, measured coarsely
COARSE = 3  # page pixels to one, where only the whereabouts of ink matter
PROSE_WORD = re.compile(r"[^\W\dA-Z_]{2}|[A-Z][a-z]|[A-Z]{4}")


class Surroundings:
    def __init__(
        self, page: Page, lattices: Sequence[Lattice], words: Sequence[Word], lines: Sequence[Box], margin: float
    ) -> None:
        self._margin = margin
        self._lattices, self._words = lattices, words
        self._word_boxes = stacked([word.box for word in words])
        self._page = page
        ink = _coarse_ink(page)
        self._prose = _prose_boxes(ink, words, lattices)
        self._prose += [line for line in lines if not any(_may_be_clues(line, lattice) for lattice in lattices)]
        grids = [lattice.box.grown(CLEARANCE * lattice.pitch) for lattice in lattices]
        self._ink = _ink_boxes(ink, hidden=[*self._prose, *grids])

    def window(self, lattice: Lattice) -> Box:
        """The box, in cells, of all the ink that a chain of small gaps links to the lattice."""
        pitch = lattice.pitch
        widest = min(max(WIDEST_MARGIN, MARGIN_PER_LINE * max(lattice.rows, lattice.cols)), self._margin)
        lengths = _lengths(self._ink) / pitch
        thickness = (self._ink[:, 2:] - self._ink[:, :2]).min(axis=1) / pitch
        # A bank of large shapes reaches further than any list of clues. On a photo, such ink is the table.
        furthest = widest if self._page.scanned else min(max(widest, DEEPEST_BANK), self._margin)
        near = _gaps(self._ink, lattice.box) < np.where(thickness > THINNEST_SHAPE, furthest, widest) * pitch
        chains = (CHAIN_THICKNESS[0] < thickness) & (thickness < CHAIN_THICKNESS[1])
        chains &= lengths < max(lattice.rows, lattice.cols) + 1
        loose = self._ink[(lengths > SMALLEST_MARK) & ((lengths < LARGEST_MARK) | chains) & near]
        # Shapes and ships stand further off than clues do.
        reaches = WIDEST_GAP * pitch + np.minimum(_lengths(loose) / 2, pitch)
        window, fresh = lattice.box.grown(LEAST_MARGIN * pitch), [lattice.box]
        while fresh and len(loose):
            linked = _gaps(loose, fresh.pop()) < reaches
            found = [Box(*row) for row in loose[linked].tolist()]
            loose, reaches, fresh = loose[~linked], reaches[~linked], fresh + found
            for box in found:
                window = window.union(box.grown(CLEARANCE * pitch))
        return _to_cells([window], lattice)[0]

    def hidden(self, lattice: Lattice, window: Box) -> list[Box]:
        """The prose and the other lattices in a window, all in cells."""
        others = [other.box.grown(HALF_FRAME * other.pitch) for other in self._lattices if other is not lattice]
        boxes = _in_cells([*self._prose, *others], lattice)
        return [Box(*box) for box in boxes[_gaps(boxes, window) < 1].tolist()]

    def words_near(self, lattice: Lattice) -> tuple[Word, ...]:
        near = lattice.box.grown(WORD_REACH * lattice.pitch)
        boxes = self._word_boxes
        overlaps = np.asarray((np.minimum(boxes[:, 2:], near[2:]) > np.maximum(boxes[:, :2], near[:2])).all(axis=1))
        words = list(compress(self._words, overlaps))
        return tuple(
            Word(word.text, box, word.size / lattice.pitch, word.bold, word.font)
            for word, box in zip(words, _to_cells([word.box for word in words], lattice), strict=True)
        )

    def neighbours(self, lattice: Lattice) -> tuple[Box, ...]:
        return tuple(_to_cells([other.box for other in self._lattices if other is not lattice], lattice))

    def claim(self, lattice: Lattice, marks: Sequence[Mark]) -> tuple[Mark, ...]:
        """The marks, with those that stand nearer to another lattice flagged as foreign, and cut ones unread."""
        marks = with_cut_marks_unread(marks, self._page, lattice)
        others = self.neighbours(lattice)
        if not marks or not others:
            return tuple(marks)
        boxes, own = stacked([mark.box for mark in marks]), Box(0, 0, lattice.cols, lattice.rows)
        foreign = np.min([_gaps(boxes, box) for box in others], axis=0) < _gaps(boxes, own)
        return tuple(_as_foreign(mark) if far else mark for mark, far in zip(marks, foreign, strict=True))


def _coarse_ink(page: Page) -> Image:
    coarse = cv2.erode(page.image, np.ones((COARSE, COARSE), np.uint8))[1::COARSE, 1::COARSE]
    paper = int(np.median(page.image[::16, ::16]))
    return np.ascontiguousarray(coarse) < min(paper - INK_BELOW_PAPER, PALEST_INK)


def _ink_boxes(ink: Image, hidden: Sequence[Box]) -> Floats:
    """A row of left, top, right and bottom for each patch of the coarse ink."""
    ink = ink.copy()
    for left, top, right, bottom in np.maximum(stacked(hidden) / COARSE, 0).astype(int).tolist():
        ink[top : bottom + 1, left : right + 1] = 0
    return outlines_to_boxes(patch_outlines(ink)) * COARSE


def _lengths(boxes: Floats) -> Floats:
    return np.asarray((boxes[:, 2:] - boxes[:, :2]).max(axis=1))


def _as_foreign(mark: Mark) -> Mark:
    parts, inner = tuple(map(_as_foreign, mark.parts)), tuple(map(_as_foreign, mark.inner))
    return replace(mark, foreign=True, parts=parts, inner=inner)


def _gaps(boxes: Floats, box: Box) -> Floats:
    """`Box.gap` for many boxes at once: a textured page has thousands."""
    across = np.maximum(boxes[:, 0] - box.right, box.left - boxes[:, 2])
    down = np.maximum(boxes[:, 1] - box.bottom, box.top - boxes[:, 3])
    return np.asarray(np.maximum(np.maximum(across, down), 0))


def _to_cells(boxes: Sequence[Box], lattice: Lattice) -> list[Box]:
    return [Box(*box) for box in _in_cells(boxes, lattice).tolist()]


def _in_cells(boxes: Sequence[Box], lattice: Lattice) -> Floats:
    left, right = lattice.nodes[:, 0, 0].mean(), lattice.nodes[:, -1, 0].mean()
    top, bottom = lattice.nodes[0, :, 1].mean(), lattice.nodes[-1, :, 1].mean()
    scale = np.array([lattice.cols / (right - left), lattice.rows / (bottom - top)] * 2)
    return np.asarray((stacked(boxes) - [left, top, left, top]) * scale)


def _prose_boxes(ink: Image, words: Sequence[Word], lattices: Sequence[Lattice]) -> list[Box]:
    """Real words, and the numbers and initials that stand in a line with them."""
    words = words_outside(words, [lattice.box for lattice in lattices])
    real = [word for word in words if PROSE_WORD.search(word.text)]
    prose = [word.box for word in real if not _is_beside_grid(word, lattices)]
    others = [word for word in words if not PROSE_WORD.search(word.text)]
    linked = prose
    while linked and others:
        boxes = stacked(linked)
        follows = np.array([_continues(word, boxes) for word in others])
        following, others = list(compress(others, follows)), list(compress(others, ~follows))
        clues = _clue_boxes(ink, following, prose, lattices)
        linked = [word.box for word in following if word.box not in clues]
        prose = prose + linked
    return [box.grown(1) for box in prose]


def _clue_boxes(ink: Image, words: Sequence[Word], prose: Sequence[Box], lattices: Sequence[Lattice]) -> list[Box]:
    """Of the short words next to prose, those that head a line just as another clue of that grid does."""
    if not words:
        return []
    hidden = [*prose, *(lattice.box.grown(CLEARANCE * lattice.pitch) for lattice in lattices)]
    clues = []
    for lattice in lattices:
        in_cells = zip(words, _to_cells([word.box for word in words], lattice), strict=True)
        heading = [(word, box) for word, box in in_cells if _depth_as_clue(box, lattice)]
        patches = _to_cells(_ink_boxes(ink, hidden).tolist(), lattice) if heading else []
        for word, box in heading:
            own = [patch for patch in patches if box.holds(patch.x, patch.y)]
            others = [patch for patch in patches if patch not in own]
            if own and any(_are_like_clues(reduce(Box.union, own), other, lattice) for other in others):
                clues.append(word.box)
    return clues


def _depth_as_clue(box: Box, lattice: Lattice) -> float | None:
    """How far from the frame the middle of a box in cells lies, if it stands where an outside clue would."""
    across, down = max(-box.x, box.x - lattice.cols), max(-box.y, box.y - lattice.rows)
    along, depth = (box.y, across) if across > down else (box.x, down)
    heads_a_line = min(across, down) < 0 < depth < CLUE_DEPTH and abs(along % 1 - 0.5) < OFF_CLUE
    return depth if heads_a_line else None


def _are_like_clues(one: Box, other: Box, lattice: Lattice) -> bool:
    depth, other_depth = _depth_as_clue(one, lattice), _depth_as_clue(other, lattice)
    as_deep = depth is not None and other_depth is not None and abs(depth - other_depth) < OFF_CLUE
    return as_deep and abs(one.height - other.height) < SAME_HEIGHT * one.height


def _may_be_clues(line: Box, lattice: Lattice) -> bool:
    """Close-set numbers beside a grid look like a line of text, but keep to its rows or columns."""
    near = lattice.box.grown(lattice.pitch)
    heads_columns = near.left < line.left and line.right < near.right
    return line.height < lattice.pitch < 5 * line.height and bool(heads_columns or near.overlap(line))


def _continues(word: Word, boxes: Floats) -> bool:
    level = np.abs(boxes[:, 3] - word.box.bottom) + np.abs(boxes[:, 1] - word.box.top) < OFF_LEVEL * word.size
    return bool(level.any() and (_gaps(boxes[level], word.box) < WORD_SPACE * word.size).any())


def _is_beside_grid(word: Word, lattices: Sequence[Lattice]) -> bool:
    """Capitals in a grid's margin are clues that the text layer ran together."""
    return word.text.isupper() and any(_heads_a_line(word.box, lattice) for lattice in lattices)


def _heads_a_line(box: Box, lattice: Lattice) -> bool:
    grid = lattice.box
    reach = lattice.pitch * (CLUE_LIST if box.width < 2 * lattice.pitch else 1)
    is_in_line = grid.top < box.y < grid.bottom or grid.left < box.x < grid.right
    return is_in_line and grid.grown(reach).overlap(box) > 0
