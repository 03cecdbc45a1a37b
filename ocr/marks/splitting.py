"""Takes apart the glyphs that make one component."""

import cv2
import numpy as np

from ..connected import connected_patches
from ..glyphs import Readings
from .canvas import Canvas
from .components import PAD, Component, classify, mask_to_components, part_of

VALLEYS = 4  # the cuts that are tried each way, besides the one through the middle
LEAST_MERIT = 0.25  # of a cut: about the chance that both of its halves are glyphs
SMALLEST_HOLE = 0.1  # in cells, of writing that is knocked out
KNOCKED_OUT_SHARE = (0.01, 0.45)  # of a tile: less is a flaw, and more the inside of an outline
HAIRLINE = 0.25  # of the lightest of the writing on a tile
THIN_OUTLINE = 0.35  # of the area that it encloses

# As shares of the height of a glyph with its subscript.
LEAST_DROP = 0.08  # of the subscript below the baseline
NARROWEST_SUBSCRIPT = 0.15
HIGHEST_SUBSCRIPT = 0.45  # from the top
HIGHEST_BASELINE = 0.7

WIDEST_SEAM = 0.6  # along which a subscript touches its glyph, as a share of its own height


def cut_apart(component: Component, depth: int = 2) -> list[tuple[Component, Readings]]:
    """The glyphs on the two sides of the straight cut after which both read best, or none."""
    merits = {}
    height, width = component.mask.shape
    for axis, position in enumerate((np.arange(width), np.arange(height)[:, None])):
        cost = component.ink.sum(axis=axis, dtype=float)
        span = len(cost) - 2 * PAD
        inner = range(PAD + span // 6 + 1, PAD + span - span // 6)
        valleys = [at for at in inner if cost[at] <= cost[at - 1] and cost[at] < cost[at + 1]]
        for at in {*sorted(valleys, key=lambda at: cost[at])[:VALLEYS], PAD + span // 2}:
            first, second = part_of(component, position < at), part_of(component, position >= at)
            if first and second:
                merits[first, second] = 1 - 0.5 * float(cost[at] / cost.max())
    readings: dict[Component, Readings] = {}
    # Most cuts fail on their first half, and their second then need not be read.
    for side in (0, 1):
        unread = [halves[side] for halves in merits]
        readings |= zip(unread, classify(unread), strict=True)
        merits = {halves: merit * _promise(readings[halves[side]], depth) for halves, merit in merits.items()}
        merits = {halves: merit for halves, merit in merits.items() if merit >= LEAST_MERIT}
    parts: list[tuple[Component, Readings]] = []
    for half in max(merits, key=merits.__getitem__, default=()):
        reading = readings[half]
        again = cut_apart(half, depth - 1) if depth > 1 and reading.best == "pair" else []
        parts += again or [(half, reading)]
    return parts


def cut_off_subscript(component: Component) -> list[Component]:
    """The glyph and the small one that hangs at its foot, if that is what the component is."""
    mask = component.mask[PAD:-PAD, PAD:-PAD]
    height, width = mask.shape
    tops, bottoms = mask.argmax(axis=0), (height - mask[::-1].argmax(axis=0)) * mask.any(axis=0)
    baseline = bottoms[: width // 2 + 1].max()
    at = int(np.argmax(bottoms > baseline + LEAST_DROP * height))
    if not at or width - at < NARROWEST_SUBSCRIPT * height:
        return []
    if tops[at + (width - at) // 3 :].min() < HIGHEST_SUBSCRIPT * height or baseline < HIGHEST_BASELINE * height:
        return []
    down, across = np.indices(component.mask.shape) - PAD
    # The glyph's upper serif may overhang the small one.
    lowered = (across >= at - 1) & (down >= HIGHEST_SUBSCRIPT * height)
    # The tip of a slanting ornament hangs there too, but it joins the rest with its whole width.
    seam = component.mask * lowered * cv2.dilate(component.mask * ~lowered, np.ones((3, 3), np.uint8))
    if seam.sum() > WIDEST_SEAM * (component.mask * lowered).any(axis=1).sum():
        return []
    return [part for keep in (~lowered, lowered) if (part := part_of(component, keep))]


def _promise(readings: Readings, depth: int) -> float:
    """The chance that this is one glyph; a pair that may be cut again counts half."""
    whole = sum(
        chance for label, chance in readings.ranked if (label.isalnum() and len(label) == 1) or label in "↑→↓←+÷"
    )
    return whole + (0.5 * readings.chance("pair") if depth > 1 else 0)


def knocked_out(component: Component, canvas: Canvas) -> list[Component]:
    """Light writing on a dark tile or disc, or dark writing in a ring or box."""
    filled, area = component.filled, cv2.countNonZero(component.filled)
    hollow = 1 - cv2.countNonZero(component.mask) / area
    least, most = KNOCKED_OUT_SHARE
    if hollow <= least:
        return []
    if writing := _enclosed(component, canvas):
        return writing
    if hollow >= most:
        return []
    holes = filled > component.mask
    light = (component.contrast - component.ink) * cv2.erode(filled, np.ones((3, 3), np.uint8))
    # Hairlines are not light enough to make holes.
    hairlines = (light > HAIRLINE * light.max()) & (cv2.erode(filled, np.ones((5, 5), np.uint8)) > 0)
    return mask_to_components(
        light, (holes & (light > 0)) | hairlines, component.left, component.top, canvas.pixels(SMALLEST_HOLE)
    )


def _enclosed(component: Component, canvas: Canvas) -> list[Component]:
    """What stands free inside a thin outline that is about as wide as it is high."""
    if component.box.thickness < 0.85 * component.box.length:
        return []
    count, numbers, stats, _ = connected_patches(component.mask)
    outline = 1 + int(stats[1:, cv2.CC_STAT_WIDTH].argmax())
    is_thin = stats[outline, cv2.CC_STAT_AREA] < THIN_OUTLINE * cv2.countNonZero(component.filled)
    if count < 3 or not is_thin:
        return []
    inside = (numbers > 0) & (numbers != outline)
    return mask_to_components(component.ink, inside, component.left, component.top, canvas.pixels(SMALLEST_HOLE))
