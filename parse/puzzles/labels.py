"""Settings that are drawn or written beside a grid."""

import re
from collections.abc import Iterator
from dataclasses import fields, replace

from ...ocr.drawing import Drawing, Mark
from ...ocr.geometry import Box
from ...ocr.page import Word
from ...solve.genre import Genre
from ...solve.puzzle import Settings
from ..prose import settings_in_label
from .characters import DIGITS, LETTERS, are_level, bounds, bracketed, glyphs_to_runs, likeliest, separate
from .fleets import read_bank, read_fleet

LABEL_REACH = 2.6  # in cells
LABEL_WORDS = 6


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
    if not genre.accepts:
        return drawn
    grid = Box(0, 0, drawing.cols, drawing.rows)
    labels = sorted(
        (*_ink_labels(drawing), *_word_labels(drawing)), key=lambda label: figure.gap(label[0]) + grid.gap(label[0])
    )
    return merge_settings(drawn, *(settings_in_label(text) for box, text in labels if figure.gap(box) < LABEL_REACH))


def _ink_labels(drawing: Drawing) -> Iterator[tuple[Box, str]]:
    glyphs = [mark for mark in separate(drawing.margin) if mark.box.height < 1]
    for run in (
        *bracketed(glyphs),
        *glyphs_to_runs([glyph for glyph in glyphs if glyph.box.height > 0.15], spacing=2.4),
    ):
        box = bounds(run)
        members = [glyph for glyph in glyphs if box.grown(0.1).holds(glyph.box.x, glyph.box.y)]
        text = "".join(_character(glyph, box) for glyph in members)
        # Outside clues also stand in runs, but without brackets, commas or dashes.
        if set(text) & set("(),-=") and (not run[0].foreign or Box(0, 0, drawing.cols, drawing.rows).gap(box) < 1.5):
            yield box, text


def _word_labels(drawing: Drawing) -> Iterator[tuple[Box, str]]:
    """The phrases that are too short to be prose."""
    phrases: list[list[Word]] = []
    for word in sorted(drawing.words, key=lambda word: word.box.left):
        before = (
            p for p in phrases if are_level(p[-1].box, word.box) and word.box.left - p[-1].box.right < 0.7 * word.size
        )
        if phrase := next(before, None):
            phrase.append(word)
        else:
            phrases.append([word])
    for phrase in phrases:
        text = " ".join(word.text for word in phrase)
        if len(phrase) <= LABEL_WORDS and re.search(r"[a-z]{2}|[-–~,={★]", text) and not text.endswith("."):
            yield phrase[0].box.union(phrase[-1].box), text


def _character(glyph: Mark, line: Box) -> str:
    if glyph.box.height < 0.42 * line.height:
        return "-" if glyph.box.width > 1.3 * glyph.box.height else ","
    return likeliest(glyph, DIGITS + LETTERS + "()=") or "?"


def _stars(drawing: Drawing) -> int | None:
    """A number with or without a star beside it, or as many stars."""
    near = [
        mark
        for mark in drawing.margin
        if Box(0, 0, drawing.cols, drawing.rows).gap(mark.box) < 1.2 and not mark.foreign
    ]
    stars = [mark for mark in near if mark.readings.chance("star") > 0.5]
    digits = [mark for mark in near if mark.readings.chance(*"123456") > 0.8 and mark.box.height > 0.25]
    beside = [mark for mark in digits if any(mark.box.grown(0.8).overlap(star.box) for star in stars)]
    if len(beside or digits) == 1:
        return int(likeliest((beside or digits)[0], DIGITS))
    return len(stars) if stars and not beside else None
