"""Puts together the blots that make one glyph or ornament."""

from collections.abc import Iterator, Mapping, Sequence

from ..geometry import Box
from ..glyphs import Readings, labels
from .blots import SMALLEST_GLYPH, Blot, clarity, classify, join_blots
from .canvas import Canvas
from .silhouettes import fill_holes

LARGEST_PIECE = 0.33  # in cells, of an ornament


def mend(groups: Sequence[Sequence[Blot]], canvas: Canvas) -> list[list[tuple[Blot, Readings]]]:
    """Joins neighbours that read better together than apart, such as the hook and the dot of a question mark."""
    groups = [_join_division_signs(_join_nested(group)) for group in groups]
    everything = [blot for group in groups for blot in group]
    readings = dict(zip(everything, classify(everything), strict=True))
    smallest = canvas.pixels(SMALLEST_GLYPH)
    clear = {
        blot: clarity(readings[blot]) * (max(blot.box.width, blot.box.height) > smallest) * _is_slim(readings[blot])
        for blot in everything
    }
    pairs = [
        (first, second)
        for group in groups
        for first, second in _overlapping_across(group)
        if min(clear[first], clear[second]) < 0.7 and _are_stacked(first.box, second.box, canvas.pitch)
    ]
    joins = [join_blots(pair) for pair in pairs]
    replaced: dict[Blot, Blot | None] = {}
    for (first, second), joined, reading in zip(pairs, joins, classify(joins), strict=True):
        better = clarity(reading) > max(0.8, min(clear[first], clear[second]))
        adds_nothing = any(
            clear[part] > 0.9 and readings[part].best == reading.best != "?" and part.box.width < 0.7 * joined.box.width
            for part in (first, second)
        )
        if better and not adds_nothing and first not in replaced and second not in replaced:
            replaced[first], replaced[second], readings[joined] = joined, None, reading
    kept = [list(filter(None, (replaced.get(blot, blot) for blot in group))) for group in groups]
    kept = [_join_interlocked(group, readings, canvas.pixels(LARGEST_PIECE)) for group in kept]
    unread = [blot for group in kept for blot in group if blot not in readings]
    readings |= zip(unread, classify(unread), strict=True)
    return [[(blot, readings[blot]) for blot in group] for group in kept]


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
