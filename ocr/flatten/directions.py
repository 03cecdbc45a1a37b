"""Measure, patch by patch, which way the print runs.

Rules, dashes, rows of dots and lines of text all put their energy on one ray of a patch's spectrum.
"""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..geometry import Floats, Image

PATCH = 64
FREQUENCIES = (3, 27)  # waves to a patch
RAY_WIDTH = 0.7  # in steps of frequency
FAINTEST_PATCH = 2.0  # grey levels, as a standard deviation
CLEAR_PATCH = 8.0
PEAK_REACH = 10  # degrees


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
    rows, cols = np.nonzero(tiles[:, :, half // 2 : -half // 2, half // 2 : -half // 2].max(axis=(2, 3)) > 32)
    window = _window()
    patches = tiles[rows, cols] * window
    patches -= patches.sum(axis=(1, 2), keepdims=True) / window.sum() * window
    energy = patches * patches
    total = energy.sum(axis=(1, 2)) + 1e-6
    steps = np.arange(PATCH) + 0.5 - half // 2
    centres = np.column_stack([energy.sum(axis=1) @ steps, energy.sum(axis=2) @ steps]) / total[:, None]
    places = (centres + np.column_stack([cols, rows]) * half) / max(grey.shape)
    strength = np.clip((np.sqrt(total / (window**2).sum()) - FAINTEST_PATCH) / CLEAR_PATCH, 0, 1)

    used, rays = _rays()
    spectra = np.fft.rfft2(patches).reshape(len(patches), PATCH * (half + 1))[:, used]
    by_angle = (spectra.real**2 + spectra.imag**2) @ rays + 1e-6
    first = by_angle.argmax(axis=1)
    across = (first[:, None] + np.arange(60, 121)) % 180
    second = (first + 60 + np.take_along_axis(by_angle, across, axis=1).argmax(axis=1)) % 180
    return _peaks(by_angle, first, places, strength) | _peaks(by_angle, second, places, strength)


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
    """The frequencies that count, and how much each adds to each whole degree of direction."""
    across, down = (k.ravel() for k in np.meshgrid(np.arange(PATCH // 2 + 1), np.fft.fftfreq(PATCH, 1 / PATCH)))
    radius = np.hypot(across, down)
    used = np.flatnonzero((radius >= FREQUENCIES[0]) & (radius <= FREQUENCIES[1]) & ((across > 0) | (down > 0)))
    angles = np.radians(np.arange(180))
    off_ray = np.outer(across[used], np.cos(angles)) + np.outer(down[used], np.sin(angles))
    closeness = np.exp(-0.5 * (off_ray / RAY_WIDTH) ** 2) * (np.abs(off_ray) < 5 * RAY_WIDTH)
    return used, (closeness * radius[used, None]).astype(np.float32)
