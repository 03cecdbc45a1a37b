"""What goes into the splitting of a booklet's prose, and what comes out."""

from dataclasses import dataclass
from enum import Enum

from ...ocr.geometry import Box
from ...ocr.page import Word

NOWHERE = Box(0, 0, 0, 0)


@dataclass(frozen=True)
class PageProse:
    """A page's words and the boxes of its grids, in page pixels."""

    number: int
    width: float
    height: float
    words: tuple[Word, ...]
    grids: tuple[Box, ...] = ()


class Caption(Enum):
    """What a short label at a grid calls it."""

    NONE = "none"
    EXAMPLE = "example"
    SOLUTION = "solution"
    PUZZLE = "puzzle"
    LEGEND = "legend"


@dataclass(frozen=True)
class GridRef:
    page: int
    position: int  # in that page's grids
    caption: Caption = Caption.NONE


@dataclass(frozen=True)
class Section:
    """A heading with all that stands under it. Grids under no heading have a section without a title."""

    title: str | None
    numbers: tuple[str, ...] = ()
    points: tuple[int, ...] = ()
    page: int = 1
    box: Box = NOWHERE  # of the heading, or of the first grid where there is none
    rules: str = ""
    answer: str = ""  # the Answer paragraph without its label
    example_answer: str | None = None
    context: str = ""  # the round's banner, and on a second line its introduction
    grids: tuple[GridRef, ...] = ()
