"""The connected patches of a mask, with their boxes."""

from collections.abc import Sequence
from itertools import compress

import cv2
import numpy as np

from .geometry import Floats, Image, stacked


def connected_patches(mask: Image) -> tuple[int, Image, Image, Floats]:
    """What `cv2.connectedComponentsWithStats` gives, by an algorithm that measures in under half the time."""
    return cv2.connectedComponentsWithStatsWithAlgorithm(np.asarray(mask, np.uint8), 8, cv2.CV_32S, cv2.CCL_BBDT)


def patch_outlines(mask: Image) -> list[Image]:
    """Also of the patches in another's hole. On a page that is mostly blank, this is faster than numbering them."""
    outlines, nesting = cv2.findContours(mask.view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    return list(compress(outlines, (nesting[0, :, 3] < 0).tolist())) if outlines else []


def outlines_to_boxes(outlines: Sequence[Image]) -> Floats:
    """A row of left, top, right and bottom for each."""
    boxes = stacked(map(cv2.boundingRect, outlines))
    boxes[:, 2:] += boxes[:, :2]
    return boxes
