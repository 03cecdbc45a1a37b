"""Tell which way up a level page is, from its lone glyphs and from its prose."""

import cv2
import numpy as np

from ..geometry import Floats, Image
from ..glyphs import read_glyphs
from .pixels import square

INK_LEVEL = 150
GLYPH_SIDES = (7, 0.12)  # at least so many pixels, at most this share of the page's long side
MOST_LETTERS = 1200
MOST_GLYPHS = 24
WORD_REACH = 0.45  # the gap between letters of a word, in their height
OVERHANG = 0.2  # of the smaller letter: what makes an ascender or a descender

# In votes of one clear glyph.
LETTER_VOTE = 0.12
UPRIGHT_HEAD_START = 1.0
SCREEN_HEAD_START = 8.0
DECISIVE_PROSE = 12.0

# These do not look like another glyph when they are turned, or like themselves.
ONE_WAY_UP = tuple("23457ABDFGKPRTY")
TWO_WAYS_UP = tuple("01689HNSZ")


def upright_turn(grey: Image, scanned: bool) -> int:
    """The anticlockwise quarter turns that bring the page upright."""
    _, blots, stats, _ = cv2.connectedComponentsWithStats(_without_rules(grey), connectivity=8)
    names = _glyph_sized(stats, max(grey.shape))
    left, top, width, height = stats[names, :4].T.astype(np.float32)
    xs, ys = np.stack([left, left + width]), np.stack([top, top + height])
    (upright, in_row), (sideways, in_column) = _prose_votes(xs, ys), _prose_votes(ys, xs)
    votes = LETTER_VOTE * np.array([upright, -sideways, -upright, sideways])
    if votes.max() < DECISIVE_PROSE:
        lone = names[~in_row & ~in_column]
        votes += _glyph_votes([_blot_ink(grey, blots, name, stats[name]) for name in _typical(lone, stats)])
    votes[0] += UPRIGHT_HEAD_START if scanned else SCREEN_HEAD_START
    return int(votes.argmax())


def _without_rules(grey: Image) -> Image:
    ink = (grey < INK_LEVEL).astype(np.uint8)
    length = max(grey.shape) // 10 | 1
    for shape in ((1, length), (length, 1)):
        # A box filter finds long runs in a time that does not grow with their length.
        cores = cv2.compare(cv2.blur(ink * 255, shape), 250, cv2.CMP_GT)  # type: ignore[call-overload]
        ink[cv2.blur(cores, (shape[0] + 2, shape[1] + 2)) > 0] = 0
    return ink


def _glyph_sized(stats: Image, long_side: int) -> Image:
    sides = stats[:, 2:4]
    longer, shorter = sides.max(axis=1), sides.min(axis=1)
    fits = (longer >= GLYPH_SIDES[0]) & (longer <= GLYPH_SIDES[1] * long_side) & (longer < 8 * shorter)
    fits[0] = False
    names = np.flatnonzero(fits)
    return (
        names[np.argsort(-stats[names, cv2.CC_STAT_AREA], kind="stable")[: 4 * MOST_LETTERS]]
        if len(names) > 4 * MOST_LETTERS
        else names
    )


def _prose_votes(along: Floats, across: Floats) -> tuple[float, Image]:
    """Latin type has more ascenders than descenders, so neighbours agree on their feet more often than on their heads.

    Gives the surplus of pairs whose feet are at the far end of `across`, and which blots stand in a word.
    """
    in_word = np.zeros(along.shape[1], bool)
    if not len(in_word):
        return 0.0, in_word
    first = np.arange(0, len(in_word), 1 + len(in_word) // MOST_LETTERS)
    size = across[1] - across[0]
    gaps = along[0] - along[1, first, None]
    one, other = np.nonzero((gaps >= -1) & (gaps < WORD_REACH * size[first, None]))
    one = first[one]
    smaller = np.minimum(size[one], size[other])
    heads, feet = np.abs(across[:, one] - across[:, other]) / smaller
    paired = (np.minimum(heads, feet) < OVERHANG / 2) & (np.maximum(heads, feet) < 1)
    # Lines of text are neighbours too, the other way, but only letters make chains.
    chained = paired & (np.isin(one, other[paired]) | np.isin(other, one[paired]))
    in_word[one[chained]] = in_word[other[chained]] = True
    return float(np.sum(chained & (heads > OVERHANG)) - np.sum(chained & (feet > OVERHANG))), in_word


def _typical(names: Image, stats: Image) -> Image:
    """The blots that are likeliest to be clues: large, not solid, and of a size that many share."""
    width, height, area = stats[names, 2:].T
    longer = np.maximum(width, height)
    shaped = (area < 0.8 * width * height) & (area > 0.15 * width * height) & (longer < 2.5 * np.minimum(width, height))
    names, longer = names[shaped], longer[shaped]
    alike = (np.abs(np.log(longer[:, None] / longer)) < 0.12).sum(axis=1)
    likely = names[np.argsort(-np.minimum(alike, 10) * longer, kind="stable")[: 2 * MOST_GLYPHS]]
    return likely[:: 1 + (len(likely) > MOST_GLYPHS)]


def _blot_ink(grey: Image, blots: Image, name: int, stat: Image) -> Floats:
    left, top, width, height = stat[:4]
    window = np.s_[max(top - 2, 0) : top + height + 2, max(left - 2, 0) : left + width + 2]
    ink = (255 - grey[window]).astype(np.float32) * cv2.dilate((blots[window] == name).astype(np.uint8), square(5))
    return np.asarray(ink / ink.max())


def _glyph_votes(inks: list[Floats]) -> Floats:
    readings = read_glyphs([np.ascontiguousarray(np.rot90(ink, turn)) for ink in inks for turn in range(4)])
    chances = np.array([each.chance(*ONE_WAY_UP) ** 2 + each.chance(*TWO_WAYS_UP) ** 2 / 2 for each in readings])
    return np.asarray(chances.reshape(-1, 4).sum(axis=0))
