"""The ink round a lattice that is neither prose nor another lattice."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import dist

import cv2
import numpy as np

from ..drawing import Mark
from ..geometry import Box, Floats
from ..lattice import Lattice
from ..page import Page, Word
from .blots import INK_EDGE, SPECK, Blot, mask_to_blots
from .canvas import Canvas
from .edges import Edges, Strokes

# All in cells.
LEAST_MARGIN = 0.75
WIDEST_MARGIN = 9
WIDEST_GAP = 2.2  # between marks that still belong to one figure
LARGEST_MARK = 6.5
DOUBLE_FRAME = 0.22
CLUE_LIST = 6
TICK_WIDTH = 0.07
SHORTEST_TICK = 0.8

COARSE = 3  # page pixels to one, where only the whereabouts of ink matter
MARKS_PER_LINE = 16
FAINTEST_INK = 0.13
SHOW_THROUGH = 0.3  # of the strongest ink, on a scan
PROSE_WORD = re.compile(r"[^\W\dA-Z_]{2}|[A-Z][a-z]|[A-Z]{4}")


class Surroundings:
    """Knows what else is on the page, and so how much of it can belong to each lattice."""

    def __init__(
        self, page: Page, lattices: Sequence[Lattice], words: Sequence[Word], lines: Sequence[Box], margin: float
    ) -> None:
        self._margin = margin
        self._lattices, self._words = lattices, words
        self._prose = _prose_boxes(words, lattices)
        self._prose += [line for line in lines if not any(_may_be_clues(line, lattice) for lattice in lattices)]
        coarse = cv2.erode(page.image, np.ones((COARSE, COARSE), np.uint8))[1::COARSE, 1::COARSE]
        ink = (coarse < min(int(np.median(page.image[::16, ::16])) - 30, 215)).astype(np.uint8)
        for box in [*self._prose, *(lattice.box.grown(0.15 * lattice.pitch) for lattice in lattices)]:
            left, top, right, bottom = (max(int(value / COARSE), 0) for value in box)
            ink[top : bottom + 1, left : right + 1] = 0
        stats = cv2.connectedComponentsWithStats(ink)[2][1:] * COARSE
        self._blots = np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:4]]).astype(float)

    def window(self, lattice: Lattice) -> Box:
        """The box, in cells, of all the ink that a chain of small gaps links to the lattice."""
        sizes = (self._blots[:, 2:] - self._blots[:, :2]).max(axis=1) / lattice.pitch
        # Only a grid of many lines has long lists of clues.
        widest = min(max(WIDEST_MARGIN, 0.6 * max(lattice.rows, lattice.cols)), self._margin)
        near = _gaps(self._blots, lattice.box) < widest * lattice.pitch
        loose = self._blots[(sizes > 0.16) & (sizes < LARGEST_MARK) & near]
        window, fresh = lattice.box.grown(LEAST_MARGIN * lattice.pitch), [lattice.box]
        while fresh and len(loose):
            # Shapes and ships stand further off than clues do.
            reach = WIDEST_GAP * lattice.pitch + np.minimum(
                (loose[:, 2:] - loose[:, :2]).max(axis=1) / 2, lattice.pitch
            )
            linked = _gaps(loose, fresh.pop()) < reach
            found = [Box(*row) for row in loose[linked].tolist()]
            loose, fresh = loose[~linked], fresh + found
            for box in found:
                window = window.union(box.grown(0.15 * lattice.pitch))
        return _to_cells([window], lattice)[0]

    def hidden(self, lattice: Lattice) -> list[Box]:
        others = [other.box.grown(0.1 * other.pitch) for other in self._lattices if other is not lattice]
        return _to_cells([*self._prose, *others], lattice)

    def words_near(self, lattice: Lattice) -> tuple[Word, ...]:
        near = lattice.box.grown(8 * lattice.pitch)
        words = [word for word in self._words if near.overlap(word.box)]
        boxes = _to_cells([word.box for word in words], lattice)
        return tuple(
            replace(word, box=box, size=word.size / lattice.pitch) for word, box in zip(words, boxes, strict=True)
        )

    def claim(self, lattice: Lattice, marks: Sequence[Mark]) -> tuple[Mark, ...]:
        """Tells the marks that stand nearer to another lattice."""
        others = _to_cells([other.box for other in self._lattices if other is not lattice], lattice)
        if not marks or not others:
            return tuple(marks)
        boxes = np.array([mark.box for mark in marks])
        foreign = np.min([_gaps(boxes, box) for box in others], axis=0) < _gaps(
            boxes, Box(0, 0, lattice.cols, lattice.rows)
        )
        return tuple(_as_foreign(mark) if far else mark for mark, far in zip(marks, foreign, strict=True))


def _as_foreign(mark: Mark) -> Mark:
    parts, inner = tuple(map(_as_foreign, mark.parts)), tuple(map(_as_foreign, mark.inner))
    return replace(mark, foreign=True, parts=parts, inner=inner)


def _gaps(boxes: Floats, box: Box) -> Floats:
    across = np.maximum(boxes[:, 0] - box.right, box.left - boxes[:, 2])
    down = np.maximum(boxes[:, 1] - box.bottom, box.top - boxes[:, 3])
    return np.asarray(np.maximum(np.maximum(across, down), 0))


def _to_cells(boxes: Sequence[Box], lattice: Lattice) -> list[Box]:
    left, right = lattice.nodes[:, 0, 0].mean(), lattice.nodes[:, -1, 0].mean()
    top, bottom = lattice.nodes[0, :, 1].mean(), lattice.nodes[-1, :, 1].mean()
    scale = np.array([lattice.cols / (right - left), lattice.rows / (bottom - top)] * 2)
    return [Box(*box) for box in ((np.reshape(boxes, (-1, 4)) - [left, top, left, top]) * scale).tolist()]


def _prose_boxes(words: Sequence[Word], lattices: Sequence[Lattice]) -> list[Box]:
    """Real words, and the numbers and initials that stand in a line with them."""
    words = [word for word in words if not any(lattice.box.holds(word.box.x, word.box.y) for lattice in lattices)]
    prose = [word.box for word in words if PROSE_WORD.search(word.text) and not _beside_grid(word, lattices)]
    if not prose:
        return []
    others = [word for word in words if not PROSE_WORD.search(word.text)]
    linked = prose
    while linked and others:
        boxes = np.array(linked)
        linked = [word.box for word in others if _continues(word, boxes)]
        others = [word for word in others if word.box not in linked]
        prose = prose + linked
    return [box.grown(1) for box in prose]


def _may_be_clues(line: Box, lattice: Lattice) -> bool:
    """Close-set numbers beside a grid look like a line of text, but keep to its rows or columns."""
    near = lattice.box.grown(lattice.pitch)
    heads_columns = near.left < line.left and line.right < near.right
    return line.height < lattice.pitch < 5 * line.height and bool(heads_columns or near.overlap(line))


def _continues(word: Word, boxes: Floats) -> bool:
    level = np.abs(boxes[:, 3] - word.box.bottom) + np.abs(boxes[:, 1] - word.box.top) < 0.6 * word.size
    return bool((level & (_gaps(boxes, word.box) < 0.65 * word.size)).any())


def _beside_grid(word: Word, lattices: Sequence[Lattice]) -> bool:
    """Capitals in a grid's margin are clues that the text layer ran together."""
    box = word.box
    return word.text.isupper() and any(
        lattice.box.grown(lattice.pitch * (CLUE_LIST if box.width < 2 * lattice.pitch else 1)).overlap(box)
        and (lattice.box.top < box.y < lattice.box.bottom or lattice.box.left < box.x < lattice.box.right)
        for lattice in lattices
    )


def margin_blots(canvas: Canvas, edges: Edges, hidden: Sequence[Box]) -> list[Blot]:
    paper = _paper_tone(canvas)
    ink = canvas.tones - paper if paper < 0.5 else paper - canvas.tones
    strongest = float(ink.max())
    for box in hidden:
        ink[canvas.window(box)] = 0
    across, down = (
        _frame_reach(ink, edges.horizontal, canvas.top, canvas.left, canvas),
        _frame_reach(ink.T, edges.vertical, canvas.left, canvas.top, canvas),
    )
    _erase_ticks(ink, canvas.top, canvas.rows, down, canvas)
    _erase_ticks(ink.T, canvas.left, canvas.cols, across, canvas)
    ink[across, down] = 0

    # Each mark is cut out at a share of its own strength, as grey marks stand beside black ones.
    faintest = max(FAINTEST_INK, SHOW_THROUGH * strongest * 0.5 if canvas.scanned else 0)
    blots = []
    for outline in cv2.findContours((ink > faintest * 0.75).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[
        0
    ]:
        blots += _blots_within(ink, outline, faintest, canvas)
    # In a margin full of text or texture, only what is next to the grid can matter.
    middle = canvas.left + canvas.cols * canvas.pitch / 2, canvas.top + canvas.rows * canvas.pitch / 2
    return sorted(blots, key=lambda blot: dist((blot.left, blot.top), middle))[
        : MARKS_PER_LINE * (canvas.rows + canvas.cols)
    ]


def _blots_within(ink: Floats, outline: Floats, faintest: float, canvas: Canvas) -> list[Blot]:
    left, top, width, height = cv2.boundingRect(outline)
    if max(width, height) <= canvas.pixels(SPECK):
        return []
    inside = cv2.drawContours(np.zeros((height, width), np.uint8), [outline], 0, 1, cv2.FILLED, offset=(-left, -top))
    patch = ink[top : top + height, left : left + width] * inside
    peak = float(patch.max())
    blots = mask_to_blots(patch, patch > INK_EDGE * peak, left, top, canvas.pixels(SPECK)) if peak > faintest else []
    # A box drawn round a figure or its fleet is no mark, but what it holds may be.
    return [blot for blot in blots if max(blot.mask.shape) < canvas.pixels(LARGEST_MARK)]


def _paper_tone(canvas: Canvas) -> float:
    ring = canvas.tones[canvas.window(Box(0, 0, canvas.cols, canvas.rows).grown(0.6))]
    return float(np.median(np.concatenate([ring[0], ring[-1], ring[:, 0], ring[:, -1]])))


def _frame_reach(ink: Floats, strokes: Strokes, top: int, left: int, canvas: Canvas) -> slice:
    """The rows of pixels from the outside of the top frame line to that of the bottom one."""
    (lines, cols), zone = strokes.weight.shape, canvas.pixels(DOUBLE_FRAME)
    bottom, right = top + (lines - 1) * canvas.pitch, left + cols * canvas.pitch
    above = max(int(np.median(strokes.before[0])) + 1, _last_line(ink[top - zone : top, left:right][::-1]))
    below = max(int(np.median(strokes.after[-1])) + 1, _last_line(ink[bottom : bottom + zone, left:right]))
    return slice(top - above, bottom + below)


def _erase_ticks(ink: Floats, top: int, rows: int, frame: slice, canvas: Canvas) -> None:
    """Takes away the horizontal lines of the grid where they run on into the margins."""
    half = canvas.pixels(TICK_WIDTH)
    for y in range(top, top + rows * canvas.pitch + 1, canvas.pitch):
        for band in (ink[y - half : y + half, frame.stop :], ink[y - half : y + half, : frame.start][:, ::-1]):
            inked = band.max(axis=0) > FAINTEST_INK * 0.5
            start = int(inked.argmax())
            length = int(np.append(inked[start:], False).argmin())
            if start < canvas.pitch // 3 and (length > canvas.pixels(SHORTEST_TICK) or start == 0):
                band[:, : start + length] = 0


def _last_line(band: Floats) -> int:
    """How many rows, counted from the frame, hold lines that run along the whole of it."""
    lines = np.flatnonzero((band > FAINTEST_INK).mean(axis=1) > 0.95)
    return int(lines[-1]) + 3 if len(lines) else 0
