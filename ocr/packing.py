"""Values and grey images, kept small while they wait for a later stage."""

import pickle
from typing import Generic, TypeVar

import cv2
import numpy as np

from .geometry import Floats, Image

T = TypeVar("T")

# Run lengths take a third of the time of PNG, and a drawing is mostly even.
RUN_LENGTHS = (cv2.IMWRITE_TIFF_COMPRESSION, cv2.IMWRITE_TIFF_COMPRESSION_PACKBITS)


class Packed(Generic[T]):
    """A value on its way from one worker to another. Whoever does not need it only copies its bytes."""

    def __init__(self, value: T) -> None:
        self._bytes = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)

    def unpacked(self) -> T:
        value: T = pickle.loads(self._bytes)
        return value


def pack_image(grey: Image) -> bytes:
    return cv2.imencode(".tiff", grey, RUN_LENGTHS)[1].tobytes()


def unpack_image(packed: bytes) -> Image:
    return np.asarray(cv2.imdecode(np.frombuffer(packed, np.uint8), cv2.IMREAD_GRAYSCALE))


def pack_tones(tones: Floats, step: int, full: float = 1) -> bytes:
    """Rounded to steps of so many 255ths of `full`: fewer tones pack smaller."""
    return pack_image(cv2.convertScaleAbs(tones, alpha=255 // step / full) * np.uint8(step))


def unpack_tones(packed: bytes) -> Floats:
    return np.divide(unpack_image(packed), 255, dtype=np.float32)
