"""Components to Marks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain

import cv2
import numpy as np

from ..drawing import Mark
from ..geometry import Box, Floats, Image
from ..glyphs import Readings
from ..likeness import ink_to_look
from .canvas import Canvas
from .components import PAD, Component, clarity, classify
from .copies import find_copies, mark_of_copy
from .merging import Mended, mend
from .splitting import cut_apart, cut_off_subscript, knocked_out

# All in cells.
SMALLEST_TILE = 0.22
LONGEST_PAIR = 1.6
ONE_HEIGHT = 0.25, 0.75

FAINTEST_TILE = 0.4  # as a contrast
TILE_CONVEXITY = 0.93
LABEL_CONVEXITY = 0.85
ONE_ASPECT = 0.25, 0.48
ONE_CHANCE = 0.01
ROUNDNESS = 0.9
COUNTER = 0.55  # the least height of the hole of an O, as a share of its own
FRINGE = 0.2  # of a mark's contrast; a screen gives its two sides opposite colours, so both must count
INNER_DEPTH = 0.3  # a mark's tone is judged inside this share of its greatest depth


def components_to_marks(groups: Sequence[Sequence[Component]], canvas: Canvas) -> list[tuple[Mark, ...]]:
    """Components are only joined within a group. All groups go to the classifier together, which is much faster."""
    return mended_to_marks(mend(groups, canvas), canvas)


def mended_to_marks(mended: Sequence[Mended], canvas: Canvas) -> list[tuple[Mark, ...]]:
    readings = dict(chain.from_iterable(mended))

    def read(models: Sequence[Component]) -> list[Mark]:
        return _to_marks(models, [readings[model] for model in models], canvas)

    marks = _once_each(list(readings), read, canvas)
    return [tuple(marks[component] for component, _ in group) for group in mended]


def read_components(components: Sequence[Component], canvas: Canvas) -> list[Mark]:
    """Each component as one mark, as it is."""

    def read(models: Sequence[Component]) -> list[Mark]:
        return [_to_mark(model, readings, canvas) for model, readings in zip(models, classify(models), strict=True)]

    marks = _once_each(components, read, canvas)
    return [marks[component] for component in components]


def _once_each(
    components: Sequence[Component], read: Callable[[Sequence[Component]], list[Mark]], canvas: Canvas
) -> dict[Component, Mark]:
    copies = find_copies(components, canvas)
    models = [component for component in components if component not in copies]
    marks = dict(zip(models, read(models), strict=True))
    return marks | {copy: mark_of_copy(marks[model], model, copy, canvas) for copy, model in copies.items()}


def _to_marks(components: Sequence[Component], readings: Sequence[Readings], canvas: Canvas) -> list[Mark]:
    """With the glyphs that each consists of, or has knocked out of it."""
    plain = [_to_mark(component, reading, canvas) for component, reading in zip(components, readings, strict=True)]
    knocked = [
        knocked_out(component, canvas) if _may_bear_writing(mark) else []
        for component, mark in zip(components, plain, strict=True)
    ]
    writing = iter(read_components([piece for pieces in knocked for piece in pieces], canvas))
    marks = []
    for component, reading, mark, pieces in zip(components, readings, plain, knocked, strict=True):
        if inner := [next(writing) for _ in pieces]:
            mark = replace(mark, inner=tuple(each for each in inner if not _is_counter(each, mark)))
        if lowered := _glyph_and_subscript(component, reading):
            mark = replace(mark, parts=tuple(_to_marks(lowered, classify(lowered), canvas)))
        elif _may_be_several(mark):
            mark = replace(mark, parts=tuple(_to_mark(*part, canvas) for part in cut_apart(component)))
        marks.append(mark)
    return marks


def stays_whole(component: Component, readings: Readings) -> bool:
    """Whether its mark will surely have no parts."""
    return not _may_touch(readings) and not _glyph_and_subscript(component, readings)


def _glyph_and_subscript(component: Component, readings: Readings) -> list[Component]:
    return cut_off_subscript(component) if min(clarity(readings), readings.ranked[0][1]) < 0.9 else []


def _may_touch(readings: Readings) -> bool:
    return readings.chance("pair", "digit-arrow") > 0.2


def _is_tile(mark: Mark) -> bool:
    return all(mark.silhouette.square_corners) and mark.silhouette.convexity > TILE_CONVEXITY


def _may_bear_writing(mark: Mark) -> bool:
    dark_and_broad = mark.contrast > FAINTEST_TILE and mark.thickness > SMALLEST_TILE
    return dark_and_broad and (_is_tile(mark) or _is_round(mark) or not _is_writing(mark.readings))


def _is_round(mark: Mark) -> bool:
    """A disc or ring with a letter in it may read as an O."""
    even = mark.thickness > ROUNDNESS * mark.length
    return even and mark.silhouette.convexity > TILE_CONVEXITY and not any(mark.silhouette.square_corners)


def _is_counter(inner: Mark, mark: Mark) -> bool:
    """The hole of a true O."""
    plain = inner.silhouette.convexity > TILE_CONVEXITY and mark.tone < mark.contrast / 2
    return plain and _is_round(mark) and _is_writing(mark.readings) and inner.box.height > COUNTER * mark.box.height


def _may_be_several(mark: Mark) -> bool:
    is_long_arrow = mark.length > 1 and bool(mark.silhouette.points)
    if not _may_touch(mark.readings) or mark.length >= LONGEST_PAIR or _is_tile(mark) or is_long_arrow:
        return False
    # An arrow with a labelled disc is one marker. The holes of a digit beside an arrow are convex, and no such label.
    is_labelled = any(_is_writing(each.readings) and each.silhouette.convexity < LABEL_CONVEXITY for each in mark.inner)
    return not (is_labelled and mark.silhouette.points)


def _to_mark(component: Component, readings: Readings, canvas: Canvas) -> Mark:
    filled, window = component.filled, component.window
    on_canvas = canvas.tones[window].shape == filled.shape
    box = canvas.to_cells(component.box)
    return Mark(
        box=box,
        readings=_as_a_one(readings) if _is_flat_flagged(component, box, readings) else readings,
        silhouette=component.silhouette(may_point=not _is_writing(readings)),
        look=ink_to_look(component.ink / component.contrast, PAD),
        contrast=component.contrast,
        tone=_inner_tone(canvas.tones[window] if on_canvas else component.ink, filled),
        colours=_colours(canvas.colour[window], component) if on_canvas and canvas.has_colour else Mark.colours,
    )


def _is_flat_flagged(component: Component, box: Box, readings: Readings) -> bool:
    """The 1 of geometric type, which the classifier takes for a corner of two lines. Such a corner is not so narrow."""
    is_sized = ONE_ASPECT[0] < box.width / box.height < ONE_ASPECT[1] and ONE_HEIGHT[0] < box.height < ONE_HEIGHT[1]
    if not is_sized or min(readings.chance("1"), readings.chance("noise")) < ONE_CHANCE:
        return False
    mask = component.mask[PAD:-PAD, PAD:-PAD]
    height, width = mask.shape
    return not mask[height // 4 :, : width // 3].any()


def _as_a_one(readings: Readings) -> Readings:
    others = [(label, chance) for label, chance in readings.ranked if label not in ("1", "noise")]
    return Readings(tuple(sorted([("1", readings.chance("1", "noise")), *others], key=lambda each: -each[1])))


def _colours(pixels: Image, component: Component) -> tuple[float, ...]:
    inked = cv2.compare(component.ink, FRINGE * component.contrast, cv2.CMP_GT)  # type: ignore[call-overload]
    return tuple(level / 255 for part in (inked, ~inked) for level in cv2.mean(pixels, part)[:3])


def _inner_tone(tones: Floats, filled: Image) -> float:
    depth = cv2.distanceTransform(filled, cv2.DIST_L2, 3)
    deep = np.sort(tones[depth >= INNER_DEPTH * depth.max()])
    return float(deep[len(deep) // 2])


def _is_writing(readings: Readings) -> bool:
    label, chance = readings.ranked[0]
    return len(label) == 1 and label.isalnum() and chance > 0.9
