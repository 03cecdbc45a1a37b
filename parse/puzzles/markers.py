"""Which of the arrows round a grid mark the lines of the key, and what their labels say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...ocr.drawing import Mark
from ...solve.grid import Side
from .characters import ARROWS, DIGITS, LETTERS, fit
from .tokens import Token

# All in cells.
REACH = 2.6  # between a marker and the frame, or the clues before it
FURTHEST = 5
IN_LINE = 0.3
WIDEST = 1.5
SHORTEST_ARROW = 0.45
THINNEST_SHAPE = 0.27  # of a marker that is known only by its outline
OFF_CENTRE = 0.2  # between such a marker and the middle of its line
LEADING_GAP = 0.95  # between the frame and an arrow that leads from a clue
LABEL_GAP = 0.6  # between an arrow's tail and its label or clue

FAINTEST_ON_SCAN = 0.5  # as a contrast
LEAST_LEADING_ARROWS = 5
MARKED_SIDES = (Side.LEFT, Side.TOP, Side.RIGHT, Side.BOTTOM)  # the likeliest first
SURE = 0.95
SAME_SIZE = (0.75, 1.33)

BySide = Mapping[Side, Sequence[Token]]


@dataclass(frozen=True)
class Marker:
    arrow: Token
    label: str  # such as "12a" or "B", with "?" for a glyph in doubt

    @property
    def puzzle_number(self) -> str:
        number = self.label.rstrip("ab")
        return number if number.isdigit() and number != self.label else ""


def leading_arrows(arrows: BySide, tokens: BySide) -> BySide:
    """Arrows that lead from the clues to the grid are decoration. A few such are markers with their labels."""
    leading = {side: [arrow for arrow in arrows[side] if _leads_to_clue(arrow, tokens[side])] for side in Side}
    return leading if sum(map(len, leading.values())) >= LEAST_LEADING_ARROWS else {side: [] for side in Side}


def _leads_to_clue(arrow: Token, tokens: Sequence[Token]) -> bool:
    line = [token for token in tokens if token.position == arrow.position]
    clues = [token for token in line if len(token.glyphs) == 1 and fit(token.first, DIGITS + LETTERS) > 0.6]
    nearest = arrow.near < LEADING_GAP and not any(token.far < arrow.near for token in line)
    return nearest and any(0 < clue.near - arrow.far < LABEL_GAP for clue in clues)


def stands_behind(token: Token, arrow: Token) -> bool:
    return abs(token.along - arrow.along) < 0.5 and token.far > arrow.near


def choose_markers(
    arrows: BySide, tokens: BySide, reaches: Mapping[Side, float], scanned: bool
) -> dict[Side, tuple[Marker, ...]]:
    """`reaches` are how far the clues extend. The markers of one grid are copies of one that is beyond doubt."""
    near = {side: _within_reach(arrows[side], reaches[side]) for side in Side}
    model = next((arrow for side in MARKED_SIDES for arrow in near[side] if _is_convincing(arrow, scanned)), None)
    return {
        side: tuple(
            Marker(arrow, _label(arrow, tokens[side]))
            for arrow in sorted(near[side], key=lambda arrow: arrow.along)
            if model and _same_size(arrow.first, model.first)
        )
        for side in Side
    }


def _is_convincing(arrow: Token, scanned: bool) -> bool:
    """Scraps of the text round a grid may taper towards it, but they are small, pale or out of line."""
    mark = arrow.first
    is_bold = mark.thickness > THINNEST_SHAPE and abs(arrow.along - arrow.position - 0.5) < OFF_CENTRE
    is_arrow = mark.length > SHORTEST_ARROW and fit(mark, ARROWS) > 0.9
    is_pale = scanned and mark.contrast < FAINTEST_ON_SCAN
    return (is_bold or is_arrow) and mark.thickness < WIDEST and not is_pale


def _within_reach(arrows: Sequence[Token], reach: float) -> list[Token]:
    """The arrows that stand near the clues, and those in line with them; the nearest first."""
    ordered = sorted(arrows, key=lambda arrow: arrow.near)
    near = [arrow for arrow in ordered if arrow.near < reach + REACH * (0.5 if arrow.first.foreign else 1)]
    if not near and len(ordered) > 1 and not ordered[0].first.foreign:
        # Markers keep their place where the clues leave theirs empty.
        near = ordered[:2] if ordered[1].near < ordered[0].near + IN_LINE < FURTHEST else []
    return [arrow for arrow in ordered if near and arrow.near < near[-1].near + IN_LINE]


def _same_size(one: Mark, other: Mark) -> bool:
    least, most = SAME_SIZE
    return least < one.length / other.length < most and least < one.thickness / other.thickness < most


def _label(arrow: Token, tokens: Sequence[Token]) -> str:
    behind = (token.glyphs for token in tokens if stands_behind(token, arrow) and token.near - arrow.far < LABEL_GAP)
    glyphs = sorted(arrow.first.inner or next(behind, ()), key=lambda glyph: glyph.box.x)
    return "".join(glyph.readings.best if glyph.readings.ranked[0][1] > SURE else "?" for glyph in glyphs)


def labels_out_of_order(markers: Mapping[Side, Sequence[Marker]]) -> bool:
    """A key has its rows from the top and then its columns from the left, which their labels may contradict."""
    ordered = [marker for side in (Side.LEFT, Side.RIGHT, Side.TOP, Side.BOTTOM) for marker in markers[side]]
    ends = [marker.label[-1:].upper() for marker in ordered]
    # The same line may be marked at both ends, and rows and columns may be counted apart.
    return len(set(ends)) == len(ends) and sorted(ends) == list(LETTERS[: len(ends)]) != ends
