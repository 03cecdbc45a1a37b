"""Finds circles by their rims, since they may cover or touch lines. A few rays propose each, and many confirm it."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import hypot

import cv2
import numpy as np

from ..geometry import Floats
from .canvas import Canvas

# Rays keep clear of the axes, along which the grid's own lines run.
ANGLES = np.radians([quadrant + offset for quadrant in (0, 90, 180, 270) for offset in (19, 36, 54, 71)])
FINE_ANGLES = np.radians([quadrant + offset for quadrant in (0, 90, 180, 270) for offset in range(17, 74, 7)])
STRAY_RAYS = 2  # that may miss the rim
TOUCHING_RAYS = 4  # the same for a circle so large that it may run into the lines at two sides of its cell
WHOLE_RIM = 0.85  # the share of the fine rays that must meet it

# All in cells.
SMALLEST_RADIUS = 0.06
DOT_RADIUS = 0.2
LARGE_RADIUS = 0.3
LARGEST_RADIUS = 0.53
OFF_CENTRE = 0.06
DOT_OFF_CENTRE = 0.09
LINE_ZONE = 0.09  # a line may hide a rim that comes this near

# As shares of the radius.
ROUNDNESS = 0.03  # the rim's mean distance from a true circle
OFF_RIM = 0.05  # how far from that circle a fine ray may meet it
DIAMOND_BULGE = 0.06
MOST_SLIP = 0.65

FAINTEST_RIM = 0.07  # the step in tone across three pixels
RIM_SEARCH = 3  # in pixels, to either side of a proposed rim


@dataclass(frozen=True)
class Rim:
    """In pixels of the canvas."""

    radius: float
    centre: Floats
    slip: float


def find_rims(canvas: Canvas) -> dict[tuple[int, int], Rim]:
    """The outermost rim round each cell, edge and corner that has one, by its place in half cells."""
    ys, xs = np.mgrid[0 : 2 * canvas.rows + 1, 0 : 2 * canvas.cols + 1].reshape(2, -1)
    centres = np.stack([canvas.left + xs * canvas.pitch / 2, canvas.top + ys * canvas.pitch / 2], axis=-1) - 0.5
    steps = _steps(canvas, centres, ANGLES, np.arange(canvas.pixels(LARGEST_RADIUS) + 4)[:, None])
    rims: dict[tuple[int, int], Rim] = {}
    for sign in (1, -1):
        at, fits = map(np.concatenate, zip(*_proposals(sign * steps, xs % 2 + ys % 2, canvas), strict=True))
        whole = _are_whole(canvas, centres[at] + fits[:, 1:], fits[:, 0], sign, on_edge=(xs + ys)[at] % 2 == 1)
        for index, (radius, *offset) in zip(at[whole].tolist(), fits[whole].tolist(), strict=True):
            place = int(ys[index]), int(xs[index])
            if place not in rims or radius > rims[place].radius + 1:
                rims[place] = Rim(radius, centres[index] + offset, hypot(*offset))
    return rims


def _proposals(steps: Floats, odd: Floats, canvas: Canvas) -> Iterator[tuple[Floats, Floats]]:
    """Indices of centres, each with a radius and an offset. `odd` is 0 on a corner, 1 on an edge and 2 in a cell."""
    yield _fitted_rims(steps, canvas.pixels(OFF_CENTRE), canvas)

    # Dots are often placed by eye, and hold no writing that a wider search could take for their rim.
    edges = np.flatnonzero(odd == 1)
    near = steps[: canvas.pixels(DOT_RADIUS + DOT_OFF_CENTRE)].take(edges, axis=2)
    at, fits = _fitted_rims(near, canvas.pixels(DOT_OFF_CENTRE), canvas)
    yield edges[at], fits

    # Lines and writing crowd the rim of a circle that fills its cell, but it has no room to slip.
    cells, start = np.flatnonzero(odd == 2), canvas.pixels(LARGE_RADIUS)
    meeting = (steps[start:] > FAINTEST_RIM).sum(axis=1, dtype=np.uint8).max(axis=0)
    cells = cells[meeting[cells] >= len(ANGLES) - TOUCHING_RAYS]
    usual = np.sort(steps[start:, :, cells], axis=1)[:, TOUCHING_RAYS]
    yield cells, np.outer(start + usual.argmax(axis=0) + 1.5, (1, 0, 0))


def _steps(canvas: Canvas, centres: Floats, angles: Floats, distances: Floats) -> Floats:
    """The fall in tone across three pixels, by distance, ray and centre: NumPy is slow over a short last axis.

    `distances` has one column, or one per centre.
    """
    x, y = (
        centres[:, axis].astype(np.float32) + (way[:, None] * distances[:, None]).astype(np.float32)
        for axis, way in enumerate((np.cos(angles), np.sin(angles)))
    )
    maps = x.reshape(-1, len(centres)), y.reshape(-1, len(centres))
    rays = cv2.remap(canvas.tones, *maps, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE).reshape(x.shape)
    return np.asarray(rays[:-3] - rays[3:])


def _fitted_rims(steps: Floats, slack: int, canvas: Canvas) -> tuple[Floats, Floats]:
    """Each round step in tone: the index of its centre, and its radius and offset from that."""
    length = len(steps)
    distances = np.arange(length)
    rays = (steps > FAINTEST_RIM).view(np.uint8)
    strong = cv2.dilate(rays.reshape(length, -1), np.ones((2 * slack - 1, 1), np.uint8)).reshape(rays.shape)
    complete = len(ANGLES) - STRAY_RAYS <= strong.sum(axis=1, dtype=np.uint8).T
    complete[:, : canvas.pixels(SMALLEST_RADIUS) - 1] = False
    changes = np.flatnonzero(np.diff(complete, axis=1, prepend=False, append=False))
    (centres, starts), ends = np.divmod(changes[::2], length + 1), changes[1::2] % (length + 1)

    windows = (distances > (starts - slack)[:, None]) & (distances < (ends + slack - 1)[:, None])
    steps = np.where(windows[:, None], steps.T[centres], -1)
    peaks = steps.argmax(axis=-1)
    # On the diagonal rays, the sides of an empty cell lie just beyond reach.
    is_within = (peaks == length - 1).sum(axis=-1) <= STRAY_RAYS
    # Most others are where lines cross, and too small to be worth a fit.
    is_within &= (peaks + 1.5 > canvas.pixels(SMALLEST_RADIUS)).sum(axis=-1) > STRAY_RAYS
    centres, steps = centres[is_within], steps[is_within]
    fits, round_enough = _fit_rims(steps)
    round_enough &= fits[:, 0] > canvas.pixels(SMALLEST_RADIUS)
    return centres[round_enough], fits[round_enough]


def _are_whole(canvas: Canvas, centres: Floats, radii: Floats, sign: int, on_edge: Floats) -> Floats:
    """Whether the rim is there all round, as the outline of a number, or of a ship's end, is not."""
    if not len(radii):
        return np.zeros(0, bool)
    distances = radii + np.arange(-RIM_SEARCH - 1.5, RIM_SEARCH + 2)[:, None]
    steps = sign * _steps(canvas, centres, FINE_ANGLES, distances).T
    off_rim = np.abs(steps.argmax(axis=-1) - RIM_SEARCH) > np.maximum(OFF_RIM * radii, 1)[:, None]
    missed = off_rim | (steps.max(axis=-1) < FAINTEST_RIM / 2)
    sideways = np.outer(radii, np.maximum(np.abs(np.cos(FINE_ANGLES)), np.abs(np.sin(FINE_ANGLES))))
    visible = sideways < canvas.pixels(0.5 - LINE_ZONE)
    whole = (missed & visible).sum(axis=-1) < (1 - WHOLE_RIM) * visible.sum(axis=-1)
    # Two crosses side by side make a diamond round their edge, which lies further out towards the axes.
    reaches = steps.argmax(axis=-1).reshape(len(radii), 4, -1)
    bulge = np.median(reaches[..., [0, -1]], axis=(1, 2)) - np.median(reaches[..., 3:-3], axis=(1, 2))
    is_diamond = on_edge & (radii > canvas.pixels(LARGE_RADIUS)) & (bulge > DIAMOND_BULGE * radii)
    return np.asarray(whole & ~is_diamond)


def _fit_rims(steps: Floats) -> tuple[Floats, Floats]:
    """The radius and offset of the circle through the strongest step on each ray, and whether they lie on it."""
    if not len(steps):
        return np.empty((0, 3)), np.empty(0, bool)
    length = steps.shape[-1]
    strong = np.maximum(steps - 0.7 * steps.max(axis=-1, keepdims=True), np.float32(1e-9))
    radii = strong @ np.arange(length, dtype=np.float32) / (strong @ np.ones(length, np.float32)) + 1.5
    _, errors = _fit_circles(radii, np.ones(radii.shape, bool))
    kept = (-errors).argsort(axis=-1).argsort(axis=-1) >= STRAY_RAYS
    fits, errors = _fit_circles(radii, kept)
    is_round = (errors * kept).mean(axis=-1) <= ROUNDNESS * fits[:, 0] + 0.05
    is_centred = np.hypot(fits[:, 1], fits[:, 2]) <= MOST_SLIP * fits[:, 0]
    return fits, is_round & is_centred


def _fit_circles(radii: Floats, kept: Floats) -> tuple[Floats, Floats]:
    """Least squares through the kept rays' points: each radius and offset, and how far every point is off."""
    xs, ys = radii * np.cos(ANGLES), radii * np.sin(ANGLES)
    terms = np.stack([2 * xs, 2 * ys, np.ones_like(xs)], axis=1) * kept[:, None]
    x, y, rest = np.linalg.solve(terms @ terms.transpose(0, 2, 1), terms @ radii[..., None] ** 2).transpose(1, 0, 2)
    radius = np.sqrt(rest + x**2 + y**2)
    return np.hstack([radius, x, y]), np.abs(np.hypot(xs - x, ys - y) - radius)
