"""A page as the reader sees it, whether it came from a PDF, a scan or a photo."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from .geometry import Box, Floats, Image
from .vectors import Vectors

ASCENT, DESCENT = 0.8, 0.2  # a word's box above and below its baseline, in type sizes


@dataclass(frozen=True)
class Word:
    """A word of the prose, with its box in page pixels."""

    text: str
    box: Box
    size: float  # of the type, in page pixels
    bold: bool = False
    font: str = ""  # empty where it is not known

    @classmethod
    def on_baseline(
        cls, text: str, left: float, right: float, baseline: float, size: float, bold: bool = False, font: str = ""
    ) -> Self:
        return cls(text, Box(left, baseline - ASCENT * size, right, baseline + DESCENT * size), size, bold, font)


@dataclass(frozen=True, eq=False)
class Page:
    """An upright, flat page. Page pixels are those of `image`, measured from its top left corner."""

    number: int
    image: Image  # 8-bit grey, dark ink on evenly white paper
    detail: Callable[[Box, float], Image]  # a box of the page in BGR or grey, magnified from the source
    to_source: Callable[[Floats], Floats]  # (n, 2) page pixels to pixels of the picture or points of the PDF page
    words: tuple[Word, ...] | None = None  # None where the prose has to be recognised from the pixels
    scanned: bool = False  # made by a camera or scanner, so blur and specks are to be expected
    inverted: bool = False  # the source shows light ink on a dark ground
    # Which page pixels the source shows, for a tilted picture that was padded with white; None if it shows them all.
    in_view: Callable[[Floats], Floats] | None = None
    vectors: Vectors | None = None  # of a typeset PDF page
