"""The ink round a lattice that is neither prose nor another lattice."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

import cv2
import numpy as np

from ..geometry import Box, Floats
from ..glyphs.labels import CAPITALS, DIGITS, SMALL_LETTERS
from .canvas import Canvas
from .components import (
    FAINTEST_INK,
    INK_EDGE,
    PAD,
    SPECK,
    Component,
    classify,
    join_components,
    mask_to_components,
    part_of,
)
from .edge_weights import Edges, Strokes

# All in cells.
LARGEST_MARK = 6.5
CHAIN_THICKNESS = (0.85, 1.5)  # of a chain of rings, which may be as long as the grid
PAPER_RING = 0.6  # the paper's tone is judged this far from the frame
SMALLEST_RING = 0.35
CLUE_BOX = (0.6, 1.05)
BOX_OUTLINE = 0.1
DOUBLE_FRAME = 0.22
MARKER_OVERLAP = 0.45  # by which markers that touch are wider than their lines
TICK_WIDTH = 0.07
SHORTEST_TICK = 0.8
BULGE = 0.12  # longer than a line that crosses a tick is wide

RING_HOLE = 0.3  # of a cell's area
ROUNDNESS = 0.9
WHOLE_BOX = 0.93  # the share of its bounds that a box fills
COLOURED_PAGE = 0.2  # as a tone
WRITING_ON_BOX = 0.25  # as a contrast
MOST_LABELS = 4
MARKS_PER_LINE = 16
SHOW_THROUGH = 0.15  # on a scan, as a share of the strongest ink
SOFT_EDGE = 0.75  # a mark is followed down to this share of the faintest ink
WHOLE_LINE = 0.95  # of the frame's length


def margin_components(canvas: Canvas, edges: Edges, hidden: Sequence[Box]) -> list[Component]:
    ink = _ink_on_colour(canvas) if _stands_on_colour(canvas) else _ink_on_paper(canvas)
    faintest = max(FAINTEST_INK, SHOW_THROUGH * float(ink.max())) if canvas.scanned else FAINTEST_INK
    for box in hidden:
        ink[canvas.window(box)] = 0
    _erase_lattice(ink, edges, canvas)

    # Each mark is cut out at a share of its own strength, as grey marks stand beside black ones.
    inked = (ink > SOFT_EDGE * faintest).view(np.uint8)
    outlines, _ = cv2.findContours(inked, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    components = [component for outline in outlines for component in _components_within(ink, outline, faintest, canvas)]
    components = [part for component in components for part in _parted_at_necks(component, canvas)]
    # In a margin full of text or texture, only what is next to the grid can matter.
    middle = canvas.left + canvas.cols * canvas.pitch / 2, canvas.top + canvas.rows * canvas.pitch / 2
    components.sort(key=lambda component: dist((component.left, component.top), middle))
    return _with_rings_filled(components[: MARKS_PER_LINE * (canvas.rows + canvas.cols)], canvas)


def _parted_at_necks(component: Component, canvas: Canvas) -> list[Component]:
    """The markers of neighbouring lines may touch. They are then pinched at every pitch, and each part points."""
    for axis in (0, 1):
        extent = component.mask.shape[axis] - 2 * PAD
        count = round(extent / canvas.pitch)
        if count < 2 or abs(extent / canvas.pitch - count) > MARKER_OVERLAP:
            continue
        places = np.indices(component.mask.shape, sparse=True)[axis] - PAD - (extent - count * canvas.pitch) // 2
        slots = np.clip(places // canvas.pitch, 0, count - 1)
        parts = [part for slot in range(count) if (part := part_of(component, (slots == slot).view(np.uint8)))]
        ways = {part.silhouette(may_point=True).points for part in parts}
        if len(ways) == 1 and ways <= set(("←→", "↑↓")[axis]):
            return parts
    return [component]


def _with_rings_filled(components: list[Component], canvas: Canvas) -> list[Component]:
    """A label in a ring is redrawn light on a disc, so that it is read apart from its circle."""
    rings = [component for component in components if _is_ring(component, canvas)]
    # More rings are clues or a cipher's signs, which must look as they do in the cells.
    for ring in rings if len(rings) <= MOST_LABELS else ():
        inside = [
            component
            for component in components
            if component is not ring and ring.box.holds(component.box.x, component.box.y)
        ]
        centred = [
            component
            for component in inside
            if dist((component.box.x, component.box.y), (ring.box.x, ring.box.y)) < ring.box.width / 3
        ]
        if centred and all(read.chance(*DIGITS, *CAPITALS, *SMALL_LETTERS) > 0.9 for read in classify(centred)):
            whole, writing = (
                join_components([ring, *centred]),
                join_components([replace(ring, ink=0 * ring.ink), *centred]),
            )
            ink = np.maximum(whole.filled * (writing.contrast - writing.ink), 0).astype(np.float32)
            disc = Component(whole.left, whole.top, ink, (ink > writing.contrast / 2).view(np.uint8), writing.contrast)
            components = [
                disc if component is ring else component for component in components if component not in centred
            ]
    return components


def _is_ring(component: Component, canvas: Canvas) -> bool:
    box = component.box
    if box.thickness < max(canvas.pixels(SMALLEST_RING), ROUNDNESS * box.length):
        return False
    if any(component.silhouette(may_point=False).square_corners):
        return False  # a hollow D
    area = cv2.countNonZero(component.filled)
    return ROUNDNESS < area / (np.pi / 4 * box.area) < 1 / ROUNDNESS and component.mask.sum() < area / 2


def _erase_lattice(ink: Floats, edges: Edges, canvas: Canvas) -> None:
    ys = _frame_reach(ink, edges.horizontal, canvas.top, canvas.left, canvas)
    xs = _frame_reach(ink.T, edges.vertical, canvas.left, canvas.top, canvas)
    _erase_ticks(ink, canvas.top, canvas.rows, xs, canvas)
    _erase_ticks(ink.T, canvas.left, canvas.cols, ys, canvas)
    ink[ys, xs] = 0


def _components_within(ink: Floats, outline: Floats, faintest: float, canvas: Canvas) -> list[Component]:
    left, top, width, height = cv2.boundingRect(outline)
    speck = canvas.pixels(SPECK if canvas.scanned else SPECK / 2)
    if max(width, height) <= speck:
        return []
    inside = cv2.drawContours(np.zeros((height, width), np.uint8), [outline], 0, 1, cv2.FILLED, offset=(-left, -top))
    patch = ink[top : top + height, left : left + width] * inside
    patch = np.maximum(patch - _ground_of_box(patch, inside, canvas), 0)
    peak = float(patch.max())
    components = mask_to_components(patch, patch > INK_EDGE * peak, left, top, speck) if peak > faintest else []
    # A box drawn round a figure or its fleet is no mark, but what it holds may be.
    return [
        component
        for component in components
        if max(component.mask.shape) < canvas.pixels(LARGEST_MARK) or _is_chain(component, canvas)
    ]


def _ground_of_box(patch: Floats, inside: Floats, canvas: Canvas) -> float:
    """The tone of a grey box that holds darker writing; 0 for any other ink."""
    smallest, largest = (canvas.pixels(size) for size in CLUE_BOX)
    if not smallest < min(patch.shape) <= max(patch.shape) < largest or inside.mean() < WHOLE_BOX:
        return 0
    rim = canvas.pixels(BOX_OUTLINE)
    middle = patch[rim:-rim, rim:-rim]
    ground = float(np.median(middle))
    is_flat = ground - float(np.quantile(middle, 0.05)) < FAINTEST_INK
    return ground if is_flat and middle.max() > ground + WRITING_ON_BOX else 0


def _is_chain(component: Component, canvas: Canvas) -> bool:
    """It has a hole for each cell of its length."""
    thinnest, thickest = CHAIN_THICKNESS
    if not thinnest < component.box.thickness / canvas.pitch < thickest:
        return False
    holes = cv2.connectedComponentsWithStats(component.filled - component.mask, connectivity=4)[2]
    areas = holes[1:, cv2.CC_STAT_AREA]
    return int((areas > RING_HOLE * canvas.pitch**2).sum()) == round(component.box.length / canvas.pitch)


def _ink_on_paper(canvas: Canvas) -> Floats:
    ring = canvas.tones[canvas.window(canvas.frame.grown(PAPER_RING))]
    paper = float(np.median(np.concatenate([ring[0], ring[-1], ring[:, 0], ring[:, -1]])))
    return canvas.tones - paper if paper < 0.5 else paper - canvas.tones


def _stands_on_colour(canvas: Canvas) -> bool:
    """Judged above and below the grid, since on a phone it may be as wide as the picture."""
    ring = canvas.window(canvas.frame.grown(PAPER_RING))
    if canvas.scanned or not canvas.has_colour:
        return False
    if np.quantile(canvas.tones[ring][[0, -1]], 0.25, axis=1).min() < COLOURED_PAGE:
        return False
    return bool(np.ptp(np.median(canvas.colour[ring][[0, -1]], axis=1), axis=1).min() > 255 * COLOURED_PAGE / 2)


def _ink_on_colour(canvas: Canvas) -> Floats:
    """An app's page may shade from one colour to another, and bear both dark and white writing."""
    (rows, cols), tones = canvas.window(canvas.frame), canvas.tones
    reach = canvas.pixels(PAPER_RING)
    above, below = (np.median(tones[start : start + reach, cols]) for start in (rows.start - reach, rows.stop))
    down = (np.arange(len(tones)) - rows.start + reach / 2) / (rows.stop - rows.start + reach)
    ink = np.abs(tones - (above + (below - above) * down[:, None]).astype(np.float32))
    # What lies beyond the picture's edge, or is a bar of the app, is even from end to end.
    ink[:, np.ptp(tones, axis=0) < FAINTEST_INK] = ink[np.ptp(tones[:, cols], axis=1) < FAINTEST_INK, cols] = 0
    return np.asarray(ink)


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
        rows_near = ink[max(y - half - 2, 0) : y + half + 2]
        for wider in (rows_near[:, frame.stop :], rows_near[:, : frame.start][:, ::-1]):
            band = wider[2:-2]
            inked = band.max(axis=0) > FAINTEST_INK / 2
            start = int(inked.argmax())
            length = int(np.append(inked[start:], False).argmin())
            is_long = length > canvas.pixels(SHORTEST_TICK) and not _bulges(wider[:, start : start + length], canvas)
            if start < canvas.pitch // 3 and (is_long or start == 0):
                band[:, : start + length] = 0


def _bulges(stroke: Floats, canvas: Canvas) -> bool:
    """A marker that is drawn almost between two rows lies where a tick would, but its head is wider."""
    outside = (np.maximum(stroke[0], stroke[-1]) > INK_EDGE * stroke.max()).view(np.uint8)
    return bool(np.convolve(outside, np.ones(canvas.pixels(BULGE))).max() >= canvas.pixels(BULGE))


def _last_line(band: Floats) -> int:
    """How many rows, counted from the frame, hold lines that run along the whole of it."""
    lines = np.flatnonzero((band > FAINTEST_INK).mean(axis=1) > WHOLE_LINE)
    return int(lines[-1]) + 3 if len(lines) else 0
