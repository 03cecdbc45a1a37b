"""Blots to Marks."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from ..drawing import Mark
from ..geometry import Floats, Image
from ..glyphs import Readings
from ..likeness import ink_to_look
from .blots import PAD, Blot, clarity, classify
from .canvas import Canvas
from .cutting import cut_apart, cut_off_subscript, knocked_out
from .joining import mend
from .silhouettes import fill_holes, measure_silhouette

SMALLEST_TILE = 0.22  # in cells


def blots_to_marks(groups: Sequence[Sequence[Blot]], canvas: Canvas) -> list[tuple[Mark, ...]]:
    """Blots are only ever joined within a group. All groups go to the classifier together, which is much faster."""
    mended = mend(groups, canvas)
    flat = [pair for group in mended for pair in group]
    marks = iter(_to_marks([blot for blot, _ in flat], [readings for _, readings in flat], canvas))
    return [tuple(next(marks) for _ in group) for group in mended]


def read_blots(blots: Sequence[Blot], canvas: Canvas) -> list[Mark]:
    """Each blot as one mark, as it is."""
    return [_to_mark(blot, readings, canvas) for blot, readings in zip(blots, classify(blots), strict=True)]


def _to_marks(blots: Sequence[Blot], readings: Sequence[Readings], canvas: Canvas) -> list[Mark]:
    """With the glyphs that each consists of, or has knocked out of it."""
    marks = []
    for blot, reading in zip(blots, readings, strict=True):
        mark = _to_mark(blot, reading, canvas)
        short, long = sorted((mark.box.width, mark.box.height))
        is_tile = all(mark.silhouette.square_corners) and mark.silhouette.convexity > 0.93
        if mark.contrast > 0.4 and short > SMALLEST_TILE and (is_tile or not _is_writing(reading)):
            mark = replace(mark, inner=tuple(read_blots(knocked_out(blot, canvas), canvas)))
        if clarity(reading) < 0.9 and (lowered := cut_off_subscript(blot)):
            mark = replace(mark, parts=tuple(_to_marks(lowered, classify(lowered), canvas)))
        elif (
            reading.chance("pair", "digit-arrow") > 0.2
            and long < 1.6
            and not (is_tile or (long > 1 and mark.silhouette.points))
        ):
            mark = replace(mark, parts=tuple(_to_mark(*part, canvas) for part in cut_apart(blot)))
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
        silhouette=measure_silhouette(filled[PAD:-PAD, PAD:-PAD], may_point=not _is_writing(readings)),
        look=ink_to_look(blot.ink / blot.contrast, PAD),
        contrast=blot.contrast,
        tone=_inner_tone(tones, filled),
    )


def _inner_tone(tones: Floats, filled: Image) -> float:
    depth = cv2.distanceTransform(filled, cv2.DIST_L2, 3)
    deep = np.sort(tones[depth >= 0.3 * depth.max()])
    return float(deep[len(deep) // 2])


def _is_writing(readings: Readings) -> bool:
    label, chance = readings.ranked[0]
    return len(label) == 1 and label.isalnum() and chance > 0.9
