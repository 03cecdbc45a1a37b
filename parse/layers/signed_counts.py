"""Two bands of counts, told apart by the + and - in a corner of the grid."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...diagnostics import Code, diagnose
from ...ocr.drawing import Drawing, Mark
from ...solve.grid import Line, Side
from ...solve.layers.signed_counts import SignedCounts
from ...solve.puzzle import Clue, Puzzle, Symbol
from ..puzzles.characters import fit, read_number
from ..puzzles.layer_readers import Scene, Script, read_layer
from ..puzzles.margin_tokens import Token
from . import symbols
from .outside import Clues, bands_of_clues

# All in cells.
SIGN_REACH = 2.8  # from a corner of the grid
SIGN_CLEARANCE = 0.12  # a dash in line with the frame is a scrap of a tick
SIGN_OFFSET = 0.38  # between a sign and the band that it names
WIDEST_SIGN = 0.85

SIGNS = {"+": Symbol.PLUS, "-": Symbol.MINUS}


@read_layer.register
def read_signed_counts(layer: SignedCounts, puzzle: Puzzle, scene: Scene) -> Puzzle:
    clues: Clues = {}
    for side, bands in bands_of_clues(scene).items():
        clues |= _signed_counts(side, bands[:2], scene.drawing, scene.script)
    return replace(puzzle, outside=clues)


def _signed_counts(side: Side, bands: Sequence[Sequence[Token]], drawing: Drawing, script: Script) -> Clues:
    signs = _corner_signs(side, drawing)
    named = [_nearest_sign(signs, sum(token.depth for token in band) / len(band)) for band in bands]
    if len(named) == 2 and named.count(None) == 1:
        named = [sign or (Symbol.MINUS if Symbol.PLUS in named else Symbol.PLUS) for sign in named]
    if None in named:
        # A guess would swap every pole and still solve.
        script.notes.problems.append(
            diagnose(Code.UNREADABLE_CLUE, "no + or - says what the counts at the {side} count", side=side.value)
        )
        return {}
    clues: Clues = {}
    for band, sign in zip(bands, named, strict=True):
        for token in band:
            line = Line(side, token.position)
            number = read_number(token.glyphs, line, script.digit) if token.is_aligned else None
            if number is None or any(clue.symbol is sign for clue in clues.get(line, ())):
                script.notes.problems.append(
                    diagnose(Code.UNREADABLE_CLUE, "the counts at the {place} could not be read", place=line)
                )
            else:
                both = (*clues.get(line, ()), Clue(numbers=(number,), symbol=sign))
                clues[line] = tuple(sorted(both, key=lambda clue: clue.symbol is Symbol.MINUS))
    return clues


def _corner_signs(side: Side, drawing: Drawing) -> Mapping[float, Symbol]:
    """The signs in the two corners of a side, by their distance from its frame line."""
    corners: dict[bool, dict[float, Symbol]] = {True: {}, False: {}}
    for mark in drawing.margin:
        x, y = mark.box.x, mark.box.y
        beyond = {Side.LEFT: -x, Side.RIGHT: x - drawing.cols, Side.TOP: -y, Side.BOTTOM: y - drawing.rows}
        across, down = max(beyond[Side.LEFT], beyond[Side.RIGHT]), max(beyond[Side.TOP], beyond[Side.BOTTOM])
        in_corner = beyond[side] > 0 and all(SIGN_CLEARANCE < distance < SIGN_REACH for distance in (across, down))
        if in_corner and mark.box.width < WIDEST_SIGN and (sign := _sign(mark)):
            corners[(x if side.heads_columns else y) < 0][beyond[side]] = sign
    # Where one corner has both, a dash in the other is a scrap of something else.
    whole = [signs for signs in corners.values() if len(set(signs.values())) == len(SIGNS)]
    return whole[0] if len(whole) == 1 else corners[True] | corners[False]


def _sign(mark: Mark) -> Symbol | None:
    if mark.box.width > 1.8 * mark.box.height and mark.silhouette.convexity > symbols.CONVEX:
        return Symbol.MINUS
    return next(
        (symbol for glyph in (mark, *mark.inner) for name, symbol in SIGNS.items() if fit(glyph, name) > 0.5), None
    )


def _nearest_sign(signs: Mapping[float, Symbol], depth: float) -> Symbol | None:
    if not signs:
        return None
    nearest = min(signs, key=lambda at: abs(at - depth))
    return signs[nearest] if abs(nearest - depth) < SIGN_OFFSET else None
