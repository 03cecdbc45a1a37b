"""Laying out words and grid boxes as a page of prose."""

import random
import textwrap
from dataclasses import dataclass, field, replace

from gridkey.ocr.geometry import Box
from gridkey.ocr.page import Word
from gridkey.parse.prose import PageProse, words_to_prose

BODY = 20
RULES = "Colour some of the squares so that the numbers count the coloured squares next to them."


@dataclass
class Sheet:
    number: int = 1
    width: int = 1200
    height: int = 1700
    words: list[Word] = field(default_factory=list)
    grids: list[Box] = field(default_factory=list)

    def line(self, text: str, x: float, y: float, size: float = BODY, bold: bool = False) -> "Sheet":
        for word in text.split():
            right = x + 0.5 * size * len(word)
            self.words.append(Word(word, Box(x, y - size / 2, right, y + size / 2), size, bold))
            x = right + 0.3 * size
        return self

    def heading(self, text: str, x: float, y: float) -> "Sheet":
        return self.line(text, x, y, size=26, bold=True)

    def paragraph(self, text: str, x: float, y: float, letters: int = 45) -> "Sheet":
        for index, line in enumerate(textwrap.wrap(text, letters)):
            self.line(line, x, y + 1.3 * BODY * index)
        return self

    def grid(self, x: float, y: float, side: float = 150) -> "Sheet":
        self.grids.append(Box(x, y, x + side, y + side))
        return self

    def puzzle(self, heading: str, x: float, y: float) -> "Sheet":
        """A heading, its rules and a grid, 350 high and 450 wide."""
        return self.heading(heading, x, y).paragraph(RULES, x, y + 40).grid(x + 100, y + 130)

    def page(self) -> PageProse:
        return words_to_prose(self.number, self.width, self.height, self.words, self.grids)

    def as_recognised(self, seed: int) -> PageProse:
        """Without bold, and with rough sizes and places."""
        rng = random.Random(seed)
        words = tuple(
            Word(word.text, word.box.shifted(0, rng.uniform(-2, 2)), word.size * rng.uniform(0.88, 1.12))
            for word in self.words
        )
        return replace(self, words=words).page()
