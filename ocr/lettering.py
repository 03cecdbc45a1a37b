"""The words on a page outside its grids, found by their ink, so that none is lost for want of a text layer.

Their glyphs are kept as pictures, and read only if they turn out to be wanted.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import combinations, compress, pairwise
from operator import not_
from statistics import median, median_low

import cv2
import numpy as np

from .connected import outlines_to_boxes, patch_outlines
from .geometry import Box, Floats, Image
from .glyphs import Readings, read_glyphs
from .glyphs.labels import CAPITALS, DIGITS
from .packing import Packed, pack_page, unpack_page
from .page import DESCENT, Page, Word

INK_BELOW_PAPER = 70  # grey levels
LETTER_HEIGHTS = (8, 120)  # pixels
MOST_GLYPHS = 4000  # more are the grain of a table or a cloth
CAP_HEIGHT = 0.72  # in type sizes
FRAME = 0.1  # in cells

# In letter heights.
WIDEST_GLYPH = 8  # letters that touch are one
LEVEL = 0.2
LIKE_HEIGHT = 0.55
RUN_GAP = 1.25
WORD_SPACE = 0.27  # beyond the usual gap between the letters
USUAL_GAP = 0.3  # where a run is too short to show it
SPECK = 0.14
SMALL_SIGN = 0.55
ACCENT_REACH = 0.3
DESCENDS = 0.09
LETTER_WIDTHS = (0.1, 1.55)
MAY_BE_TWO = 0.75

SURE = 0.98
CUT_COST = 0.7  # so that a W is not taken for two Vs
MOST_CUTS = 14
LETTERING = (*CAPITALS, *DIGITS, "ring")
TWINS = "cosuvwxz"  # which Tesseract confuses with their capitals


@dataclass(frozen=True, eq=False)
class Inscription:
    """One word."""

    box: Box  # from the top of its capitals to its baseline
    text: str  # as the text layer or Tesseract has it; empty if they lack it, or a part of it
    glyphs: tuple[Image, ...] = ()  # none if `text` has small letters
    is_capitals: bool = False  # or digits
    has_comma: bool = False

    @cached_property
    def letters(self) -> tuple[Readings, ...]:
        wholes = read_glyphs([glyph / 255 for glyph in self.glyphs])
        parted = (_parted(glyph, whole, self.box.height) for glyph, whole in zip(self.glyphs, wholes, strict=True))
        return tuple(letter for letters in parted for letter in letters)


@dataclass(frozen=True, eq=False)
class _Writing:
    """What a page has outside its grids. Few genres print a list of words, so it is searched only when one asks."""

    image: bytes  # the page, packed, and with its grids wiped out
    paper: int
    frames: tuple[Box, ...]
    words: Packed[Sequence[Word]]
    exact: bool
    size: tuple[int, ...]  # width and height
    in_view: Callable[[Floats], Floats] | None

    @cached_property
    def inscriptions(self) -> tuple[Inscription, ...]:
        words = words_outside(self.words.unpacked(), self.frames)
        is_cased = [any(c.islower() and (self.exact or c not in TWINS) for c in word.text) for word in words]
        cased, others = tuple(compress(words, is_cased)), tuple(compress(words, map(not_, is_cased)))
        image = unpack_page(self.image)
        ink = cv2.subtract(np.full_like(image, self.paper), image)
        # Words with small letters are known without their ink.
        outlines = patch_outlines(_strokes(ink, (*self.frames, *(word.box for word in cased))))
        boxes = outlines_to_boxes(outlines)
        found = [_cased_inscription(word) for word in cased]
        for run in _runs(boxes):
            for members in _split_at_spaces(run, boxes, others if self.exact else ()):
                glyphs = tuple(_glyph(ink, outlines[at]) for at in members)
                found.append(_inscription([Box(*box) for box in boxes[members].tolist()], glyphs, boxes, others))
        return tuple(found)

    @cached_property
    def at_rim(self) -> frozenset[Inscription]:
        if self.exact or not self.inscriptions:
            return frozenset()
        boxes = np.array([each.box.grown(each.box.height) for each in self.inscriptions])
        corners = boxes[:, [[0, 1], [2, 1], [0, 3], [2, 3]]]
        shown = np.asarray(((corners >= 0) & (corners <= self.size)).all(axis=(1, 2)))
        if self.in_view:
            shown &= self.in_view(corners).all(axis=1)
        return frozenset(compress(self.inscriptions, ~shown))


@dataclass(frozen=True, eq=False)
class Lettering:
    """In page pixels."""

    writing: _Writing | None = None
    grids: tuple[Box, ...] = ()
    solves: Mapping[int, int] = field(default_factory=dict)  # each grid that repeats another, with that one
    text_is_exact: bool = False
    page_height: float = 0
    before: tuple[tuple[Word, ...], ...] = ()  # the lines at the foot of the page before, which may start a list
    after: tuple[tuple[Word, ...], ...] = ()  # and those at the head of the next

    @property
    def inscriptions(self) -> tuple[Inscription, ...]:
        return self.writing.inscriptions if self.writing else ()

    @property
    def at_rim(self) -> frozenset[Inscription]:
        """Those so near the picture's edge that more may lie beyond it."""
        return self.writing.at_rim if self.writing else frozenset()


def find_lettering(
    page: Page, words: Sequence[Word], grids: Sequence[tuple[Box, float]], solves: Mapping[int, int]
) -> Lettering:
    """`grids` are boxes with their pitches."""
    exact = page.words is not None and not page.scanned
    frames = tuple(box.grown(FRAME * pitch) for box, pitch in grids)
    paper = int(np.median(page.image[::16, ::16]))
    image = page.image.copy()
    for frame in frames:
        image[frame.grown(-1).window] = 255
    writing = _Writing(pack_page(image), paper, frames, Packed(words), exact, image.shape[::-1], page.in_view)
    return Lettering(writing, tuple(box for box, _ in grids), solves, exact, len(page.image))


def words_outside(words: Sequence[Word], boxes: Sequence[Box]) -> list[Word]:
    xs, ys = np.array([[word.box.x for word in words], [word.box.y for word in words]])
    inside = np.zeros(len(words), bool)
    for left, top, right, bottom in boxes:
        inside |= (left <= xs) & (xs <= right) & (top <= ys) & (ys <= bottom)
    return list(compress(words, ~inside))


def _strokes(ink: Image, hidden: Sequence[Box]) -> Image:
    strokes = (ink > INK_BELOW_PAPER).view(np.uint8)
    for box in hidden:
        strokes[box.window] = 0
    return strokes


def _cased_inscription(word: Word) -> Inscription:
    baseline = word.box.bottom - DESCENT * word.size
    box = word.box._replace(top=baseline - CAP_HEIGHT * word.size, bottom=baseline)
    return Inscription(box, word.text, has_comma=word.text.endswith((",", ";")))


def _runs(boxes: Floats) -> list[list[int]]:
    """Chains of glyphs that follow each other on a line."""
    left, top, right, bottom = boxes.T
    height = bottom - top
    is_glyph = (height >= LETTER_HEIGHTS[0]) & (height <= LETTER_HEIGHTS[1]) & (right - left < WIDEST_GLYPH * height)
    glyphs = np.flatnonzero(is_glyph)
    if len(glyphs) > MOST_GLYPHS:
        return []
    runs: list[list[int]] = []
    ends = np.zeros(len(glyphs), int)
    for at in glyphs[left[glyphs].argsort()].tolist():
        last = ends[: len(runs)]
        size = np.maximum(height[last], height[at])
        fits = np.minimum(np.abs(top[last] - top[at]), np.abs(bottom[last] - bottom[at])) < LEVEL * size
        fits &= (left[at] - right[last] < RUN_GAP * size) & (np.minimum(height[last], height[at]) > LIKE_HEIGHT * size)
        index = int(fits.argmax()) if fits.any() else len(runs)
        runs += [[]] * (index == len(runs))
        runs[index].append(at)
        ends[index] = at
    return runs


def _split_at_spaces(run: list[int], boxes: Floats, words: Sequence[Word]) -> Iterator[list[int]]:
    """A word of the text layer stays whole."""
    glyphs = [Box(*box) for box in boxes[run].tolist()]
    height = median(glyph.height for glyph in glyphs)
    gaps = [second.left - first.right for first, second in pairwise(glyphs)]
    usual = median_low(gaps) if len(gaps) > 1 else USUAL_GAP * height
    y = glyphs[0].y
    level = [word for word in words if len(word.text) > 1 and word.box.top < y < word.box.bottom]
    owners = [next((word for word in level if word.box.holds(glyph.x, glyph.y)), None) for glyph in glyphs]
    start = 0
    for stop, (gap, (before, after)) in enumerate(zip(gaps, pairwise(owners), strict=True), 1):
        if before is not after if before and after else gap > max(usual, 0) + WORD_SPACE * height:
            yield run[start:stop]
            start = stop
    yield run[start:]


def _glyph(page_ink: Image, outline: Floats) -> Image:
    """Its ink, without that of its neighbours."""
    left, top, width, height = cv2.boundingRect(outline)
    window = Box(left, top, left + width, top + height).grown(1).window
    ink = page_ink[window]
    own = cv2.drawContours(np.zeros_like(ink), [outline], 0, 1, cv2.FILLED, offset=(-window[1].start, -window[0].start))
    return np.asarray(ink * cv2.dilate(own, np.ones((3, 3), np.uint8)))


def _inscription(members: list[Box], glyphs: tuple[Image, ...], boxes: Floats, words: Sequence[Word]) -> Inscription:
    box = reduce(Box.union, members)._replace(bottom=median_low(glyph.bottom for glyph in members))
    height = box.height
    y = box.y
    own = [word for word in words if word.box.top < y < word.box.bottom and box.left < word.box.x < box.right]
    is_covered = all(any(word.box.left < glyph.x < word.box.right for word in own) for glyph in members)
    text = "".join(word.text for word in sorted(own, key=lambda word: word.box.left)) if is_covered else ""

    left, top, right, bottom = boxes.T
    small = (bottom - top < SMALL_SIGN * height) & (np.maximum(right - left, bottom - top) > SPECK * height)
    follows = (left > members[-1].x) & (left < box.right + SMALL_SIGN * height) & (top > box.y) & (top < box.bottom)
    has_comma = text.endswith((",", ";")) or bool((small & follows & (bottom > box.bottom + DESCENDS * height)).any())
    above = (left > box.left) & (left < box.right) & (bottom <= box.top) & (bottom > box.top - ACCENT_REACH * height)
    is_even = all(glyph.top - box.top < LEVEL * height for glyph in members) and not (small & above).any()
    return Inscription(box, text, glyphs, is_even or bool(re.search("[A-Z]{2}", text) and text.isupper()), has_comma)


def _parted(glyph: Image, whole: Readings, height: float) -> list[Readings]:
    """Letters that touch, cut apart where that gives the surest reading."""
    width = glyph.shape[1]
    narrowest, widest = (share * height + 2 for share in LETTER_WIDTHS)
    if width < MAY_BE_TWO * height or (width < widest and whole.chance(*LETTERING) > SURE):
        return [whole]
    profile = glyph.sum(axis=0, dtype=float)
    dips = [x for x in range(3, width - 3) if profile[x] == profile[x - 2 : x + 3].min() < profile.mean()]
    cuts = [0, *sorted(sorted(dips, key=profile.__getitem__)[:MOST_CUTS]), width]
    spans = [(start, stop) for start, stop in combinations(cuts, 2) if narrowest < stop - start < widest]
    best: dict[int, tuple[float, list[Readings]]] = {0: (1.0, [])}
    for (start, stop), read in zip(spans, read_glyphs([glyph[:, a:b] / 255 for a, b in spans]), strict=True):
        is_tall = np.ptp(np.flatnonzero(glyph[:, start:stop].max(axis=1) >= glyph.max() / 2).tolist() or [0])
        if start in best and is_tall > (1 - LEVEL) * height - 1:
            chance = best[start][0] * read.chance(*LETTERING) * CUT_COST
            if chance > best.get(stop, (0.0,))[0]:
                best[stop] = chance, [*best[start][1], read]
    return best[width][1] if width in best else [whole]
