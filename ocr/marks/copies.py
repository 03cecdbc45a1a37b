"""Components that are copies of each other. A sharp picture has few kinds of mark, and each need be read only once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import cv2

from ..drawing import Mark
from .canvas import Canvas
from .components import Component

SAME_INK = 0.12  # of its contrast, at every pixel: the edges of a copy may fall a little differently
SAME_CONTRAST = 0.01
SAME_COLOUR = 2  # grey levels, as a mean over the ink and its ground
MOST_MODELS = 12  # of one size


def find_copies(components: Sequence[Component], canvas: Canvas) -> dict[Component, Component]:
    """Each component that repeats an earlier one, with that one."""
    if canvas.scanned or len(components) < 2:
        return {}
    copies = {}
    by_size: dict[tuple[int, ...], list[Component]] = defaultdict(list)
    for component in components:
        models = by_size[component.mask.shape]
        if model := next((model for model in models if _are_alike(component, model, canvas)), None):
            copies[component] = model
        elif len(models) < MOST_MODELS:
            models.append(component)
    return copies


def _are_alike(one: Component, other: Component, canvas: Canvas) -> bool:
    if abs(one.contrast - other.contrast) > SAME_CONTRAST:
        return False
    if cv2.norm(one.ink, other.ink, cv2.NORM_INF) > SAME_INK * one.contrast:
        return False
    # White on black is the same ink as black on white.
    first, second = (cv2.mean(canvas.colour[each.window]) for each in (one, other))
    return max(abs(own - theirs) for own, theirs in zip(first, second, strict=True)) <= SAME_COLOUR


def mark_of_copy(mark: Mark, model: Component, copy: Component, canvas: Canvas) -> Mark:
    """`mark` is the model's."""
    parts, inner = (tuple(mark_of_copy(each, model, copy, canvas) for each in own) for own in (mark.parts, mark.inner))
    box = mark.box.shifted((copy.left - model.left) / canvas.pitch, (copy.top - model.top) / canvas.pitch)
    return replace(mark, box=box, parts=parts, inner=inner)
