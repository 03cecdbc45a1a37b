"""From a page's words to phrases: the stretches of a line that stand together."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from statistics import median

from ...ocr.geometry import Box
from ...ocr.page import Word
from .model import PageProse

# In type sizes.
PHRASE_GAP = 1.3
CLUE_GAP = 0.6  # a lone number or letter this far from the text, beside a grid, is a clue
CLUE_MARGIN = 5.0
ROW_SHIFT = 0.45

_REAL_WORD = re.compile(r"[^\W\d_][a-zà-ž]|(?=[A-Z]*[AEIOUY])[A-Z]{3}")


@dataclass(frozen=True, eq=False)
class Phrase:
    words: tuple[Word, ...]

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def box(self) -> Box:
        return reduce(Box.union, (word.box for word in self.words))

    @cached_property
    def real_words(self) -> tuple[Word, ...]:
        return tuple(word for word in self.words if is_real_word(word.text))

    @cached_property
    def size(self) -> float:
        return median(word.size for word in self.real_words or self.words)

    @cached_property
    def bold(self) -> bool:
        """Whether it opens in bold, and stays so for its first two words."""
        return all(word.bold for word in (self.real_words or self.words)[:2])

    @cached_property
    def is_sentence(self) -> bool:
        """Whether it reads like a line of running text, and not like a title or label."""
        return len(self.real_words) >= 3 and sum(word.text[0].islower() for word in self.real_words) >= 2

    def is_level_with(self, other: Phrase) -> bool:
        return abs(self.box.y - other.box.y) < ROW_SHIFT * max(self.size, other.size)

    def joined(self, other: Phrase) -> Phrase:
        return Phrase(self.words + other.words)


def is_real_word(text: str) -> bool:
    """Clues, keys and markers are not."""
    return _REAL_WORD.search(text) is not None


def page_to_phrases(page: PageProse) -> list[Phrase]:
    """In reading order, without what is written in the grids."""
    words = sorted((word for word in page.words if word.text and word.size > 0), key=lambda word: word.box.left)
    phrases = (Phrase(tuple(run)) for run in _words_to_runs(words, page.grids))
    return in_reading_order(phrase for phrase in phrases if phrase.is_sentence or not _is_in_grid(phrase, page.grids))


def in_reading_order(phrases: Iterable[Phrase]) -> list[Phrase]:
    return [phrase for row in phrases_to_rows(phrases) for phrase in row]


def phrases_to_rows(phrases: Iterable[Phrase]) -> list[list[Phrase]]:
    rows: list[list[Phrase]] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.box.y):
        if rows and phrase.is_level_with(rows[-1][0]):
            rows[-1].append(phrase)
        else:
            rows.append([phrase])
    return [sorted(row, key=lambda phrase: phrase.box.left) for row in rows]


def body_size(phrases: Iterable[Phrase]) -> float | None:
    """The size of the running text, if there is any."""
    sizes = [word.size for phrase in phrases if phrase.is_sentence for word in phrase.real_words]
    return median(sizes) if sizes else None


def overlap_across(a: Box, b: Box) -> float:
    """How far two boxes overlap from left to right; negative for the gap between them."""
    return min(a.right, b.right) - max(a.left, b.left)


def _words_to_runs(words: Sequence[Word], grids: Sequence[Box]) -> list[list[Word]]:
    if not words:
        return []
    band_height = median(word.size for word in words)
    runs: list[list[Word]] = []
    bands: dict[int, list[list[Word]]] = defaultdict(list)
    for word in words:
        band = int(word.box.y / band_height)
        near = (run for index in (band - 1, band, band + 1) for run in bands[index])
        fitting = [run for run in near if _continues(run[-1], word, grids)]
        run = min(fitting, key=lambda run: abs(run[-1].box.y - word.box.y), default=[])
        if not run:
            runs.append(run)
        if not run or int(run[-1].box.y / band_height) != band:
            bands[band].append(run)
        run.append(word)
    return runs


def _continues(last: Word, word: Word, grids: Sequence[Box]) -> bool:
    size = min(last.size, word.size)
    gap = word.box.left - last.box.right
    if gap > PHRASE_GAP * size or abs(last.box.y - word.box.y) > ROW_SHIFT * max(last.size, word.size):
        return False
    if gap < CLUE_GAP * size:
        return True
    return not any(
        grid.grown(CLUE_MARGIN * size).holds(token.box.x, token.box.y)
        for token in (last, word)
        if not is_real_word(token.text)
        for grid in grids
    )


def _is_in_grid(phrase: Phrase, grids: Sequence[Box]) -> bool:
    return any(grid.holds(phrase.box.x, phrase.box.y) for grid in grids)
