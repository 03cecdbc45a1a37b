"""Measure how much wider than high a level page's cells are."""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..geometry import Floats, Image

TILE = 256
PERIODS = (5, 128)  # pixels
STEP = 0.005  # in log frequency
MOST_STRETCH = 1.25
LEAST_LIKENESS = 0.55
FULL_INK = 50  # grey levels; counted in full, black lines of text would drown the rhythm of a pale grid


def cell_aspect(grey: Image) -> float:
    """The stretch at which the rhythm across matches the rhythm down, as in any grid; 1 if there is no grid."""
    ink = np.pad(np.minimum(255 - grey, FULL_INK), TILE // 4)
    if min(ink.shape) < TILE:
        return 1.0
    tiles = sliding_window_view(ink, (TILE, TILE))[:: TILE // 3, :: TILE // 3]
    across, down = (_rhythms(tiles.sum(axis=axis, dtype=np.uint16).reshape(-1, TILE)) for axis in (2, 3))
    reach = round(np.log(MOST_STRETCH) / STEP)
    shifted = sliding_window_view(np.pad(down, ((0, 0), (reach, reach))), down.shape[1], axis=1)
    likeness = np.einsum("tsf,tf->ts", shifted, across)
    best = int((np.maximum(likeness, 0) ** 4).sum(axis=0).argmax())
    if likeness[:, best].max() < LEAST_LIKENESS or best in (0, 2 * reach):
        return 1.0
    return float(np.exp((best - reach) * STEP))


def _rhythms(profiles: Floats) -> Floats:
    """Each profile's spectral peaks over log frequency, where a stretch is a shift, scaled to length one."""
    centred = (profiles - profiles.mean(axis=1, keepdims=True)) * np.hanning(TILE)
    spectra = np.abs(np.fft.rfft(centred, 8 * TILE)).astype(np.float32)
    peaks = spectra - cv2.blur(spectra, (8 * 12 + 1, 1))
    frequencies = np.exp(np.arange(-np.log(PERIODS[1]), -np.log(PERIODS[0]), STEP))
    picked = peaks[:, np.round(frequencies * 8 * TILE).astype(int)] * frequencies
    return np.asarray(picked / (np.linalg.norm(picked, axis=1, keepdims=True) + 1e-6))
