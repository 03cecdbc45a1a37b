"""The part of reading a page's prose that needs no other page."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...ocr.geometry import Box
from ...ocr.page import Word
from .letter_spacing import close_up_headings
from .phrases import Phrase, prose_phrases


@dataclass(frozen=True)
class PageProse:
    """A page's phrases and the boxes of its grids, in page pixels."""

    number: int
    width: float
    height: float
    phrases: tuple[Phrase, ...]
    grids: tuple[Box, ...]


def words_to_prose(number: int, width: float, height: float, words: Sequence[Word], grids: Sequence[Box]) -> PageProse:
    return PageProse(number, width, height, tuple(prose_phrases(close_up_headings(words, grids), grids)), tuple(grids))
