"""Measure which way rows of dots run. They have too little ink to show in a spectrum beside a grid's digits."""

import cv2
import numpy as np

from ..geometry import Floats, Image
from .directions import Directions

INK_LEVEL = 200
LARGEST_DOT = 0.03  # of the picture's long side
MOST_DOTS = 1500
NEIGHBOURS = 5
WEIGHT = 0.3  # of three dots in a row, against one clear patch

# In the distance from a dot to its neighbour.
WIDEST_DOT = 0.34
UNEVENNESS = 0.1
FARTHEST_NEIGHBOUR = 1.3  # of the nearest, which leaves out the diagonals


def dot_directions(grey: Image) -> Directions:
    """A direction at each dot that lies midway between two of its nearest neighbours."""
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
    return Directions(middles, np.angle(steps[dot, one] - steps[dot, other]) % np.pi, np.full(len(dot), WEIGHT))


def _find_dots(grey: Image) -> tuple[Floats, Floats]:
    """The places, as complex numbers, and the sizes of the small solid blots."""
    _, _, stats, centres = cv2.connectedComponentsWithStats((grey < INK_LEVEL).astype(np.uint8), connectivity=8)
    width, height, area = stats[1:, 2:].T
    longer, shorter = np.maximum(width, height), np.minimum(width, height)
    round_and_solid = (longer <= 1.3 * shorter + 1) & (area > 0.62 * width * height)
    dots = np.flatnonzero(round_and_solid & (longer < LARGEST_DOT * max(grey.shape)))[:MOST_DOTS]
    return ((centres[1:][dots] + 0.5) @ [1, 1j]).astype(np.complex64), longer[dots]
