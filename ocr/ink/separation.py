"""The ways in which ink may differ from print: in colour, in darkness or in shape.

A picture cannot show which is right, since givens may be coloured or grey. So each is proposed, and the solver decides.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, zip_longest

import cv2
import numpy as np

from ..connected import connected_patches
from ..flatten.pixels import to_bgr
from ..geometry import Box, Floats, Image
from ..page import Page
from .blots import solid_patches, with_blots_left
from .drawn_borders import without_drawn_borders
from .figures import FAINTEST, Figure, find_figures, strokes_of
from .grounds import Grounds, find_grounds
from .handwriting import sort_figures
from .layers import PITCH, RIM, RULING, Layers, grown, square

# In square cells.
LEAST_INK = 0.015  # of the largest mark
SCRAP = 0.012
GRAIN = 0.003
INLAY = 0.4  # the grey inside a printed outline

WHOLE_FRAME = 0.93  # of its length

# A hue is a colour's distance from grey, over its tone.
OTHER_HUE = 0.22
CAMERA_HUES = (0.45, 0.3)  # the same in a photo: on the lines, and in the cells
HUE_SPREAD = 0.55  # of a hue's own length
SAME_WAY = 0.7  # the cosine between two hues
MOST_HUES = 4
SEEN_THROUGH = 0.3  # the tone by which print must exceed ink to show under it

PENCIL_LEVELS = (0.78, 0.6, 0.9)  # of the print's tone: the darkest that pencil may get
PRINTED_SHARE = 0.15  # a figure with so much of its ink darker than pencil is print throughout
DARK_GROUND = 0.45  # as a tone

LONG_LINE = 0.75  # in cells


def separations(whole: Layers) -> Iterator[Layers]:
    """Likeliest first, and none for a grid on which nothing stands out."""
    seen, patches = [(whole.lifted, whole.lifted)], solid_patches(whole)
    for proposal in _proposals(whole):
        layers = with_blots_left(proposal, whole, patches)
        ink = layers.ink > FAINTEST
        near = grown(ink, 2)
        if all(_has_a_mark((ink & ~near_other) | (other & ~near)) for other, near_other in seen):
            seen.append((ink, near))
            yield layers


def faded_page(page: Page) -> Page:
    """Without colours and pale tones, for finding a lattice that a drawn loop or heavy shading hides."""
    colour = to_bgr(page.detail(Box(0, 0, *page.image.shape[::-1]), 1))
    lightest = cv2.resize(colour.max(axis=2), page.image.shape[::-1])
    darkest, paper = np.quantile(lightest[::3, ::3], (0.003, 0.8))
    levels = np.interp(np.arange(256), (darkest, darkest + 0.55 * (paper - darkest) + 1), (0, 255))
    return replace(page, image=cv2.LUT(lightest, levels.astype(np.uint8)))


def _proposals(whole: Layers) -> Iterator[Layers]:
    coloured = list(_by_colour(whole))
    yield from coloured
    # A solver may make notes in pencil and entries in pen, so one lifting may follow another.
    bases = filter(None, (*coloured[:1], without_drawn_borders(whole), whole))
    yield from filter(None, chain.from_iterable(zip_longest(*map(_without_colour, bases))))


def _without_colour(layers: Layers) -> Iterator[Layers]:
    grounds = find_grounds(layers)
    pencilled, drawn = _by_darkness(layers, grounds), _by_shape(layers, grounds)
    yield from chain(islice(pencilled, 1), islice(drawn, 2), islice(pencilled, 1), drawn, pencilled)


def _has_a_mark(ink: Image) -> bool:
    areas = connected_patches(ink)[2][1:, cv2.CC_STAT_AREA]
    return bool(areas.max(initial=0) > LEAST_INK * PITCH**2)


def _by_colour(layers: Layers) -> Iterator[Layers]:
    """All hues but that of the lines, and then all but one more, which may be the givens'."""
    blue, green, red = cv2.split(cv2.GaussianBlur(np.minimum(layers.colour, 1), (0, 0), 1.2))
    depth = np.maximum(1 - (blue + green + red) / 3, FAINTEST)
    hues = np.dstack([(blue - (green + red) / 2) / depth, 0.87 * (red - green) / depth])
    marked = (layers.tones > FAINTEST) & layers.within(RIM)
    strong = strokes_of(layers.tones) & marked & (layers.tones > 1.5 * FAINTEST)
    lines = strong & layers.near_lines(RIM / 2)
    if not lines.any():
        return
    darkest = lines & (layers.tones >= np.quantile(layers.tones[lines], 0.7))
    neutral = np.median(hues[darkest], axis=0)
    neutral = neutral if np.hypot(*neutral) < 2 * OTHER_HUE else np.zeros(2)  # else it is a loop along the edges
    # A camera tints black print a little, and thin lines most.
    least = np.where(layers.near_lines(RIM), *CAMERA_HUES) if layers.scanned else OTHER_HUE
    apart = np.hypot(*cv2.split(hues - neutral.astype(np.float32)))
    centres = _common_hues(hues[strong & (apart > least)][::3], neutral)
    if len(centres) == 1:
        return
    nearest = np.argmin([np.square(hues - centre.astype(np.float32)).sum(axis=2) for centre in centres], axis=0)
    dimmest = 1 - layers.colour.max(axis=2)
    for printed in range(len(centres) if len(centres) > 2 else 1):
        inks = [at for at in range(1, len(centres)) if not _is_one_ink(centres, at, printed, layers.scanned)]
        is_ink = np.isin(nearest, inks) & (apart > 0.7 * least)
        ink = is_ink & (layers.tones > FAINTEST) & _exceeds_ruling(layers, on_colour=True)
        kept = ~is_ink & (layers.tones > 2 * FAINTEST)
        # Print under the ink takes its hue, but is dark even in the channel that the ink lets through.
        if (ink & strong).any():
            of_ink, of_print = np.quantile(dimmest[ink & strong], 0.7), np.median(dimmest[darkest])
            if of_print - of_ink > SEEN_THROUGH:
                kept |= dimmest > of_ink + 0.7 * (of_print - of_ink)
        yield layers.lifting(ink, _without_scraps(kept, ink, layers))


def _is_one_ink(centres: Sequence[Floats], first: int, second: int, scanned: bool) -> bool:
    """In a photo one ink comes in several strengths. On a screen, navy givens may stand beside blue entries."""
    one, other = centres[first] - centres[0], centres[second] - centres[0]
    return first == second or (scanned and bool(one @ other > SAME_WAY * np.hypot(*one) * np.hypot(*other)))


def _common_hues(hues: Floats, neutral: Floats) -> list[Floats]:
    centres = [neutral]
    while len(centres) <= MOST_HUES:
        reach = max(OTHER_HUE, HUE_SPREAD * float(np.hypot(*(centres[-1] - neutral))))
        hues = hues[np.hypot(*(hues - centres[-1]).T) > reach]
        if len(hues) < LEAST_INK * PITCH**2 / 3:
            break
        bins, counts = np.unique((hues / OTHER_HUE).round(), axis=0, return_counts=True)
        near = hues[np.hypot(*(hues - bins[counts.argmax()] * OTHER_HUE).T) < OTHER_HUE]
        if len(near) < LEAST_INK * PITCH**2 / 3:
            break
        centres.append(np.median(near, axis=0))
    return centres


def _by_darkness(layers: Layers, grounds: Grounds) -> Iterator[Layers]:
    """Even fills are first taken for print, and then for an app's shading."""
    tones = layers.tones
    soft = cv2.GaussianBlur(tones, (0, 0), 0.8)
    off_lines = ~layers.near_lines(RIM)
    middles = layers.by_cell(soft * ~layers.near_lines(2 * RIM)).max(axis=(2, 3))
    # Thin digits are paler than the frame, so where the cells hold print, that is the measure.
    darkest = float(np.quantile(layers.by_cell(soft).max(axis=(2, 3)), 0.9))
    if (in_cells := float(np.sort(middles, axis=None)[-3:].mean())) > PENCIL_LEVELS[0] * darkest:
        darkest = in_cells
    count, figures = cv2.connectedComponents((strokes_of(tones) & off_lines).astype(np.uint8))
    sizes = np.bincount(figures.ravel(), minlength=count)
    is_loose = np.bincount(figures[grown(~off_lines, 1)], minlength=count) == 0
    for level in PENCIL_LEVELS:
        dark = soft > level * darkest
        is_print = is_loose & (np.bincount(figures[dark], minlength=count) > PRINTED_SHARE * sizes)
        printed = grown(dark, 1) | is_print[figures] | grounds.split
        printed |= _inlays(printed, layers)
        blur = cv2.GaussianBlur(cv2.dilate(tones * printed, square(3)), (0, 0), 1.5)
        ink = _without_grain((tones > blur + 0.7 * FAINTEST) & _exceeds_ruling(layers), printed | ~off_lines)
        on_fills = ink & (tones > cv2.dilate(grounds.tones, square(9)) + 0.7 * FAINTEST)
        yield layers.lifting(on_fills, _without_scraps(printed, on_fills, layers), grounds.colour)
        if grounds.filled.any():
            yield layers.lifting(ink, _without_scraps(printed, ink, layers))


def _by_shape(layers: Layers, grounds: Grounds) -> Iterator[Layers]:
    """First only what is plainly drawn by hand, then all but the clues, and last fills or lines on the edges too."""
    blocks = grown(grounds.tones >= DARK_GROUND, 2) | grounds.split
    free = ~layers.near_lines(RIM) & layers.within(0) & ~blocks
    tones = np.asarray(np.maximum(layers.tones - grounds.tones, 0), np.float32)
    clues, doubtful, by_hand = (_painted(tones, figures) for figures in sort_figures(find_figures(tones * free)))
    lines, ink = _long_lines(layers), _exceeds_ruling(layers) & layers.within(RULING)
    strokes = ink & (layers.tones > cv2.dilate(grounds.tones, square(9)) + 1.5 * FAINTEST)

    overshoot = grown(by_hand, 2 * RIM * PITCH) & ~free & strokes
    yield layers.lifting(by_hand | overshoot, grown(clues | doubtful, 1) | lines | blocks, grounds.colour)
    clues = grown(clues, 3)
    yield layers.lifting(strokes, clues | lines | blocks, grounds.colour)
    if grounds.filled.any():
        beside_fills = grown(grounds.filled, 2) & layers.within(-RIM / 2)
        yield layers.lifting(ink & (layers.tones > FAINTEST), clues | (lines & ~beside_fills))
    if not _is_ruled(layers, lines):
        yield layers.lifting(strokes, clues | blocks, grounds.colour)


def _without_grain(ink: Image, printed: Image) -> Image:
    """Without specks, and without the hairlines that are left along the print."""
    stout = cv2.morphologyEx(ink.astype(np.uint8), cv2.MORPH_OPEN, np.ones((2, 2), np.uint8)) > 0
    _, parts, stats, _ = connected_patches(stout | (ink & ~grown(printed, 2)))
    return np.asarray((parts > 0) & np.take(stats[:, cv2.CC_STAT_AREA] > GRAIN * PITCH**2, np.asarray(parts, int)))


def _inlays(outlines: Image, layers: Layers) -> Image:
    """The grey inside a printed picture, such as a tree."""
    count, parts, stats, _ = cv2.connectedComponentsWithStats((~outlines).astype(np.uint8), connectivity=4)
    areas = stats[:, cv2.CC_STAT_AREA]
    is_grey = np.bincount(parts[layers.tones > FAINTEST], minlength=count) > 0.9 * areas
    is_loose = np.bincount(parts[layers.near_lines(RULING)], minlength=count) == 0
    return np.asarray((is_grey & is_loose & (areas < INLAY * PITCH**2))[parts])


def _painted(like: Floats, figures: Sequence[Figure]) -> Image:
    mask = np.zeros(like.shape, bool)
    for figure in figures:
        mask[figure.window] |= figure.mask
    return mask


def _long_lines(layers: Layers) -> Image:
    """The pixels of what runs straight along an edge, as a printed border does."""
    length = round(LONG_LINE * PITCH) | 1
    kernels = np.ones((1, length), np.uint8), np.ones((length, 1), np.uint8)
    straight = np.maximum(*(cv2.morphologyEx(layers.tones, cv2.MORPH_OPEN, kernel) for kernel in kernels))
    return grown(straight > np.maximum(0.7 * layers.tones, FAINTEST), 1) & layers.near_lines(0.8 * RIM)


def _is_ruled(layers: Layers, lines: Image) -> bool:
    """Whether solid lines join the corners, or make a frame. Otherwise a solid line on an edge is the solver's."""
    if lines[layers.within(RIM / 4) & ~layers.within(-RIM / 4)].mean() > WHOLE_FRAME:
        return True
    middle = layers.by_cell(layers.ruling)[0, 0, :2, PITCH // 4 : -PITCH // 4]
    return bool(middle.max(axis=0).min() > FAINTEST)


def _exceeds_ruling(layers: Layers, on_colour: bool = False) -> Image:
    """The lines vary a little in place and weight, and dashes in their phase. A colour tells more than a tone."""
    usual = layers.ruling if on_colour else 1.3 * cv2.dilate(layers.ruling, square(5))
    return np.asarray(layers.tones > usual + FAINTEST / 2)


def _without_scraps(printed: Image, ink: Image, layers: Layers) -> Image:
    """Where strokes cross or the pen rests, ink is as dark and grey as print."""
    count, parts, stats, _ = connected_patches(printed)
    touches_ink = np.bincount(parts[grown(ink, 2)], minlength=count) > stats[:, cv2.CC_STAT_AREA] / 3
    on_ruling = np.bincount(parts[layers.ruling > 2 * FAINTEST], minlength=count) > 0
    is_scrap = touches_ink & ~on_ruling & (stats[:, cv2.CC_STAT_AREA] < SCRAP * PITCH**2)
    return np.asarray(printed & ~is_scrap[np.asarray(parts, int)])
