"""The marks in each cell, cut out in the way that reads best."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from math import dist, inf
from statistics import median

import cv2
import numpy as np

from ..drawing import CellInk, Circle, Mark
from ..geometry import Box, Floats
from ..glyphs.labels import ARROWS
from .arms import find_arms
from .canvas import Canvas
from .cell_ink import OUTLINE_ZONE, Patch, inked_patches
from .components import INK_EDGE, NOT_ONE_GLYPH, SMALLEST_GLYPH, Component, Exposure, join_components
from .edge_weights import Edges
from .merging import Mended, mend
from .reading import mended_to_marks, read_components, stays_whole

# The usual one first.
EXPOSURES = (Exposure(), Exposure(saturation=0.55), Exposure(edge=0.62))
EXPOSURES_ON_SCAN = (
    Exposure(saturation=0.75),
    Exposure(saturation=0.5),
    Exposure(edge=0.6),
    Exposure(saturation=0.75, blur=0.035),
)
SMALL_PRINT = Exposure(saturation=0.75)
FAINT_OUTLINES = Exposure(edge=0.22)
KEPT_AREA = 0.85  # another exposure must not read better only because it loses part of the ink
MORE_SPECKS = 2  # that it may break off

# As chances.
LEGIBLE = 0.85  # no other exposure is tried
BARELY_LEGIBLE = 0.7  # another exposure must reach this
CLEAR_GAIN = 0.1  # and gain this

ILLEGIBLE = (*NOT_ONE_GLYPH, "(", ")", ",", "diagonal-arrow")
PICTORIAL = ("picture", "noise", "handwriting", "frame", "square", "disc")
SHOW_THROUGH = 0.4  # on a scan, ink weaker than this share of the usual is from the other side of the sheet
NEIGHBOURS = 3  # the marks that tell how strong printed ink is at a place
SAME_HEIGHT = 0.2  # the share by which glyphs of one size may differ
LOOK_SIZE = 6  # in pixels
STRONG_INK = 0.7  # of a cell's strongest
PALE_STROKES = 0.72  # their mean ink, as a share of the strongest
DARK_TILE = 0.5  # as a tone
CORNER_DEPTH = 0.4  # in cells from the top
CENTRED = 0.08  # in cells from the middle
BACKING_REACH = 0.13  # in cells from the middle; an answer dot covers this much


@dataclass(frozen=True, eq=False)
class _Cutout:
    patch: Patch
    components: list[Component]
    marks: tuple[Mark, ...]

    @property
    def box(self) -> Box:
        return reduce(Box.union, (component.box for component in self.components))

    @property
    def contrast(self) -> float:
        return max(mark.contrast for mark in self.marks)

    @property
    def legibility(self) -> float:
        """How surely the worst of the marks is a glyph or a shape that may stand in a cell."""
        glyphs = [glyph for mark in self.marks for glyph in mark.parts or [mark] if glyph.length > SMALLEST_GLYPH]
        # A cage's digit with its minus sign, or a piece of one, may look like an arrow.
        in_corner = all(mark.box.bottom - self.patch.row < CORNER_DEPTH for mark in self.marks)
        illegible = (*ILLEGIBLE, *ARROWS) if in_corner else ILLEGIBLE
        return min((1 - glyph.readings.chance(*illegible) for glyph in glyphs), default=1)

    @property
    def specks(self) -> int:
        return sum(mark.length <= SMALLEST_GLYPH for mark in self.marks)

    def improves_on(self, other: "_Cutout") -> bool:
        keeps_all = self.box.area > KEPT_AREA * other.box.area
        # A picture that falls into specks has nothing illegible left.
        keeps_all = keeps_all and self.specks <= other.specks + MORE_SPECKS
        return keeps_all and self.legibility > max(other.legibility + CLEAR_GAIN, BARELY_LEGIBLE)


def read_cells(
    canvas: Canvas, edges: Edges, fills: Floats, circles: Sequence[Circle]
) -> tuple[dict[tuple[int, int], CellInk], frozenset[tuple[int, int]]]:
    """The marks of every cell that has any, and the cells that a diagonal splits."""
    patches = list(inked_patches(canvas, edges, fills, circles))
    cutouts = _best_cutouts(patches, canvas)
    if canvas.scanned and cutouts:
        cutouts = _without_show_through(cutouts)
    cells = {
        cutout.patch.place: CellInk(
            cutout.marks,
            whole,
            _look(cutout.patch, canvas),
            _hue(cutout.patch, canvas),
            _backing(cutout.patch, canvas),
            find_arms(canvas, *cutout.patch.place),
        )
        for cutout, whole in zip(cutouts, _wholes(cutouts, canvas), strict=True)
    }
    return cells, frozenset(patch.place for patch in patches if patch.is_split)


def _best_cutouts(patches: Sequence[Patch], canvas: Canvas) -> list[_Cutout]:
    """Blur and uneven ink break a glyph or fill it in, so unclear cells are cut out in other ways too."""
    usual, *others = EXPOSURES_ON_SCAN if canvas.scanned else EXPOSURES
    exposures = {patch: SMALL_PRINT if _has_thin_corner_print(patch, canvas) else usual for patch in patches}
    best = {cutout.patch: cutout for cutout in _cut_out(exposures, canvas)}
    for exposure in others:
        unclear = [patch for patch, cutout in best.items() if cutout.legibility < LEGIBLE]
        trials = _cut_out(dict.fromkeys(unclear, exposure), canvas, least=BARELY_LEGIBLE)
        best |= {trial.patch: trial for trial in trials if trial.improves_on(best[trial.patch])}
    return list(best.values())


def _has_thin_corner_print(patch: Patch, canvas: Canvas) -> bool:
    """The strokes of a cage's number may be thinner than a pixel, and then are much paler than their crossings."""
    top, rest = np.split(patch.ink, [canvas.pixels(CORNER_DEPTH)])
    edge = INK_EDGE * top.max()
    return bool(rest.max() < edge and edge > 0 and top[top > edge].mean() < PALE_STROKES * top.max())


def _cut_out(exposures: Mapping[Patch, Exposure], canvas: Canvas, least: float = -inf) -> list[_Cutout]:
    """Those whose legibility cannot reach `least` are left out, before their marks are measured."""
    found = {patch: components for patch, each in exposures.items() if (components := patch.components(canvas, each))}
    mended = zip(found, mend(list(found.values()), canvas), strict=True)
    hopeful = {patch: group for patch, group in mended if not _is_hopeless(group, least, canvas)}
    groups = mended_to_marks(list(hopeful.values()), canvas)
    return [_Cutout(patch, found[patch], marks) for patch, marks in zip(hopeful, groups, strict=True)]


def _is_hopeless(group: Mended, least: float, canvas: Canvas) -> bool:
    return any(
        1 - readings.chance(*ILLEGIBLE) < least
        and component.box.length > SMALLEST_GLYPH * canvas.pitch
        and stays_whole(component, readings)
        for component, readings in group
    )


def _without_show_through(cutouts: Sequence[_Cutout]) -> list[_Cutout]:
    faintest = SHOW_THROUGH * float(np.quantile([cutout.contrast for cutout in cutouts], 0.8))
    printed = [cutout for cutout in cutouts if _is_printed(cutout, faintest)]
    return [cutout for cutout in cutouts if cutout in printed or _is_washed_out(cutout, printed)]


def _is_printed(cutout: _Cutout, faintest: float) -> bool:
    # Writing that shows through is mirrored, so it is no digit. A grey square or dot is weak too, but solid.
    # A mirrored 1 or 8 still reads as one, but seldom stands alone in the very middle of a cell.
    marks, (row, col) = cutout.marks, cutout.patch.place
    is_centred = len(marks) == 1 and dist((marks[0].box.y, marks[0].box.x), (row + 0.5, col + 0.5)) < CENTRED
    digits = "123456789" if is_centred else "2345679"
    digit = any(mark.readings.chance(*digits) > 0.9 and mark.contrast > faintest / 2 for mark in marks)
    solid = any(mark.readings.chance("square", "disc") > 0.8 and mark.box.height > SMALLEST_GLYPH for mark in marks)
    return any(mark.contrast > faintest for mark in marks) or (digit and len(marks) < 3) or solid


def _is_washed_out(cutout: _Cutout, printed: Sequence[_Cutout]) -> bool:
    """Glare weakens a glyph together with those round it, and leaves it as tall as they are."""
    nearest = sorted(printed, key=lambda other: dist(other.patch.place, cutout.patch.place))[:NEIGHBOURS]
    as_tall = abs(cutout.box.height / median(other.box.height for other in nearest) - 1) < SAME_HEIGHT
    return as_tall and cutout.contrast > SHOW_THROUGH * median(other.contrast for other in nearest)


def _wholes(cutouts: Sequence[_Cutout], canvas: Canvas) -> list[Mark]:
    """All the marks of each cell, read as one."""
    joined = {}
    for cutout in cutouts:
        if any(mark.readings.chance(*PICTORIAL) > 0.3 for mark in cutout.marks):
            # The thin outline of a pictogram may be much fainter than its solid parts.
            joined[cutout.patch] = join_components(cutout.components + cutout.patch.components(canvas, FAINT_OUTLINES))
        elif len(cutout.marks) > 1:
            joined[cutout.patch] = join_components(cutout.components)
    wholes = dict(zip(joined, read_components(list(joined.values()), canvas), strict=True))
    return [
        cutout.marks[0] if _is_written_tile(cutout) else wholes.get(cutout.patch, cutout.marks[0]) for cutout in cutouts
    ]


def _is_written_tile(cutout: _Cutout) -> bool:
    """It may read as a picture, but it is whole as it is, and its writing must stay with it."""
    first, *others = cutout.marks
    return not others and bool(first.inner) and all(first.silhouette.square_corners) and first.tone > DARK_TILE


def _look(patch: Patch, canvas: Canvas) -> Floats:
    middle = Box(patch.col, patch.row, patch.col + 1, patch.row + 1).grown(-OUTLINE_ZONE)
    return cv2.resize(canvas.tones[canvas.window(middle)], (LOOK_SIZE, LOOK_SIZE), interpolation=cv2.INTER_AREA)


def _hue(patch: Patch, canvas: Canvas) -> Floats:
    if not canvas.has_colour:
        return np.zeros(3)
    cell = canvas.colour[canvas.window(Box(patch.col, patch.row, patch.col + 1, patch.row + 1))]
    colour = np.divide(cv2.mean(cell, (patch.ink >= STRONG_INK * patch.ink.max()).view(np.uint8))[:3], 255)
    return np.asarray(colour - colour.mean())


def _backing(patch: Patch, canvas: Canvas) -> float:
    rim = canvas.pixels(0.5 - BACKING_REACH)
    middle = np.sort(patch.ink[rim:-rim, rim:-rim], axis=None)
    return float(middle[len(middle) // 12])
