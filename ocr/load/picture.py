"""Pages of a picture file."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
import PIL.Image
import PIL.ImageOps

from ...errors import GridkeyError, InputError
from ..flatten import flatten
from ..geometry import Image
from ..page import Page
from .document import Document
from .kinds import HEIF, Kind, read_head

MAX_MEGAPIXELS = 120
FEWEST_PIXELS_A_SIDE = 16
FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "AVIF")


class PictureDocument(Document):
    kind = Kind.PICTURE

    def __init__(self, path: Path) -> None:
        with _decoding(path):
            self._file = _open_picture(path)
            # The further frames of other formats are previews, depth maps and animation.
            page_count = getattr(self._file, "n_frames", 1) if self._file.format == "TIFF" else 1
        super().__init__(path, page_count)

    def close(self) -> None:
        self._file.close()

    def page(self, number: int) -> Page:
        return flatten(self.pixels(number), number)

    def pixels(self, number: int) -> Image:
        """A page in BGR, turned as its EXIF data says."""
        index = self._index(number)
        with _decoding(self.path):
            if self.page_count > 1:
                self._file.seek(index)
            width, height = self._file.size
            if width * height > MAX_MEGAPIXELS * 1e6:
                raise _too_large(self.path)
            if min(width, height) < FEWEST_PIXELS_A_SIDE:
                raise InputError(f"{self.path.name} is only {width}x{height} pixels; give a larger picture")
            PIL.ImageOps.exif_transpose(self._file, in_place=True)
            return _picture_to_bgr(self._file)


def _open_picture(path: Path) -> PIL.Image.Image:
    if HEIF.match(read_head(path)):
        import pi_heif

        pi_heif.register_heif_opener()
        return PIL.Image.open(path, formats=("HEIF", "AVIF"))
    return PIL.Image.open(path, formats=FORMATS)


@contextmanager
def _decoding(path: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except GridkeyError:
        raise
    except (PIL.Image.DecompressionBombError, MemoryError):
        raise _too_large(path) from None
    except Exception as error:  # Pillow's decoders raise nearly every built-in kind on damaged data
        raise InputError(f"{path.name} is a damaged picture; copy or export it again") from error


def _too_large(path: Path) -> InputError:
    return InputError(f"{path.name} is too large (the limit is {MAX_MEGAPIXELS} megapixels); scale it down")


def _picture_to_bgr(picture: PIL.Image.Image) -> Image:
    if picture.mode.startswith(("I", "F")):
        deep = np.nan_to_num(np.asarray(picture, np.float32))
        return cv2.cvtColor(cv2.convertScaleAbs(deep, alpha=255 / (float(deep.max()) or 1)), cv2.COLOR_GRAY2BGR)
    if picture.has_transparency_data:
        picture = _on_plain_ground(picture.convert("RGBA"))
    if picture.mode != "RGB":
        picture = picture.convert("RGB")
    return np.frombuffer(bytearray(picture.tobytes("raw", "BGR")), np.uint8).reshape(picture.height, picture.width, 3)


def _on_plain_ground(picture: PIL.Image.Image) -> PIL.Image.Image:
    """Put white behind a picture, or black if all it has is sparse light ink."""
    grey, alpha = np.asarray(picture.convert("L")), np.asarray(picture.getchannel("A"))
    ink = grey[alpha > 127]
    light_ink = 0 < ink.size < grey.size / 2 and np.percentile(ink, 2) > 160
    return PIL.Image.alpha_composite(PIL.Image.new("RGBA", picture.size, "black" if light_ink else "white"), picture)
