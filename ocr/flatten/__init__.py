"""Turn a photo, scan or screenshot into an upright, flat and evenly lit page."""

import cv2
import numpy as np

from ..geometry import Box, Image
from ..page import Page


def flatten(picture: Image, number: int = 1) -> Page:
    def detail(box: Box, scale: float) -> Image:
        matrix = np.array([[scale, 0, (0.5 - box.left) * scale - 0.5], [0, scale, (0.5 - box.top) * scale - 0.5]])
        size = round(box.width * scale), round(box.height * scale)
        return cv2.warpAffine(picture, matrix, size, flags=cv2.INTER_CUBIC, borderValue=(255, 255, 255))

    return Page(number, cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), detail, np.asarray)
