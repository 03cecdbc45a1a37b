"""What a typeset page says of itself. It is a second witness: it counts only where the ink agrees."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from .geometry import Box, Floats


class Character(NamedTuple):
    """A character of the text layer that is seen, and upright."""

    text: str
    box: Box  # of its outline
    font: int  # tells the fonts of one page apart
    contrast: float  # against its ground, from 0 to 1
    place: int  # among the page's letters


class Vectors(Protocol):
    """Everything is in page pixels. The methods are slow the first time, and give nothing if the page defeats them."""

    def characters(self, is_wanted: Callable[[str], object]) -> Sequence[Character]: ...

    @property
    def paths(self) -> Floats:
        """A row of left, top, right, bottom and number of points for each path, seen or not."""

    def confirms(self, character: Character) -> bool:
        """Whether a second parser finds the same character in that place."""

    def rules(self) -> Floats:
        """A row of left, top, right and bottom for each level or upright line, seen or not."""

    def tables(self) -> list[list[Box]]:
        """The cells of each ruled table."""
