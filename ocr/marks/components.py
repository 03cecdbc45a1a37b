"""Connected patches of ink."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ..connected import connected_patches
from ..drawing import Silhouette
from ..geometry import Box, Floats, Image
from ..glyphs import Readings, read_glyphs
from .canvas import Canvas
from .silhouettes import find_outlines, measure_silhouette

FAINTEST_INK = 0.13  # as a contrast with the ground
FAINTEST_SCANNED_INK = 0.07
INK_EDGE = 0.42  # a glyph ends where its ink has fallen to this share of the strongest
SPECK = 0.045  # in cells
PAD = 2  # pixels kept round a component, for its soft edge
NOT_ONE_GLYPH = ("pair", "digit-arrow", "picture", "noise", "handwriting")
SMALLEST_GLYPH = 0.12  # in cells; what is smaller can only be part of one

_SOFT_EDGE = np.ones((2 * PAD + 1, 2 * PAD + 1), np.uint8)


@dataclass(frozen=True, eq=False)
class Component:
    """`ink` and `mask` cover the same pixels of the canvas, from `left` and `top`, with PAD to spare on each side."""

    left: int
    top: int
    ink: Floats
    mask: Image
    contrast: float

    @cached_property
    def box(self) -> Box:
        height, width = self.mask.shape
        return Box(self.left + PAD, self.top + PAD, self.left + width - PAD, self.top + height - PAD)

    @property
    def window(self) -> tuple[slice, slice]:
        """Its pixels on the canvas, with the padding. They are fewer where that lies beyond the edge."""
        height, width = self.mask.shape
        return slice(max(self.top, 0), self.top + height), slice(max(self.left, 0), self.left + width)

    @cached_property
    def outlines(self) -> Sequence[Image]:
        return find_outlines(self.mask)

    @cached_property
    def filled(self) -> Image:
        """The mask with its holes filled."""
        return cv2.drawContours(self.mask.copy(), self.outlines, -1, 1, cv2.FILLED)

    def silhouette(self, may_point: bool) -> Silhouette:
        return measure_silhouette(self.filled[PAD:-PAD, PAD:-PAD], self.outlines, may_point)


@dataclass(frozen=True)
class Exposure:
    """A way to tell ink from ground."""

    saturation: float = 1  # ink at this share of the strongest counts as full
    edge: float = INK_EDGE
    blur: float = 0  # in cells


def ink_to_components(
    ink: Floats, left: int, top: int, canvas: Canvas, exposure: Exposure = Exposure()
) -> list[Component]:
    """For a patch whose ink is all of about one strength."""
    peak = float(ink.max())
    if peak < (FAINTEST_SCANNED_INK if canvas.scanned else FAINTEST_INK):
        return []
    if exposure.blur:
        ink = cv2.GaussianBlur(ink, (0, 0), exposure.blur * canvas.pitch)
    ink = np.minimum(ink * (peak / exposure.saturation / ink.max()), peak)
    speck = canvas.pixels(SPECK if canvas.scanned else SPECK / 2)
    return mask_to_components(ink, ink > exposure.edge * peak, left, top, speck)


def mask_to_components(ink: Floats, mask: Image, left: int, top: int, speck: int) -> list[Component]:
    count, numbers, stats, _ = connected_patches(mask)
    numbers, ink = (cv2.copyMakeBorder(image, PAD, PAD, PAD, PAD, cv2.BORDER_CONSTANT) for image in (numbers, ink))
    components = []
    for label in range(1, count):
        x, y, width, height, _ = stats[label].tolist()
        if max(width, height) > speck:
            window = slice(y, y + height + 2 * PAD), slice(x, x + width + 2 * PAD)
            components.append(_isolate(ink[window], numbers[window] == label, left + x - PAD, top + y - PAD))
    return components


def _isolate(ink: Floats, mask: Image, left: int, top: int) -> Component:
    solid = mask.view(np.uint8)
    own = cv2.copyTo(cv2.threshold(ink, 0, 0, cv2.THRESH_TOZERO)[1], cv2.dilate(solid, _SOFT_EDGE))
    return Component(left, top, own, solid, cv2.minMaxLoc(ink, solid)[1])


def join_components(components: Sequence[Component]) -> Component:
    left, top = min(component.left for component in components), min(component.top for component in components)
    width = max(component.left + component.mask.shape[1] for component in components) - left
    height = max(component.top + component.mask.shape[0] for component in components) - top
    ink, mask = np.zeros((height, width), np.float32), np.zeros((height, width), np.uint8)
    for component in components:
        y, x = component.top - top, component.left - left
        window = slice(y, y + component.mask.shape[0]), slice(x, x + component.mask.shape[1])
        ink[window] = np.maximum(ink[window], component.ink)
        mask[window] |= component.mask
    return Component(left, top, ink, mask, max(component.contrast for component in components))


def part_of(component: Component, keep: Image) -> Component | None:
    mask = component.mask * keep
    x, y, width, height = cv2.boundingRect(mask)
    if not width:
        return None
    window = slice(y - PAD, y + height + PAD), slice(x - PAD, x + width + PAD)
    return _isolate((component.ink * keep)[window], mask[window] > 0, component.left + x - PAD, component.top + y - PAD)


def classify(components: Sequence[Component]) -> list[Readings]:
    return read_glyphs([component.ink / component.contrast for component in components]) if components else []


def clarity(readings: Readings) -> float:
    """How surely this is one glyph."""
    return 1 - readings.chance(*NOT_ONE_GLYPH)
