"""Scales a glyph into the network's input. Training and reading share this code."""

import cv2
import numpy as np

from ..geometry import Image

TILE_SIZE = 32
GLYPH_SIZE = 28
# Fainter than this share of full ink, a crop is empty paper.
FAINTEST_INK = 0.05


def is_blank(ink: Image) -> bool:
    return ink.size == 0 or not ink.max() >= FAINTEST_INK


def ink_to_tile(ink: Image) -> Image:
    """Centre the glyph's half-ink box in a square tile, keeping its aspect, with its darkest ink at 1."""
    ink = np.maximum(ink, 0, dtype=np.float32)
    ink /= ink.max()
    left, top, width, height = cv2.boundingRect((ink >= 0.5).view(np.uint8))
    scale = GLYPH_SIZE / max(width, height)
    if scale < 1:
        # Shrinking without smoothing would drop hairlines.
        ink = cv2.GaussianBlur(ink, (0, 0), 0.4 / scale, borderType=cv2.BORDER_CONSTANT)
    middle = (TILE_SIZE - 1) / 2
    x, y = left + (width - 1) / 2, top + (height - 1) / 2
    placement = np.array([[scale, 0, middle - scale * x], [0, scale, middle - scale * y]])
    tile: Image = cv2.warpAffine(ink, placement, (TILE_SIZE, TILE_SIZE))
    tile /= max(tile.max(), FAINTEST_INK)
    return tile
