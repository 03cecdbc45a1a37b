"""Circles centred on cells, edges and corners. They may cover or touch lines, so they are found by their rims."""

import cv2
import numpy as np

from ..drawing import Circle
from ..geometry import Floats
from .blots import Blot, ink_to_blots
from .canvas import Canvas
from .reading import blots_to_marks

# Rays keep clear of the axes, along which the grid's own lines run.
ANGLES = np.radians([quadrant + offset for quadrant in (0, 90, 180, 270) for offset in (19, 36, 54, 71)])
STRAY_RAYS = 2  # that may miss the rim

# All in cells.
SMALLEST_RADIUS = 0.06
LARGEST_RADIUS = 0.53
OFF_CENTRE = 0.06
LETTERED_RADIUS = 0.17  # smaller circles hold no writing
LATTICE_DOT_RADIUS = 0.16

# As shares of the radius.
ROUNDNESS = 0.03  # the rim's mean distance from a true circle
MOST_SLIP = 0.65
GROUND_REACH = 0.75  # a circle's tone is judged within this
WRITING_REACH_IN_RING = 0.8
WRITING_REACH_ON_DISC = 0.88
WRITING_START = 0.58  # ink that comes no nearer to the centre is what shows of a thick rim

# As tones.
FAINTEST_RIM = 0.07  # the step across three pixels
FAINTEST_WRITING = 0.22  # JPEG leaves fainter ripples inside a ring
DARK_DISC = 0.55  # writing on it is light

DOTTED_CORNERS = 0.4  # with dots on this share of the corners, they are the lattice


def find_circles(canvas: Canvas) -> tuple[Circle, ...]:
    ys, xs = np.mgrid[0 : 2 * canvas.rows + 1, 0 : 2 * canvas.cols + 1].reshape(2, -1)
    centres = np.stack([canvas.left + xs * canvas.pitch / 2, canvas.top + ys * canvas.pitch / 2], axis=-1) - 0.5
    rays = _sample_rays(canvas, centres)
    steps = rays[..., :-3] - rays[..., 3:]

    rims: dict[int, tuple[float, Floats]] = {}
    for outward_steps in (steps, -steps):
        for index, rim in _find_rims(outward_steps, canvas).items():
            if index not in rims or rim[0] > rims[index][0]:
                rims[index] = rim
    _drop_lattice_dots(rims, (ys % 2 == 0) & (xs % 2 == 0), canvas)

    tones, contents = [], []
    for index, (radius, offset) in rims.items():
        tone, blots = _look_inside(canvas, centres[index] + offset, radius)
        tones.append(tone)
        contents.append(blots)
    inner = blots_to_marks(contents, canvas)
    return tuple(
        Circle(int(ys[at]), int(xs[at]), radius / canvas.pitch, float(np.hypot(*offset)) / canvas.pitch, tone, marks)
        for (at, (radius, offset)), tone, marks in zip(rims.items(), tones, inner, strict=True)
    )


def _sample_rays(canvas: Canvas, centres: Floats) -> Floats:
    """Tones by centre, ray and distance in pixels."""
    distances = np.arange(canvas.pixels(LARGEST_RADIUS) + 4, dtype=np.float32)
    across = np.outer(np.cos(ANGLES), distances).astype(np.float32).ravel()
    down = np.outer(np.sin(ANGLES), distances).astype(np.float32).ravel()
    x, y = centres.astype(np.float32).T[:, :, None]
    rays = cv2.remap(canvas.tones, x + across, y + down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return rays.reshape(len(centres), len(ANGLES), -1)


def _find_rims(steps: Floats, canvas: Canvas) -> dict[int, tuple[float, Floats]]:
    """For each centre that has one, the radius and the true centre's offset of its outermost round step in tone."""
    slack, length = canvas.pixels(OFF_CENTRE), steps.shape[-1]
    rays = (steps > FAINTEST_RIM).view(np.uint8).reshape(-1, length)
    strong = cv2.dilate(rays, np.ones((1, 2 * slack - 1), np.uint8))
    complete = strong.reshape(steps.shape).sum(axis=1, dtype=np.uint8) >= len(ANGLES) - STRAY_RAYS
    complete[:, : canvas.pixels(SMALLEST_RADIUS) - 1] = False
    changes = np.diff(complete.view(np.int8), axis=1, prepend=0, append=0)
    (centres, starts), (_, ends) = np.nonzero(changes > 0), np.nonzero(changes < 0)

    distances = np.arange(length)
    windows = (distances > (starts - slack)[:, None]) & (distances < (ends + slack - 1)[:, None])
    fits, round_enough = _fit_rims(np.where(windows[:, None], steps[centres], -1))
    round_enough &= fits[:, 0] > canvas.pixels(SMALLEST_RADIUS)
    return {
        int(centre): (float(fit[0]), fit[1:])
        for centre, fit in zip(centres[round_enough], fits[round_enough], strict=True)
    }


_RIM_TERMS = np.stack([np.ones_like(ANGLES), np.cos(ANGLES), np.sin(ANGLES)])
_RIM_FIT = np.linalg.pinv(_RIM_TERMS)


def _fit_rims(steps: Floats) -> tuple[Floats, Floats]:
    """The radius and offset of the circle through the strongest step on each ray, and whether they lie on it."""
    length = steps.shape[-1]
    strong = np.maximum(steps - 0.7 * steps.max(axis=-1, keepdims=True), np.float32(1e-9))
    radii = strong @ np.arange(length, dtype=np.float32) / strong.sum(axis=-1) + 1.5
    expected = radii @ _RIM_FIT @ _RIM_TERMS
    errors = np.abs(radii - expected)
    radii = np.where(errors >= np.sort(errors, axis=-1)[:, -STRAY_RAYS, None], expected, radii)
    fits = radii @ _RIM_FIT
    is_round = np.abs(radii - fits @ _RIM_TERMS).mean(axis=-1) <= ROUNDNESS * fits[:, 0] + 0.05
    is_centred = np.hypot(fits[:, 1], fits[:, 2]) <= MOST_SLIP * fits[:, 0]
    # On the diagonal rays, the sides of an empty cell lie just beyond reach.
    is_within = (steps.argmax(axis=-1) == length - 1).sum(axis=-1) <= STRAY_RAYS
    return fits, is_round & is_centred & is_within


def _drop_lattice_dots(rims: dict[int, tuple[float, Floats]], is_corner: Floats, canvas: Canvas) -> None:
    dots = [index for index in rims if is_corner[index] and rims[index][0] < canvas.pixels(LATTICE_DOT_RADIUS)]
    if len(dots) > DOTTED_CORNERS * is_corner.sum():
        for index in dots:
            del rims[index]


def _look_inside(canvas: Canvas, centre: Floats, radius: float) -> tuple[float, list[Blot]]:
    size = int(radius)
    left, top = (max(round(value) - size, 0) for value in centre)
    patch = canvas.tones[top : top + 2 * size + 1, left : left + 2 * size + 1]
    down, across = np.ogrid[top : top + patch.shape[0], left : left + patch.shape[1]]
    distance = np.hypot(across - centre[0], down - centre[1]) / radius
    if radius < canvas.pixels(LETTERED_RADIUS):
        return float(np.median(patch[distance < 0.5])), []
    tone = float(np.median(patch[distance < GROUND_REACH]))
    ink, reach = (patch - tone, WRITING_REACH_IN_RING) if tone < DARK_DISC else (tone - patch, WRITING_REACH_ON_DISC)
    blots = ink_to_blots(ink * (distance < reach), left, top, canvas)
    return tone, [blot for blot in blots if blot.contrast > FAINTEST_WRITING and _near_middle(blot, centre, radius)]


def _near_middle(blot: Blot, centre: Floats, radius: float) -> bool:
    ys, xs = np.nonzero(blot.mask)
    return bool(np.hypot(blot.left + xs - centre[0], blot.top + ys - centre[1]).min() < WRITING_START * radius)
