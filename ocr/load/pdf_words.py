"""Join a text layer's letters into the words that can be seen on the page."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..geometry import Box, Image
from ..page import Word
from .pdf_text import Letter
from .pdf_view import View

# In type sizes.
WORD_GAP = 0.14
BASELINE_SHIFT = 0.25

FAINTEST_INK = 24  # grey levels between a word and its ground
COMMONEST_WORDS = {"the", "of", "and", "in", "to", "is", "each", "page", "points"}


@dataclass
class _Run:
    """A word while it is being put together, in page pixels."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    last_left: float


def letters_to_words(letters: Sequence[Letter], view: View, image: Image) -> tuple[Word, ...] | None:
    """The upright words that have ink, or None if the page's prose is not to be had from its text layer."""
    turn = (view.turn + view.sheet.get_rotation() // 90) % 4
    upright = [letter for letter in letters if letter.style.turn == turn]
    words = [_run_to_word(run) for run in _letters_to_runs(upright, view)]
    words = [word for word in words if word.text and _has_ink(word.box, image)]
    return tuple(words) if words and not _is_garbled(upright, words) else None


def _letters_to_runs(letters: Sequence[Letter], view: View) -> Iterator[_Run]:
    if not letters:
        return
    matrix = view.user_space_to_pixels
    corners = [(each.x, each.y, each.left, each.bottom, each.right, each.top) for each in letters]
    places = np.array(corners).reshape(-1, 3, 2) @ matrix[:2, :2].T + matrix[:2, 2]
    spans = np.column_stack([places[:, 0], places[:, 1:, 0].max(axis=1)])
    run = None
    for letter, (left, baseline, right) in zip(letters, np.nan_to_num(spans).tolist(), strict=True):
        size = letter.style.size * view.scale
        if run and not letter.after_space and _continues(run, left, baseline, size):
            run.text += letter.text
            run.right, run.last_left, run.size = max(run.right, right), left, max(run.size, size)
            continue
        if run:
            yield run
        run = _Run(letter.text, left, right, baseline, size, letter.style.bold, left)
    if run:
        yield run


def _continues(run: _Run, left: float, baseline: float, size: float) -> bool:
    size = max(size, run.size)
    level = abs(baseline - run.baseline) < BASELINE_SHIFT * size
    return level and run.last_left - WORD_GAP * size < left < run.right + WORD_GAP * size


def _run_to_word(run: _Run) -> Word:
    text = "".join(c for c in unicodedata.normalize("NFKC", run.text.replace("´", "’")) if c.isprintable() and c != " ")
    return Word.on_baseline(text, run.left, run.right, run.baseline, run.size, run.bold)


def _has_ink(box: Box, image: Image) -> bool:
    patch = image[box.window]
    return patch.size > 0 and int(patch.max()) - int(patch.min()) >= FAINTEST_INK


def _is_garbled(letters: Sequence[Letter], words: Sequence[Word]) -> bool:
    """Fonts that do not name their characters may still use the usual codes, which shows in the commonest words."""
    unnamed = sum(not letter.style.mapped or not letter.text.isprintable() for letter in letters)
    return unnamed > len(letters) / 2 and sum(word.text.lower() in COMMONEST_WORDS for word in words) < 2
