"""Settings that are drawn or written beside a grid."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace

from ...ocr.drawing import Drawing, Mark
from ...ocr.geometry import Box
from ...ocr.page import Word
from ...solve.genre import Genre
from ...solve.puzzle import Settings
from ..prose import settings_in_label
from .characters import ARROWS, DIGITS, LETTERS, are_level, bounds, bracketed, fit, glyphs_to_runs, likeliest, separate
from .fleets_and_banks import read_bank, read_fleet

# All in cells.
LABEL_REACH = 2.6
SHARED_LABEL_REACH = 1.5  # of one that stands nearer to another grid
SMALLEST_GLYPH = 0.15
STAR_REACH = 1.2
STAR_GAP = 0.8  # between a star and its number
SMALLEST_STAR_COUNT = 0.25

# In glyph heights.
GLYPH_SPACING = 2.4
WORD_SPACE = 0.7
PUNCTUATION = 0.42

LABEL_WORDS = 6
NUMBERED_LINES = 4
SAME_HEIGHT = 0.3  # the share by which blurred digits of one size may differ


def merge_settings(first: Settings, *others: Settings) -> Settings:
    """Each setting from the first that has it."""
    for other in others:
        unset = [field.name for field in fields(Settings) if getattr(first, field.name) is None]
        first = replace(first, **{name: getattr(other, name) for name in unset})
    return first


def read_settings(drawing: Drawing, figure: Box, genre: Genre) -> Settings:
    """`figure` is the grid with its outside clues."""
    drawn = Settings(
        fleet=read_fleet(drawing) if "fleet" in genre.accepts else None,
        shapes=read_bank(drawing) if "shapes" in genre.accepts else None,
        stars=_stars(drawing) if "stars" in genre.accepts else None,
    )
    if not (genre.accepts or genre.square):  # a label may give a Latin square other numbers
        return drawn
    labels = [*_ink_labels(drawing), *_word_labels(drawing)]
    labels.sort(key=lambda label: (_is_shared(label[0], drawing), figure.gap(label[0]) + drawing.frame.gap(label[0])))
    return merge_settings(drawn, *(settings_in_label(text) for box, text in labels if figure.gap(box) < LABEL_REACH))


def _is_shared(label: Box, drawing: Drawing) -> bool:
    """Whether it stands between this grid and another, whose clues and markers may have pushed it so far."""
    frame = drawing.frame
    return any(
        (other.left < label.x < other.right and min(frame.y, other.y) < label.y < max(frame.y, other.y))
        or (other.top < label.y < other.bottom and min(frame.x, other.x) < label.x < max(frame.x, other.x))
        for other in drawing.neighbours
        if other.gap(label) < other.length
    )


def _ink_labels(drawing: Drawing) -> Iterator[tuple[Box, str]]:
    glyphs = [mark for mark in separate(drawing.margin) if mark.box.height < 1]
    tall = [glyph for glyph in glyphs if glyph.box.height > SMALLEST_GLYPH]
    for run in (*bracketed(glyphs), *glyphs_to_runs(tall, GLYPH_SPACING)):
        box = bounds(run)
        members = [glyph for glyph in glyphs if box.grown(0.1).holds(glyph.box.x, glyph.box.y)]
        text = "".join(_character(glyph, box) for glyph in members)
        # Outside clues also stand in runs, but without brackets, commas or dashes.
        if set(text) & set("(),-=") and (not run[0].foreign or drawing.frame.gap(box) < SHARED_LABEL_REACH):
            yield box, text


def _word_labels(drawing: Drawing) -> Iterator[tuple[Box, str]]:
    """The phrases that are too short to be prose."""
    phrases: list[list[Word]] = []
    for word in sorted(drawing.words, key=lambda word: word.box.left):
        if phrase := next((phrase for phrase in phrases if _follows(phrase[-1], word)), None):
            phrase.append(word)
        else:
            phrases.append([word])
    for phrase in phrases:
        text = " ".join(word.text for word in phrase)
        if len(phrase) <= LABEL_WORDS and re.search(r"[a-z]{2}|[-–~,={★]", text) and not text.endswith("."):
            yield phrase[0].box.union(phrase[-1].box), text


def _follows(first: Word, second: Word) -> bool:
    one, other = first.box, second.box
    is_near = one.top < other.bottom and other.top < one.bottom and other.left - one.right < WORD_SPACE * second.size
    return is_near and are_level(one, other)


def _character(glyph: Mark, line: Box) -> str:
    if glyph.box.height < PUNCTUATION * line.height:
        return "-" if glyph.box.width > 1.3 * glyph.box.height else ","
    return likeliest(glyph, DIGITS + LETTERS + "()=") or "?"


def yielding_to_prose(drawn: Settings, drawing: Drawing, said: Settings) -> Settings:
    """A digit without a star beside it may be any label, so it gives way to a number of stars in the rules."""
    if said.stars and drawn.stars and drawn.stars == _stars(drawing) and not _star_signs(drawing):
        return replace(drawn, stars=None)
    return drawn


def _marks_near(drawing: Drawing) -> list[Mark]:
    return [mark for mark in drawing.margin if drawing.frame.gap(mark.box) < STAR_REACH and not mark.foreign]


def _star_signs(drawing: Drawing) -> list[Mark]:
    return [mark for mark in _marks_near(drawing) if mark.readings.chance("star") > 0.5]


def _stars(drawing: Drawing) -> int | None:
    """A number with or without a star beside it, or as many stars."""
    near, stars = _marks_near(drawing), _star_signs(drawing)
    digits = [mark for mark in near if mark.readings.chance(*"123456") > 0.8 and mark.box.height > SMALLEST_STAR_COUNT]
    beside = [mark for mark in digits if any(mark.box.grown(STAR_GAP).overlap(star.box) for star in stars)]
    beside = [mark for mark in beside if any(are_level(mark.box, star.box) for star in stars)] or beside
    bare = [digit for digit in digits if not _numbers_a_line(digit, near) and not _labels_a_line(digit, drawing)]
    counts = beside or ([] if len(stars) > 1 else bare)
    if len(counts) == 1:
        return int(likeliest(counts[0], DIGITS))
    return len(stars) if stars and not beside else None


def _labels_a_line(digit: Mark, drawing: Drawing) -> bool:
    """It stands at the end of a row, or beside an arrow."""
    arrows = [mark for mark in drawing.margin if fit(mark, ARROWS) > 0.6]
    return 0 < digit.box.y < drawing.rows or any(digit.box.gap(arrow.box) < STAR_GAP for arrow in arrows)


def _numbers_a_line(digit: Mark, marks: Sequence[Mark]) -> bool:
    """Whether it stands in a row or column of such marks, however few of them can be read."""
    alike = [mark.box for mark in marks if abs(mark.box.height / digit.box.height - 1) < SAME_HEIGHT]
    in_row = sum(are_level(digit.box, box) for box in alike)
    in_column = sum(digit.box.left < box.x < digit.box.right for box in alike)
    return max(in_row, in_column) >= NUMBERED_LINES
