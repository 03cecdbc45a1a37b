"""Gives each cipher shape a letter. Shapes are told apart by their looks, whatever they are."""

from collections.abc import Mapping, Sequence

from ...ocr.drawing import Mark
from ...ocr.likeness import group_by_likeness
from .characters import DIGITS, LETTERS, chances, fit, likeliest
from .notes import Notes

SURE = 0.9
MOST_SHAPES = 10
SMALL_LETTER = 0.62  # of the height of the shape beside it


def cipher_shapes(marks: Sequence[Mark]) -> list[Mark]:
    """The shapes among the marks, from left to right, without their loose strokes and the small letters beside them."""
    glyphs = [part for mark in marks for part in (mark.parts if mark.parts and _is_double(mark) else [mark])]
    heights = sorted(glyph.box.height for glyph in glyphs)
    tall = [glyph for glyph in glyphs if glyph.box.height > SMALL_LETTER * heights[len(heights) * 4 // 5]]
    shapes = [
        glyph
        for glyph in tall
        if not any(
            other.box.area > glyph.box.area > 0 and other.box.overlap(glyph.box) > 0.7 * glyph.box.area
            for other in tall
        )
    ]
    return sorted(shapes, key=lambda shape: shape.box.x)


def _is_double(mark: Mark) -> bool:
    subscripted = (
        mark.parts[-1].box.height < SMALL_LETTER * mark.parts[0].box.height and mark.parts[-1].box.left > mark.box.x
    )
    return subscripted or mark.box.width > 1.4 * mark.box.height


def name_shapes(marks: Sequence[Mark], notes: Notes) -> Mapping[Mark, str]:
    names = {mark: "?" for mark in marks if fit(mark, "?") > SURE and not mark.inner}
    shapes = {mark: _face(mark) for mark in marks if mark not in names}
    ways = {}
    if sum(fit(face, LETTERS + DIGITS) > SURE for face in shapes.values()) >= 0.95 * len(shapes):
        ways["as letters"] = {mark: _plain_character(face) for mark, face in shapes.items()}
    if groups := group_by_likeness(list(shapes.values()), MOST_SHAPES):
        letters = dict(zip(map(id, groups), _letters(groups), strict=True))
        by_face = {face: letters[id(group)] for group in groups for face in group}
        by_looks = {mark: by_face[face] for mark, face in shapes.items()}
        if not any(_same_grouping(way, by_looks) and not set(way.values()) & set(DIGITS) for way in ways.values()):
            ways["by their looks"] = by_looks
    if not ways:
        notes.problems.append("the cipher's shapes could not be told apart")
        return names
    return names | ways[notes.choose("cipher shapes", None, [(way, 1) for way in ways])]


def _face(mark: Mark) -> Mark:
    """Of a dark tile, only what is knocked out of it matters."""
    tile = mark.silhouette.convexity > 0.93 and mark.tone > 0.5 and abs(mark.box.width / mark.box.height - 1) < 0.35
    return (
        mark.inner[0] if tile and len(mark.inner) == 1 and mark.inner[0].box.height > 0.45 * mark.box.height else mark
    )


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
