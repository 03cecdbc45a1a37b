"""Values and grey images, kept small while they wait for a later stage."""

import pickle
from math import prod
from typing import Generic, TypeVar

import cv2
import numpy as np

from .geometry import Floats, Image

T = TypeVar("T")


class Packed(Generic[T]):
    """A value on its way from one worker to another. Whoever does not need it only copies its bytes."""

    def __init__(self, value: T) -> None:
        self._bytes = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)

    def unpacked(self) -> T:
        value: T = pickle.loads(self._bytes)
        return value


def pack_page(grey: Image) -> bytes:
    """Far smaller than `PackedTones` for so much blank paper, but slow to unpack."""
    options = cv2.IMWRITE_TIFF_COMPRESSION, cv2.IMWRITE_TIFF_COMPRESSION_PACKBITS
    return cv2.imencode(".tiff", grey, options)[1].tobytes()


def unpack_page(packed: bytes) -> Image:
    return np.asarray(cv2.imdecode(np.frombuffer(packed, np.uint8), cv2.IMREAD_GRAYSCALE))


class PackedTones:
    """A drawing is mostly even, so only its changes are kept. An image format takes several times as long."""

    def __init__(self, tones: Floats, step: int, full: float = 1) -> None:
        """They are rounded to steps of so many 255ths of `full`: fewer tones pack smaller."""
        levels = cv2.convertScaleAbs(tones, alpha=255 // step / full).ravel()
        changes = np.ones(len(levels), bool)
        np.not_equal(levels[1:], levels[:-1], out=changes[1:])
        self._changes, self._levels = np.packbits(changes), levels[changes]
        self._shape, self._step = tones.shape, step

    def unpacked(self) -> Floats:
        count = prod(self._shape)
        starts = np.flatnonzero(np.unpackbits(self._changes, count=count).view(bool))
        tones = self._levels * np.float32(self._step) / np.float32(255)
        return tones.repeat(np.diff(starts, append=count)).reshape(self._shape)
