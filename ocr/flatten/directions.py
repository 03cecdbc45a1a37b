"""Measure, patch by patch, which way the print runs.

Rules, dashes, rows of dots and lines of text all put their energy on one ray of a patch's spectrum.
"""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..connected import connected_patches
from ..geometry import Floats, Image

PATCH = 64
BATCH = 32  # patches that stay in the processor's cache
FREQUENCIES = (3, 27)  # waves to a patch
RAY_WIDTH = 0.7  # in steps of frequency
FAINTEST_PATCH = 2.0  # grey levels, as a standard deviation
CLEAR_PATCH = 8.0
PEAK_REACH = 10  # degrees

INK_LEVEL = 200
LARGEST_DOT = 0.03  # of the picture's long side
MOST_DOTS = 1500
NEIGHBOURS = 5
DOT_ROW_WEIGHT = 0.3  # of three dots in a row, against one clear patch

# In the distance from a dot to its neighbour.
WIDEST_DOT = 0.34
UNEVENNESS = 0.1
FARTHEST_NEIGHBOUR = 1.3  # of the nearest, which leaves out the diagonals


@dataclass(frozen=True, eq=False)
class Directions:
    places: Floats  # (n, 2), from the picture's top left, in lengths of its long side
    angles: Floats  # radians, clockwise from level
    weights: Floats  # from 0 to 1

    def __or__(self, other: "Directions") -> "Directions":
        return Directions(
            np.concatenate([self.places, other.places]),
            np.concatenate([self.angles, other.angles]),
            np.concatenate([self.weights, other.weights]),
        )


def measure_directions(grey: Image) -> Directions:
    """The clearest direction in each inked patch, and the clearest one across it."""
    half = PATCH // 2
    ink = cv2.copyMakeBorder(255 - grey, half // 2, half + half // 2, half // 2, half + half // 2, cv2.BORDER_CONSTANT)
    tiles = sliding_window_view(ink, (PATCH, PATCH))[::half, ::half]
    height, width = tiles.shape[:2]
    middles = ink[half // 2 :, half // 2 :][: height * half, : width * half].reshape(height, half, width, half)
    rows, cols = np.nonzero(middles.max(axis=1).max(axis=-1) > 32)
    moments, by_angle = np.empty((len(rows), 3)), np.empty((len(rows), 180), np.float32)
    for batch in (slice(start, start + BATCH) for start in range(0, len(rows), BATCH)):
        moments[batch], by_angle[batch] = _measure_patches(tiles[rows[batch], cols[batch]])
    total = moments[:, 0] + 1e-6
    places = (moments[:, 1:] / total[:, None] + np.column_stack([cols, rows]) * half) / max(grey.shape)
    strength = np.clip((np.sqrt(total / (_window() ** 2).sum()) - FAINTEST_PATCH) / CLEAR_PATCH, 0, 1)
    first = by_angle.argmax(axis=1)
    across = (first[:, None] + np.arange(60, 121)) % 180
    second = (first + 60 + np.take_along_axis(by_angle, across, axis=1).argmax(axis=1)) % 180
    return _peaks(by_angle, first, places, strength) | _peaks(by_angle, second, places, strength)


def _measure_patches(tiles: Image) -> tuple[Floats, Floats]:
    """For each, its energy with the moments of that in x and y, and its energy in each whole degree of direction."""
    window = _window()
    patches = tiles * window
    flat = patches.reshape(len(tiles), -1)
    flat -= np.outer(flat @ _moments()[0] / window.sum(), window)
    moments = np.square(flat) @ _moments().T
    for patch in patches:
        cv2.dft(patch, patch)  # OpenCV's transform is five times as fast as NumPy's
    (real, imaginary), rays = _rays()
    np.square(flat, out=flat)
    return moments, (flat.take(real, axis=1) + flat.take(imaginary, axis=1)) @ rays + 1e-6


@cache
def _moments() -> Floats:
    """The weights of a patch's pixels for its sum, and for its x and y."""
    ys, xs = np.indices((PATCH, PATCH)).reshape(2, -1) + 0.5 - PATCH // 4
    return np.array([np.ones(len(xs)), xs, ys], np.float32)


def _peaks(by_angle: Floats, degrees: Floats, places: Floats, strength: Floats) -> Directions:
    around = (degrees[:, None] + [-PEAK_REACH, -1, 0, 1, PEAK_REACH]) % 180
    far_before, before, peak, after, far_after = np.take_along_axis(by_angle, around, axis=1).T
    shift = np.clip((after - before) / (2 * np.maximum(2 * peak - before - after, 1e-9)), -1, 1)
    prominence = np.clip(1 - np.maximum(far_before, far_after) / peak, 0, 1)
    share = np.minimum(10 * peak / by_angle.max(axis=1), 1)
    return Directions(places, np.radians(degrees + shift), prominence**3 * strength * share)


@cache
def _window() -> Floats:
    steps = np.arange(PATCH) - (PATCH - 1) / 2
    radius = np.minimum(np.hypot(*np.meshgrid(steps, steps)) / (PATCH / 2 + 1), 1)
    return np.asarray(np.cos(radius * np.pi / 2) ** 1.5, np.float32)


@cache
def _rays() -> tuple[Floats, Floats]:
    """Where OpenCV packs the two parts of each frequency that counts, and how much it adds to each whole degree."""
    across, down = (k.ravel() for k in np.meshgrid(np.arange(PATCH), np.fft.fftfreq(PATCH, 1 / PATCH)))
    radius = np.hypot(across, down)
    used = np.flatnonzero((radius >= FREQUENCIES[0]) & (radius <= FREQUENCIES[1]) & ((across > 0) | (down > 0)))
    angles = np.radians(np.arange(180))
    off_ray = np.outer(across[used], np.cos(angles)) + np.outer(down[used], np.sin(angles))
    closeness = np.exp(-0.5 * (off_ray / RAY_WIDTH) ** 2) * (np.abs(off_ray) < 5 * RAY_WIDTH)
    (rows, cols), is_first = np.divmod(used, PATCH), across[used] == 0
    # The first column of the spectrum is packed downwards, and the others across.
    imaginary = np.where(is_first, 2 * rows * PATCH, rows * PATCH + 2 * cols)
    real = imaginary - np.where(is_first, PATCH, 1)
    return np.array([real, imaginary]), (closeness * radius[used, None]).astype(np.float32)


def dot_directions(grey: Image) -> Directions:
    """A direction at each dot that lies midway between two of its nearest neighbours.

    Dots have too little ink to show in a spectrum beside a grid's digits.
    """
    places, sizes = _find_dots(grey)
    if len(places) <= NEIGHBOURS:
        return Directions(np.empty((0, 2)), np.empty(0), np.empty(0))
    distances = np.abs(places[:, None] - places)
    np.fill_diagonal(distances, np.inf)
    steps = places[np.argpartition(distances, NEIGHBOURS - 1, axis=1)[:, :NEIGHBOURS]] - places[:, None]
    lengths = np.abs(steps)
    near = (lengths < FARTHEST_NEIGHBOUR * lengths.min(axis=1, keepdims=True)) & (WIDEST_DOT * lengths > sizes[:, None])
    opposite = np.abs(steps[:, :, None] + steps[:, None, :]) < UNEVENNESS * lengths[:, :, None]
    dot, one, other = np.nonzero(np.triu(opposite & near[:, :, None] & near[:, None, :]))
    middles = np.column_stack([places[dot].real, places[dot].imag]) / max(grey.shape)
    return Directions(middles, np.angle(steps[dot, one] - steps[dot, other]) % np.pi, np.full(len(dot), DOT_ROW_WEIGHT))


def _find_dots(grey: Image) -> tuple[Floats, Floats]:
    """The places, as complex numbers, and the sizes of the small solid components."""
    _, _, stats, centres = connected_patches(grey < INK_LEVEL)
    width, height, area = stats[1:, 2:].T
    longer, shorter = np.maximum(width, height), np.minimum(width, height)
    round_and_solid = (longer <= 1.3 * shorter + 1) & (area > 0.62 * width * height)
    dots = np.flatnonzero(round_and_solid & (longer < LARGEST_DOT * max(grey.shape)))[:MOST_DOTS]
    return ((centres[1:][dots] + 0.5) @ [1, 1j]).astype(np.complex64), longer[dots]
