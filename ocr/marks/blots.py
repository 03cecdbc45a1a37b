"""Connected patches of ink, and their way to Marks: joined where a glyph is broken, cut where glyphs touch."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from ..drawing import Mark
from ..geometry import Box, Floats, Image
from ..glyphs import Readings, labels, read_glyphs
from ..likeness import ink_to_look
from .canvas import Canvas
from .silhouettes import fill_holes, measure_silhouette

FAINTEST_INK = 0.12
FAINTEST_SCANNED_INK = 0.07
INK_EDGE = 0.42  # a glyph ends where its ink has fallen to this share of the strongest
SPECK = 0.045  # in cells
PAD = 2  # pixels kept round a blot, for its soft edge
NOT_ONE_GLYPH = ("pair", "digit-arrow", "picture", "noise", "handwriting")
HOLLOW_GLYPHS = ("0", "4", "6", "8", "9")
LARGEST_PIECE = 0.33  # in cells, of an ornament
SMALLEST_GLYPH = 0.12  # in cells; what is smaller can only be part of one


@dataclass(frozen=True, eq=False)
class Blot:
    """`ink` and `mask` cover the same pixels of the canvas, from `left` and `top`, with PAD to spare on each side."""

    left: int
    top: int
    ink: Floats
    mask: Image
    contrast: float

    @cached_property
    def box(self) -> Box:
        height, width = self.mask.shape
        return Box(self.left, self.top, self.left + width, self.top + height).grown(-PAD)


@dataclass(frozen=True)
class Exposure:
    """A way to tell ink from ground."""

    saturation: float = 1  # ink at this share of the strongest counts as full
    edge: float = INK_EDGE
    blur: float = 0  # in cells


def ink_to_blots(ink: Floats, left: int, top: int, canvas: Canvas, exposure: Exposure = Exposure()) -> list[Blot]:
    """For a patch whose ink is all of about one strength."""
    peak = float(ink.max())
    if peak < (FAINTEST_SCANNED_INK if canvas.scanned else FAINTEST_INK):
        return []
    if exposure.blur:
        ink = cv2.GaussianBlur(ink, (0, 0), exposure.blur * canvas.pitch)
    ink = np.minimum(ink * (peak / exposure.saturation / ink.max()), peak)
    return mask_to_blots(
        ink, ink > exposure.edge * peak, left, top, canvas.pixels(SPECK if canvas.scanned else SPECK / 2)
    )


def mask_to_blots(ink: Floats, mask: Image, left: int, top: int, speck: int) -> list[Blot]:
    count, numbers, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8), connectivity=8)
    numbers, ink = np.pad(numbers, PAD), np.pad(ink, PAD)
    blots = []
    for label in range(1, count):
        x, y, width, height, _ = stats[label].tolist()
        if max(width, height) > speck:
            window = slice(y, y + height + 2 * PAD), slice(x, x + width + 2 * PAD)
            blots.append(_isolate(ink[window], numbers[window] == label, left + x - PAD, top + y - PAD))
    return blots


def _isolate(ink: Floats, mask: Image, left: int, top: int) -> Blot:
    solid = mask.astype(np.uint8)
    own = cv2.dilate(solid, np.ones((2 * PAD + 1, 2 * PAD + 1), np.uint8))
    return Blot(left, top, np.maximum(ink, 0) * own, solid, float(ink[mask].max()))


def join_blots(blots: Sequence[Blot]) -> Blot:
    left, top = min(blot.left for blot in blots), min(blot.top for blot in blots)
    width = max(blot.left + blot.mask.shape[1] for blot in blots) - left
    height = max(blot.top + blot.mask.shape[0] for blot in blots) - top
    ink, mask = np.zeros((height, width), np.float32), np.zeros((height, width), np.uint8)
    for blot in blots:
        y, x = blot.top - top, blot.left - left
        window = slice(y, y + blot.mask.shape[0]), slice(x, x + blot.mask.shape[1])
        ink[window] = np.maximum(ink[window], blot.ink)
        mask[window] |= blot.mask
    return Blot(left, top, ink, mask, max(blot.contrast for blot in blots))


def _part(blot: Blot, keep: Image) -> Blot | None:
    mask = blot.mask * keep
    x, y, width, height = cv2.boundingRect(mask)
    if not width:
        return None
    window = slice(y - PAD, y + height + PAD), slice(x - PAD, x + width + PAD)
    return _isolate((blot.ink * keep)[window], mask[window] > 0, blot.left + x - PAD, blot.top + y - PAD)


def _read(blots: Sequence[Blot]) -> list[Readings]:
    return read_glyphs([blot.ink / blot.contrast for blot in blots]) if blots else []


def _clarity(readings: Readings) -> float:
    """How surely this is one glyph."""
    return 1 - readings.chance(*NOT_ONE_GLYPH)


def blots_to_marks(groups: Sequence[Sequence[Blot]], canvas: Canvas) -> list[tuple[Mark, ...]]:
    """Blots are only ever joined within a group. All groups go to the classifier together, which is much faster."""
    mended = _mend([_join_division_signs(_join_nested(group)) for group in groups], canvas)
    flat = [pair for group in mended for pair in group]
    marks = iter(_to_marks([blot for blot, _ in flat], [readings for _, readings in flat], canvas))
    return [tuple(next(marks) for _ in group) for group in mended]


def read_blots(blots: Sequence[Blot], canvas: Canvas) -> list[Mark]:
    """Each blot as one mark, as it is."""
    return [_to_mark(blot, readings, canvas) for blot, readings in zip(blots, _read(blots), strict=True)]


def _to_marks(blots: Sequence[Blot], readings: Sequence[Readings], canvas: Canvas) -> list[Mark]:
    marks = []
    for blot, reading in zip(blots, readings, strict=True):
        mark = _to_mark(blot, reading, canvas)
        if _clarity(reading) < 0.9 and (lowered := _cut_off_subscript(blot)):
            mark = replace(mark, parts=tuple(_to_marks(lowered, _read(lowered), canvas)))
        elif reading.chance("pair", "digit-arrow") > 0.2 and max(mark.box.width, mark.box.height) < 1.6:
            mark = replace(mark, parts=_cut(blot, canvas))
        if (
            mark.contrast > 0.4
            and min(mark.box.width, mark.box.height) > 0.22
            and (_clarity(reading) < 0.9 or mark.silhouette.convexity > 0.9)
            and reading.best not in HOLLOW_GLYPHS
        ):
            mark = replace(mark, inner=_knocked_out(blot, canvas))
        marks.append(mark)
    return marks


def _to_mark(blot: Blot, readings: Readings, canvas: Canvas) -> Mark:
    filled = fill_holes(blot.mask)
    window = slice(blot.top, blot.top + filled.shape[0]), slice(blot.left, blot.left + filled.shape[1])
    tones = canvas.tones[window] if min(blot.left, blot.top) >= 0 else blot.ink
    tones = tones if tones.shape == filled.shape else blot.ink
    return Mark(
        box=canvas.to_cells(blot.box),
        readings=readings,
        silhouette=measure_silhouette(filled[PAD:-PAD, PAD:-PAD]),
        look=ink_to_look(blot.ink / blot.contrast, PAD),
        contrast=blot.contrast,
        tone=_inner_tone(tones, filled),
    )


def _inner_tone(tones: Floats, filled: Image) -> float:
    depth = cv2.distanceTransform(filled, cv2.DIST_L2, 3)
    deep = np.sort(tones[depth >= 0.3 * depth.max()])
    return float(deep[len(deep) // 2])


def _join_nested(blots: Sequence[Blot]) -> list[Blot]:
    """What lies within the outline of a glyph-sized blot belongs to it: the slash of a zero, the eye of a sheep."""
    joined: list[Blot] = []
    for blot in sorted(blots, key=lambda blot: -blot.mask.size):
        host = next((index for index, other in enumerate(joined) if _encloses(other, blot)), None)
        if host is None:
            joined.append(blot)
        else:
            joined[host] = join_blots([joined[host], blot])
    return joined


def _join_division_signs(blots: list[Blot]) -> list[Blot]:
    for bar in [blot for blot in blots if blot.box.width > 2.5 * blot.box.height]:
        near = bar.box.grown(0.55 * bar.box.width)
        dots = [
            blot
            for blot in blots
            if abs(blot.box.x - bar.box.x) < 0.2 * bar.box.width
            and near.holds(blot.box.x, blot.box.y)
            and max(blot.box.width, blot.box.height) < 0.45 * bar.box.width
        ]
        if len(dots) == 2 and (dots[0].box.y < bar.box.y) != (dots[1].box.y < bar.box.y):
            blots = [blot for blot in blots if blot not in (bar, *dots)] + [join_blots([bar, *dots])]
    return blots


def _encloses(outer: Blot, inner: Blot) -> bool:
    y, x = inner.top - outer.top, inner.left - outer.left
    height, width = inner.mask.shape
    if y < 0 or x < 0 or y + height > outer.mask.shape[0] or x + width > outer.mask.shape[1]:
        return False
    return bool(fill_holes(outer.mask)[y : y + height, x : x + width][inner.mask > 0].all())


def _mend(groups: Sequence[Sequence[Blot]], canvas: Canvas) -> list[list[tuple[Blot, Readings]]]:
    """Joins neighbours that read better together than apart, such as the hook and the dot of a question mark."""
    everything = [blot for group in groups for blot in group]
    readings = dict(zip(everything, _read(everything), strict=True))
    smallest = canvas.pixels(SMALLEST_GLYPH)
    clarity = {
        blot: _clarity(readings[blot]) * (max(blot.box.width, blot.box.height) > smallest) * _is_slim(readings[blot])
        for blot in everything
    }
    pairs = [
        (first, second)
        for group in groups
        for first, second in _overlapping_across(group)
        if min(clarity[first], clarity[second]) < 0.7 and _are_stacked(first.box, second.box, canvas.pitch)
    ]
    joins = [join_blots(pair) for pair in pairs]
    replaced: dict[Blot, Blot | None] = {}
    for (first, second), joined, reading in zip(pairs, joins, _read(joins), strict=True):
        better = _clarity(reading) > max(0.8, min(clarity[first], clarity[second]))
        adds_nothing = any(
            clarity[part] > 0.9
            and readings[part].best == reading.best != "?"
            and part.box.width < 0.7 * joined.box.width
            for part in (first, second)
        )
        if better and not adds_nothing and first not in replaced and second not in replaced:
            replaced[first], replaced[second], readings[joined] = joined, None, reading
    kept = [list(filter(None, (replaced.get(blot, blot) for blot in group))) for group in groups]
    kept = [_join_interlocked(group, readings, canvas.pixels(LARGEST_PIECE)) for group in kept]
    unread = [blot for group in kept for blot in group if blot not in readings]
    readings |= zip(unread, _read(unread), strict=True)
    return [[(blot, readings[blot]) for blot in group] for group in kept]


def _join_interlocked(blots: Sequence[Blot], readings: Mapping[Blot, Readings], largest: int) -> list[Blot]:
    """Pieces that are no writing and reach into each other's boxes make one ornament."""
    groups = {blot: [blot] for blot in blots}
    small = [blot for blot in blots if max(blot.box.width, blot.box.height) < largest]
    pieces = [blot for blot in small if readings[blot].chance(*labels.DIGITS, *labels.CAPITALS) < 0.6]
    for first, second in _overlapping_across(pieces):
        smaller, larger = sorted((first.box.area, second.box.area))
        alike = smaller > 0.5 * larger
        if alike and groups[first] is not groups[second] and first.box.gap(second.box) < 1:
            merged = groups[first] + groups[second]
            groups |= dict.fromkeys(merged, merged)
    return [group[0] if len(group) == 1 else join_blots(group) for blot, group in groups.items() if blot is group[0]]


def _overlapping_across(blots: Sequence[Blot]) -> Iterator[tuple[Blot, Blot]]:
    ordered = sorted(blots, key=lambda blot: blot.left)
    for index, first in enumerate(ordered):
        for second in ordered[index + 1 :]:
            if second.box.left >= first.box.right:
                break
            yield first, second


def _is_slim(readings: Readings) -> float:
    """Dots and commas are as likely to be parts of a glyph as glyphs."""
    return 1 - 0.5 * readings.chance("disc", "square", "diamond", ",")


def _are_stacked(first: Box, second: Box, pitch: int) -> bool:
    shared = min(first.right, second.right) - max(first.left, second.left)
    gap = max(first.top, second.top) - min(first.bottom, second.bottom)
    both = first.union(second)
    return shared > 0.4 * min(first.width, second.width) and gap < 0.25 * both.height and both.height < 0.95 * pitch


def _cut(blot: Blot, canvas: Canvas, depth: int = 2) -> tuple[Mark, ...]:
    """The glyphs on the two sides of the straight cut after which both read best, or none."""
    down, across = np.indices(blot.mask.shape)
    halves = []
    for position in (across, down):
        cost = np.bincount(position.ravel(), blot.ink.ravel())
        span = len(cost) - 2 * PAD
        inner = range(PAD + span // 6 + 1, PAD + span - span // 6)
        valleys = [at for at in inner if cost[at] <= cost[at - 1] and cost[at] < cost[at + 1]]
        for at in {*sorted(valleys, key=lambda at: cost[at])[:4], PAD + span // 2}:
            first, second = _part(blot, position < at), _part(blot, position >= at)
            if first and second:
                halves.append((first, second, cost[at] / cost.max()))
    readings = _read([half for first, second, _ in halves for half in (first, second)])

    def merit(index: int) -> float:
        first, second = readings[2 * index], readings[2 * index + 1]
        return _promise(first, depth) * _promise(second, depth) * (1 - 0.5 * float(halves[index][2]))

    best = max(range(len(halves)), key=merit, default=None)
    if best is None or merit(best) < 0.25:
        return ()
    parts: list[Mark] = []
    for half, reading in zip(halves[best][:2], readings[2 * best : 2 * best + 2], strict=True):
        again = _cut(half, canvas, depth - 1) if depth > 1 and reading.best == "pair" else ()
        parts += again or [_to_mark(half, reading, canvas)]
    return tuple(parts)


def _cut_off_subscript(blot: Blot) -> list[Blot]:
    """The glyph and the small one that hangs at its foot, if that is what the blot is."""
    mask = blot.mask[PAD:-PAD, PAD:-PAD]
    height, width = mask.shape
    tops, bottoms = mask.argmax(axis=0), (height - mask[::-1].argmax(axis=0)) * mask.any(axis=0)
    baseline = bottoms[: width // 2 + 1].max()
    at = int(np.argmax(bottoms > baseline + 0.08 * height))
    if (
        not at
        or width - at < 0.15 * height
        or tops[at + (width - at) // 3 :].min() < 0.45 * height
        or baseline < 0.7 * height
    ):
        return []
    across = np.indices(blot.mask.shape)[1]
    return [part for keep in (across < PAD + at - 1, across >= PAD + at - 1) if (part := _part(blot, keep))]


def _promise(readings: Readings, depth: int) -> float:
    whole = sum(chance for label, chance in readings.ranked if (label.isalnum() and len(label) == 1) or label in "↑→↓←")
    return whole + (0.5 * readings.chance("pair") if depth > 1 else 0)


def _knocked_out(blot: Blot, canvas: Canvas) -> tuple[Mark, ...]:
    """Light writing on a dark tile or disc."""
    filled = fill_holes(blot.mask)
    holes = filled > blot.mask
    if not 0.03 * filled.sum() < holes.sum() < 0.45 * filled.sum():
        return ()
    inside = cv2.erode(filled, np.ones((3, 3), np.uint8))
    light = (blot.contrast - blot.ink) * inside
    return tuple(read_blots(mask_to_blots(light, holes, blot.left, blot.top, canvas.pixels(0.1)), canvas))
