"""Settings that are drawn or written beside a grid."""

from collections.abc import Iterator
from dataclasses import fields, replace

from ...ocr.drawing import Drawing, Mark
from ...ocr.geometry import Box
from ...solve.genre import Genre
from ...solve.puzzle import Settings
from ..prose import settings_in_label
from .characters import DIGITS, LETTERS, bounds, glyphs_to_runs, likeliest, separate
from .fleets import read_bank, read_fleet

LABEL_REACH = 2.6  # in cells


def merge_settings(first: Settings, *others: Settings) -> Settings:
    """Each setting from the first that has it."""
    for other in others:
        unset = [field.name for field in fields(Settings) if getattr(first, field.name) is None]
        first = replace(first, **{name: getattr(other, name) for name in unset})
    return first


def drawn_settings(drawing: Drawing, genre: Genre) -> Settings:
    drawn = Settings(
        fleet=read_fleet(drawing) if "fleet" in genre.accepts else None,
        shapes=read_bank(drawing) if "shapes" in genre.accepts else None,
        stars=_stars(drawing) if "stars" in genre.accepts else None,
    )
    if not genre.accepts:
        return drawn
    labels = sorted(_labels(drawing), key=lambda label: _distance(label[0], drawing))
    near = [text for box, text in labels if _distance(box, drawing) < LABEL_REACH]
    return merge_settings(drawn, *map(settings_in_label, near))


def _distance(box: Box, drawing: Drawing) -> float:
    return max(-box.right, box.left - drawing.cols, -box.bottom, box.top - drawing.rows, 0)


def _labels(drawing: Drawing) -> Iterator[tuple[Box, str]]:
    """Short texts, read from the ink, and the short lines of the prose."""
    glyphs = [mark for mark in separate(drawing.margin) if mark.box.height < 1]
    for run in glyphs_to_runs([glyph for glyph in glyphs if glyph.box.height > 0.15], spacing=2.4):
        box = bounds(run)
        members = [glyph for glyph in glyphs if box.grown(0.1).holds(glyph.box.x, glyph.box.y)]
        text = "".join(_character(glyph, box) for glyph in members)
        # Outside clues also stand in runs, but without brackets, commas or dashes.
        if set(text) & set("(),-="):
            yield box, text
    for word in drawing.words:
        line = [other for other in drawing.words if other.box.top < word.box.y < other.box.bottom]
        phrase = [other for other in line if other.box.overlap(word.box.grown(word.size))]
        if len(phrase) == 2 and sum(bool(other.box.overlap(word.box.grown(3 * word.size))) for other in line) == 2:
            yield word.box, " ".join(other.text for other in sorted(phrase, key=lambda other: other.box.x))


def _character(glyph: Mark, line: Box) -> str:
    if glyph.box.height < 0.42 * line.height:
        return "-" if glyph.box.width > 1.3 * glyph.box.height else ","
    return likeliest(glyph, DIGITS + LETTERS + "()=") or "?"


def _stars(drawing: Drawing) -> int | None:
    """A number with or without a star beside it, or as many stars."""
    near = [mark for mark in drawing.margin if _distance(mark.box, drawing) < 1.2 and not mark.foreign]
    stars = [mark for mark in near if mark.readings.chance("star") > 0.5]
    digits = [mark for mark in near if mark.readings.chance(*"123456") > 0.8 and mark.box.height > 0.25]
    beside = [mark for mark in digits if any(mark.box.grown(0.8).overlap(star.box) for star in stars)]
    if len(beside or digits) == 1:
        return int(likeliest((beside or digits)[0], DIGITS))
    return len(stars) if stars and not beside else None
