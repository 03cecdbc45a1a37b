"""Wipes out a typeset page's running text, which holds no grid, but has most of the page's outlines and crossings."""

from collections.abc import Iterator, Sequence

from ..geometry import Box, Image
from ..page import Page, Word

FEWEST_LOWER_CASE = 4  # words in a line; a list of clues may have such words too, but is not set so close
WORD_SPACE = 0.6  # in type sizes
WHITE = 255


def without_running_text(page: Page) -> Image:
    lines = list(_running_lines(page.words or ()))
    image = page.image.copy() if lines else page.image
    for line in lines:
        patch = image[line.grown(2).window]
        # On a tint, the patch would have edges of its own.
        if patch.size and patch[:, [0, -1]].min() == WHITE:
            patch[:] = WHITE
    return image


def _running_lines(words: Sequence[Word]) -> Iterator[Box]:
    start = 0
    for stop, last in enumerate(words, 1):
        if stop == len(words) or not _follows(words[stop], last):
            if sum(word.text.islower() and len(word.text) > 1 for word in words[start:stop]) >= FEWEST_LOWER_CASE:
                yield words[start].box.union(last.box)
            start = stop


def _follows(word: Word, last: Word) -> bool:
    return word.box.bottom == last.box.bottom and 0 <= word.box.left - last.box.right < WORD_SPACE * word.size
