"""From a page's words to its phrases, which needs no other page. Letter-spaced headings ("T A P A") are closed up."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ...ocr.geometry import Box
from ...ocr.page import Word
from .heading_text import read_heading_text
from .paragraphs import stands_apart
from .phrases import Phrase, is_just_below, prose_phrases, words_to_phrases
from .titles import title_matches

FEWEST_LETTERS = 4
WORD_SPACE = 0.17  # type sizes by which a gap between words exceeds the usual one between letters
FEWEST_ENTRIES = 3  # a title may take two lines
ENTRY_GAP = 1.0  # in type sizes
BESIDE = 3.0
CLUE_REACH = 1.5
SAME_TYPE = 0.1

_ENTRY = re.compile(r"[A-Z][A-Z ,.'-]+")
_FIRST_LETTERS = re.compile(r"[A-F ]+")
_PIECE = re.compile(r".|\d+[.)]")  # a character, or the number of a heading that is not spaced itself


@dataclass(frozen=True)
class PageProse:
    """A page's phrases and the boxes of its grids, in page pixels."""

    number: int
    width: float
    height: float
    phrases: tuple[Phrase, ...]
    grids: tuple[Box, ...]


def words_to_prose(number: int, width: float, height: float, words: Sequence[Word], grids: Sequence[Box]) -> PageProse:
    lines = prose_phrases(close_up_headings(words, grids), grids)
    phrases = [part for line in lines for part in _without_label(line, grids)]
    listed = _word_lists(phrases, grids)
    return PageProse(number, width, height, tuple(each for each in phrases if each not in listed), tuple(grids))


def _without_label(line: Phrase, grids: Sequence[Box]) -> tuple[Phrase, ...]:
    """A figure's legend or label may stand just after a line of text, but on a baseline of its own."""
    for at, (last, word) in enumerate(pairwise(line.words), start=1):
        if stands_apart(last, word) and any(grid.gap(word.box) < grid.length for grid in grids):
            text, label = Phrase(line.words[:at]), Phrase(line.words[at:])
            if text.is_sentence and not label.is_sentence:
                return text, label
    return (line,)


def _word_lists(phrases: Sequence[Phrase], grids: Sequence[Box]) -> set[Phrase]:
    """Columns of words in capitals near a grid are its clues, even if one is TAPA or SOLUTION."""
    columns: list[list[Phrase]] = []
    for phrase in (phrase for phrase in phrases if _ENTRY.fullmatch(phrase.text)):
        if column := next((column for column in columns if _is_next_entry(phrase, column[-1])), None):
            column.append(phrase)
        else:
            columns.append([phrase])
    near = [column for column in columns if any(grid.gap(each.box) < grid.length for grid in grids for each in column)]
    long = [phrase for column in near if _is_list(column, phrases, grids) for phrase in column]
    last = [column for column in near if len(column) > 1 and any(map(column[0].is_level_with, long))]
    return {*long, *(phrase for column in last for phrase in column)}


def _is_list(column: Sequence[Phrase], phrases: Sequence[Phrase], grids: Sequence[Box]) -> bool:
    """Two lines may be a title, unless they stand close beside a grid with no rules under them."""
    if len(column) != FEWEST_ENTRIES - 1:
        return len(column) >= FEWEST_ENTRIES
    first, last = column
    is_beside = any(
        grid.top < first.box.y < grid.bottom and grid.gap(first.box) < BESIDE * first.size for grid in grids
    )
    has_rules = any(phrase.is_sentence and is_just_below(phrase, last, BESIDE) for phrase in phrases)
    return is_beside and not has_rules and not title_matches(f"{first.text} {last.text}")


def _is_next_entry(phrase: Phrase, above: Phrase) -> bool:
    return abs(phrase.size / above.size - 1) < SAME_TYPE and is_just_below(phrase, above, ENTRY_GAP)


def close_up_headings(words: Sequence[Word], grids: Sequence[Box]) -> Sequence[Word]:
    """Clues and keys are rows of single letters too, so only what then reads as a heading is closed up."""
    pieces = [
        word
        for word in words
        if word.size > 0
        and _PIECE.fullmatch(word.text)
        and not any(grid.holds(word.box.x, word.box.y) for grid in grids)
    ]
    for spaced in filter(_could_spell_words, words_to_phrases(pieces)):
        closed = _close_up(spaced)
        if not _are_clues(closed, grids) and _is_heading(closed.text):
            words = (*(word for word in words if word not in spaced.words), *closed.words)
    return words


def _could_spell_words(spaced: Phrase) -> bool:
    """Letters in the order of the alphabet are a list."""
    letters = [word.text for word in spaced.words if word.text.isalpha()]
    return len(letters) >= FEWEST_LETTERS and letters != sorted(letters)


def _are_clues(closed: Phrase, grids: Sequence[Box]) -> bool:
    """The first letters of the alphabet along a grid, which spell a title only by chance."""
    is_along = any(grid.gap(closed.box) < CLUE_REACH * closed.size for grid in grids)
    return is_along and _FIRST_LETTERS.fullmatch(closed.text) is not None


def _close_up(spaced: Phrase) -> Phrase:
    gaps = [piece.box.left - last.box.right for last, piece in pairwise(spaced.words)]
    letter_gap = sorted(gaps)[len(gaps) // 2]
    words: list[Word] = [spaced.words[0]]
    for gap, piece in zip(gaps, spaced.words[1:], strict=True):
        if gap > letter_gap + WORD_SPACE * piece.size:
            # So wide a gap would part the heading, as it parts a clue from the text beside it.
            words[-1] = replace(words[-1], box=words[-1].box._replace(right=words[-1].box.right + letter_gap))
            words.append(piece)
        else:
            words[-1] = replace(words[-1], text=words[-1].text + piece.text, box=words[-1].box.union(piece.box))
    return Phrase(tuple(words))


def _is_heading(text: str) -> bool:
    heading = read_heading_text(text)
    is_numbered = heading.punctuated or heading.announced
    return is_numbered or bool(heading.points) or any(not match.loose for match in title_matches(heading.title))
