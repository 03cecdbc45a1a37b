"""Gives each cipher shape a letter. Shapes are told apart by their looks, whatever they are."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...ocr.drawing import Mark
from ...ocr.geometry import Box
from ...ocr.likeness import group_by_likeness
from .characters import DIGITS, LETTERS, chances, fit, likeliest
from .notes import Notes

SURE = 0.9
MOST_SHAPES = 10
PLAINLY_WRITTEN = 0.95  # with this share of the shapes read for sure, they may simply be letters
TILE_CONVEXITY = 0.9

# As shares of a shape's height.
SMALL_LETTER = 0.7
LOOSE_STROKE = 0.5
SMALLEST_FACE = 0.4
WIDEST_SHAPE = 1.4


def cipher_shapes(marks: Sequence[Mark]) -> list[Mark]:
    """The shapes among the marks, from left to right, without their loose strokes and the small letters beside them."""
    glyphs = [part for mark in marks for part in (mark.parts if _is_double(mark) else [mark])]
    shapes = [glyph for glyph in glyphs if not any(_belongs_to(glyph.box, other.box) for other in glyphs)]
    return sorted((face for shape in shapes for face in _faces(shape)), key=lambda shape: shape.box.x)


def _belongs_to(part: Box, shape: Box) -> bool:
    inside = shape.area > part.area and shape.overlap(part) > 0.7 * part.area
    # The narrow pair in the next band may be nearly as small as a letter at the shape's foot.
    small = part.height < (SMALL_LETTER if part.top < shape.bottom else LOOSE_STROKE) * shape.height
    beside = shape.gap(part) < min(0.6 * shape.height, 1.4 * part.height) and part.x > shape.left + 0.6 * shape.width
    loose_stroke = part.height < LOOSE_STROKE * shape.height and shape.gap(part) < 0.6 * part.height
    return inside or (small and beside) or loose_stroke


def _is_double(mark: Mark) -> bool:
    if not mark.parts or _faces(mark) != [mark]:
        return False
    first, last = mark.parts[0].box, mark.parts[-1].box
    subscripted = last.height < SMALL_LETTER * first.height and last.left > mark.box.x
    return subscripted or mark.box.width > WIDEST_SHAPE * mark.box.height


def name_shapes(marks: Sequence[Mark], notes: Notes) -> Mapping[Mark, str]:
    names = {mark: "?" for mark in marks if fit(mark, "?") > SURE}
    shapes = [mark for mark in marks if mark not in names]
    ways = {}
    if sum(fit(shape, LETTERS + DIGITS) > SURE for shape in shapes) >= PLAINLY_WRITTEN * len(shapes):
        ways["as letters"] = {shape: _plain_character(shape) for shape in shapes}
    for groups in group_by_likeness(shapes, MOST_SHAPES):
        by_looks = {shape: letter for group, letter in zip(groups, _letters(groups), strict=True) for shape in group}
        if not any(_same_grouping(way, by_looks) and not set(way.values()) & set(DIGITS) for way in ways.values()):
            ways[f"as {len(groups)} shapes"] = by_looks
    if not ways:
        notes.problems.append("the cipher's shapes could not be told apart")
        return names
    return names | ways[notes.choose("cipher shapes", None, [(way, 1) for way in ways])]


def _faces(mark: Mark) -> list[Mark]:
    """Of a dark tile, or of two that touch, only what is knocked out matters."""
    box = mark.box
    faces = sorted(
        (face for face in mark.inner if face.box.height > SMALLEST_FACE * box.height), key=lambda face: face.box.x
    )
    if mark.silhouette.convexity < TILE_CONVEXITY or not faces or len(faces) != round(mark.aspect):
        return [mark]
    if not all(mark.silhouette.square_corners) and min(fit(face, LETTERS + DIGITS) for face in faces) < 0.5:
        return [mark]  # a star in a disc is another ornament than a star
    step = box.width / len(faces)
    tiles = [box._replace(left=box.left + at * step, right=box.left + (at + 1) * step) for at in range(len(faces))]
    return [replace(face, box=tile) for face, tile in zip(faces, tiles, strict=True)]


def _plain_character(mark: Mark) -> str:
    """Digits that look like no letter were left as they are."""
    return likeliest(mark, LETTERS) or likeliest(mark, DIGITS)


def _letters(groups: Sequence[Sequence[Mark]]) -> list[str]:
    """The letter that each group looks most like, as far as those differ."""
    taken: list[str] = []
    for group in groups:
        resembled = [letter for letter, _ in chances(group[0], LETTERS)]
        taken.append(next(letter for letter in (*resembled, *LETTERS) if letter not in taken))
    return taken


def _same_grouping(first: Mapping[Mark, str], second: Mapping[Mark, str]) -> bool:
    pairs = {(first[mark], second[mark]) for mark in first}
    return len(pairs) == len(set(first.values())) == len(set(second.values()))
