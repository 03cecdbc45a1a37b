"""Sorts the marks round a grid into the lines that they head, the markers of key rows, and the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

from ...ocr.drawing import Mark
from ...ocr.geometry import Box
from ...solve.grid import Side
from ...solve.layout import Layout, Outside
from .area import Area
from .characters import ARROWS, DIGITS, LETTERS, NEXT_DIGIT, bounds, bracketed, fit, glyphs_to_runs, likeliest, separate
from .cipher import cipher_shapes

# All in cells.
SMALLEST_CLUE = 0.15
LARGEST_CLUE = 1.05
OFF_LINE = 0.3  # between a clue's middle and its line's
FIRST_GAP = 0.95  # between the frame and the nearest band of clues
BAND_GAP = 0.95
BAND_STEP = 1.3
CODED_NEXT_DIGIT = 0.64
MARKER_REACH = 2.6  # between a marker and the frame, or the clues before it

LEAST_LEADING_ARROWS = 5
MARKED_SIDES = (Side.LEFT, Side.TOP, Side.RIGHT, Side.BOTTOM)  # the likeliest first
INWARDS = {Side.TOP: "↓", Side.BOTTOM: "↑", Side.LEFT: "→", Side.RIGHT: "←"}


@dataclass(frozen=True, eq=False)
class Token:
    """The glyphs of one number, or one other mark, in a margin."""

    glyphs: tuple[Mark, ...]
    along: float  # its middle, measured along the side
    near: float  # its distances from the frame
    far: float

    @property
    def position(self) -> int:
        return int(self.along // 1)

    @property
    def is_aligned(self) -> bool:
        return abs(self.along - self.position - 0.5) < OFF_LINE

    @property
    def depth(self) -> float:
        return (self.near + self.far) / 2

    @property
    def numeral(self) -> str:
        digits = [likeliest(glyph, DIGITS) for glyph in self.glyphs]
        return "".join(digits) if all(digits) else ""


@dataclass(frozen=True)
class Margin:
    side: Side
    reach: float  # how far from the frame its bands extend
    bands: tuple[tuple[Token, ...], ...]  # from the frame outwards, without the band that only numbers the lines
    markers: tuple[Token, ...]

    @property
    def marker_numbers(self) -> frozenset[str]:
        """The puzzle numbers that the markers carry."""
        return frozenset(filter(None, (_marker_number(marker.glyphs[0].inner) for marker in self.markers)))


def sort_margins(area: Area, layout: Layout, coded: bool, numbered: bool) -> dict[Side, Margin]:
    """`numbered` says that a lone band of 1, 2, 3... numbers the lines; one beyond other clues always does."""
    found = {side: _tokens_and_arrows(area, side, layout.ring, coded) for side in Side}
    # Arrows that lead from every clue to the grid are decoration, not markers.
    leading = {
        side: [arrow for arrow in arrows if _leads_to_clue(arrow, tokens)] for side, (tokens, arrows) in found.items()
    }
    if layout.outside is Outside.NONE or sum(map(len, leading.values())) < LEAST_LEADING_ARROWS:
        leading = {side: [] for side in Side}
    pointers = {side: [arrow for arrow in found[side][1] if arrow not in leading[side]] for side in Side}

    margins = {}
    for side, (tokens, _) in found.items():
        length = area.drawing.cols if side.heads_columns else area.drawing.rows
        tokens = [token for token in tokens if not any(_labels(token, arrow) for arrow in pointers[side])]
        bands = _bands(tokens, max((arrow.far for arrow in leading[side]), default=0), area, side)
        numbering = [
            rank
            for rank, band in enumerate(bands)
            if _numbers_lines(band, length) and (numbered or rank or (length > 4 and layout.outside is Outside.COUNT))
        ]
        bands = bands[: numbering[0] + 1] if numbering else bands
        reach = max((token.far for band in bands for token in band), default=0)
        markers = _within_reach(pointers[side], reach)
        margins[side] = Margin(side, reach, bands[:-1] if numbering else bands, markers)

    model = next((margins[side].markers[0] for side in MARKED_SIDES if margins[side].markers), None)
    return {
        side: replace(margin, markers=tuple(m for m in margin.markers if model and _same_size(m, model)))
        for side, margin in margins.items()
    }


def _tokens_and_arrows(area: Area, side: Side, ring: bool, coded: bool) -> tuple[list[Token], list[Token]]:
    drawing = area.drawing
    length = drawing.cols if side.heads_columns else drawing.rows
    places = {mark: _place(mark.box, side, area) for mark in drawing.margin}
    shapes = {shape.box for shape in drawing.polyominoes}
    labels = [bounds(label) for label in bracketed(drawing.margin)]
    marks = [
        mark
        for mark, (along, near, far) in places.items()
        if -ring < along < length + ring
        and near > -0.1
        and mark.box not in shapes
        and not _spills_out(mark, near, far)
        and not _is_tick(mark, along, side)
        and not any(label.holds(mark.box.x, mark.box.y) for label in labels)
    ]
    pointers = [mark for mark in marks if _points_inwards(mark, side) and not (coded and _may_be_ornament(mark))]
    others = [mark for mark in marks if mark not in pointers]
    shown = [mark for mark in (cipher_shapes(others) if coded else separate(others)) if _may_be_clue(mark, coded)]
    spaced_out = coded and (len(marks) > 1.4 * len(shown) or any(glyph not in others for glyph in shown))
    runs = _runs(shown, side, area, spaced_out)
    tokens = [Token(tuple(run), *_place(bounds(run), side, area)) for run in runs]
    arrows = [Token((mark,), *places[mark]) for mark in pointers]
    return tokens, [arrow for arrow in arrows if arrow.is_aligned]


def _within_reach(arrows: Sequence[Token], reach: float) -> tuple[Token, ...]:
    """The arrows that stand near the clues, and those in line with them; the nearest first."""
    ordered = sorted(arrows, key=lambda arrow: arrow.near)
    near = [arrow for arrow in ordered if arrow.near < reach + MARKER_REACH * (0.5 if arrow.glyphs[0].foreign else 1)]
    if (
        not near
        and len(ordered) > 1
        and ordered[1].near < ordered[0].near + 0.3 < 5
        and not ordered[0].glyphs[0].foreign
    ):
        near = ordered[:2]  # markers keep their place where the clues leave theirs empty
    return tuple(arrow for arrow in ordered if near and arrow.near < near[-1].near + 0.3)


def _same_size(first: Token, second: Token) -> bool:
    """The markers of one grid are copies of each other, turned as need be and perhaps with other labels."""
    one, other = (sorted((token.glyphs[0].box.width, token.glyphs[0].box.height)) for token in (first, second))
    return all(0.75 < a / b < 1.33 for a, b in zip(one, other, strict=True))


def _marker_number(glyphs: Sequence[Mark]) -> str:
    """The 12 of "12a", if it is plain to read."""
    ordered = sorted(glyphs, key=lambda glyph: glyph.box.x)
    text = "".join(glyph.readings.best if glyph.readings.ranked[0][1] > 0.95 else "?" for glyph in ordered)
    return text.rstrip("ab") if text.rstrip("ab").isdigit() and text[-1] in "ab" else ""


def _place(box: Box, side: Side, area: Area) -> tuple[float, float, float]:
    """The middle along the side, and the nearest and furthest distance from the frame."""
    rows, cols = area.drawing.rows, area.drawing.cols
    return {
        Side.TOP: (box.x, -box.bottom, -box.top),
        Side.BOTTOM: (box.x, box.top - rows, box.bottom - rows),
        Side.LEFT: (box.y, -box.right, -box.left),
        Side.RIGHT: (box.y, box.left - cols, box.right - cols),
    }[side]


def _spills_out(mark: Mark, near: float, far: float) -> bool:
    """The tip of a picture that stands in the grid, or of a line."""
    return near < 0.13 and far < 0.42 and mark.readings.chance(*DIGITS, *LETTERS) < 0.9


def _is_tick(mark: Mark, along: float, side: Side) -> bool:
    """What is left of a line that parts the clues of two rows or columns."""
    thickness = mark.box.width if side.heads_columns else mark.box.height
    return thickness < 0.13 and abs(along - round(along)) < 0.08


def _points_inwards(mark: Mark, side: Side) -> bool:
    arrow = INWARDS[side]
    if max(mark.box.width, mark.box.height) < 0.2 or mark.readings.chance(*DIGITS, *LETTERS) > 0.6:
        return False
    # Fleets and banks lie below or to the right, and their shapes may taper too.
    tapers = arrow in mark.silhouette.points and side in (Side.TOP, Side.LEFT) and fit(mark, ARROWS) < 0.9
    return tapers or mark.readings.chance(arrow) > 0.6


def _may_be_ornament(mark: Mark) -> bool:
    """A heart or a spade points somewhere too."""
    short, long = sorted((mark.box.width, mark.box.height))
    return long < 1.4 * short and (long < 0.55 or mark.readings.chance(*ARROWS) < 0.5) and long < 0.8


def _may_be_clue(mark: Mark, coded: bool) -> bool:
    box = mark.box
    shaped = mark.readings.chance("noise") < 0.9 or (coded and min(box.width, box.height) > SMALLEST_CLUE)
    return SMALLEST_CLUE < box.height < LARGEST_CLUE and box.width < 1.6 and shaped


def _runs(glyphs: Sequence[Mark], side: Side, area: Area, spaced_out: bool) -> list[list[Mark]]:
    """Digits make one number only within one box, or one column."""
    slots: dict[tuple[int | None, int | None], list[Mark]] = {}
    for glyph in glyphs:
        x, y = glyph.box.x, glyph.box.y
        boxed = area.boxed.holds(x, y)
        slot = (int(x // 1) if boxed or side.heads_columns else None, int(y // 1) if boxed else None)
        slots.setdefault(slot, []).append(glyph)
    runs = []
    for (column, _), members in slots.items():
        spacing = NEXT_DIGIT * (2 if column is not None else 1)
        if spaced_out and column is None:
            # A small letter, or the rims of two tiles, may stand between the shapes of one number.
            spacing = max(spacing, min(2.6, CODED_NEXT_DIGIT / median(glyph.box.height for glyph in members)))
        runs += glyphs_to_runs(members, spacing)
    return runs


def _leads_to_clue(arrow: Token, tokens: Sequence[Token]) -> bool:
    beyond = [token for token in tokens if token.position == arrow.position and 0 < token.near - arrow.far < 0.6]
    before = [token for token in tokens if token.position == arrow.position and token.far < arrow.near]
    return (
        arrow.near < FIRST_GAP
        and not before
        and any(len(token.glyphs) == 1 and fit(token.glyphs[0], DIGITS + LETTERS) > 0.6 for token in beyond)
    )


def _labels(token: Token, marker: Token) -> bool:
    return abs(token.along - marker.along) < 0.5 and token.far > marker.near


def _bands(tokens: Sequence[Token], start: float, area: Area, side: Side) -> tuple[tuple[Token, ...], ...]:
    """Tokens at about the same distance from the frame, as far out as the bands follow each other closely."""
    bands: list[list[Token]] = []
    for token in sorted(tokens, key=lambda token: token.depth):
        last = bands[-1] if bands else []
        if last and token.near < median(other.far for other in last) and token.depth < last[0].depth + 0.6:
            last.append(token)
        else:
            bands.append([token])

    kept: list[tuple[Token, ...]] = []
    reach = max(start, _place(area.boxed, side, area)[2] - 1)
    for band in bands:
        gap = min(token.near for token in band) - reach
        own = [token for token in band if not token.glyphs[0].foreign]
        # Small writing leaves wide gaps, though its bands are no further apart.
        follows = bool(kept) and band[0].depth - median(token.depth for token in kept[-1]) < BAND_STEP
        if (gap > (BAND_GAP if kept else FIRST_GAP) and not follows) or not (own or follows):
            break
        kept.append(tuple(sorted(band, key=lambda token: token.along)))
        reach = max(reach, *(token.far for token in band))
    return tuple(kept)


def _numbers_lines(band: Sequence[Token], length: int) -> bool:
    right = sum(token.numeral in (str(token.position + 1), str((token.position + 1) % 10)) for token in band)
    lettered = sum(likeliest(token.glyphs[0], LETTERS) == LETTERS[token.position % 26] for token in band)
    return right >= max(0.8 * length, 3) or lettered == length > 5
