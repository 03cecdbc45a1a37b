"""Strokes to the figures that they make: a digit, a cross, a scribble."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ..connected import connected_patches
from ..geometry import Box, Floats, Image
from .layers import MARGIN, PITCH, square

FAINTEST = 0.1  # as a tone
STROKE_EDGE = 0.45  # of the darkest ink nearby

# In cells.
SPECK = 0.07
PEN_LIFT = 0.1  # between two strokes of one digit
FRAGMENT = 0.22  # the height of such a stroke, unless it overlaps the other


@dataclass(frozen=True, eq=False)
class Figure:
    window: tuple[slice, slice]  # in the picture
    mask: Image
    ink: Floats  # the tones in the window, without other figures

    @cached_property
    def box(self) -> Box:
        """In cells."""
        left, top, width, height = cv2.boundingRect(self.mask.astype(np.uint8))
        left, top = left + self.window[1].start - MARGIN, top + self.window[0].start - MARGIN
        return Box(left / PITCH, top / PITCH, (left + width) / PITCH, (top + height) / PITCH)

    @property
    def cell(self) -> tuple[int, int]:
        return int(self.box.y // 1), int(self.box.x // 1)


def strokes_of(tones: Floats) -> Image:
    return np.asarray(tones > np.maximum(STROKE_EDGE * cv2.dilate(tones, square(7)), FAINTEST))


def find_figures(tones: Floats) -> list[Figure]:
    _, labels, stats, _ = connected_patches(strokes_of(tones))
    boxes = {label: Box(x, y, x + width, y + height) for label, (x, y, width, height, _) in enumerate(stats.tolist())}
    parts = [label for label, box in boxes.items() if label and box.length > SPECK * PITCH]
    by_cell: dict[tuple[float, float], list[tuple[Box, list[int]]]] = {}
    for label in sorted(parts, key=lambda label: -boxes[label].height):
        box = boxes[label]
        groups = by_cell.setdefault(((box.y - MARGIN) // PITCH, (box.x - MARGIN) // PITCH), [])
        if (at := next((at for at, (whole, _) in enumerate(groups) if _belongs(box, whole)), None)) is None:
            groups.append((box, [label]))
        else:
            groups[at] = groups[at][0].union(box), [*groups[at][1], label]

    figures = []
    for whole, members in (group for groups in by_cell.values() for group in groups):
        left, top, right, bottom = (max(int(side), 0) for side in whole.grown(2))
        window = slice(top, bottom), slice(left, right)
        mask = np.isin(labels[window], members)
        figures.append(Figure(window, mask, tones[window] * cv2.dilate(mask.astype(np.uint8), square(3))))
    return figures


def _belongs(part: Box, whole: Box) -> bool:
    """The bar of a 5 or the stem of a 4 may not touch the rest."""
    shared_width = min(part.right, whole.right) - max(part.left, whole.left)
    shared_height = min(part.bottom, whole.bottom) - max(part.top, whole.top)
    is_flat = part.height < FRAGMENT * PITCH and part.width > 1.3 * part.height
    if is_flat and whole.height > 1.3 * FRAGMENT * PITCH:
        return part.gap(whole) < PEN_LIFT * PITCH and shared_width > 0
    return shared_width > 0.5 * min(part.width, whole.width) and shared_height > 0
