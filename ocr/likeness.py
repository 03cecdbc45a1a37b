"""Whether two marks, or two drawings, look alike."""

from collections.abc import Sequence
from itertools import pairwise
from math import log
from statistics import median

import cv2
import numpy as np

from .drawing import CellInk, Mark
from .geometry import Box, Floats

# All in pixels.
LOOK_SIZE = 24
FINE_SIZE = 28  # of the usual mark, where marks are compared true to scale
FINE_FRAME = 40
MOST_SHIFT = 4

# As differences, which are 0 between copies and about 1 where one mark has a stroke that the other lacks.
EXACT_COPY = 0.05
NO_COPY = 0.08
NOISE = 0.08
SURELY_SAME = 0.18
DOUBTFUL = 0.42
SURELY_DIFFERENT = 0.72

MOST_GROUPINGS = 3
LEAST_CLARITY = 0.25  # of a grouping, as a share of the clearest one's
CLEAR_STEP = 0.27  # the least clarity of a grouping by correlation
FINE_WEIGHT = 1.8  # brings differences by correlation to the same scale
CELL_WEIGHT = 2  # the coarse looks of cells differ about half as much as those of their marks
TONE_MISMATCH = 0.4  # between copies of a picture, as a share of its mean tone

Grouping = list[list[int]]


def ink_to_look(ink: Floats, pad: int) -> Floats:
    """The ink without its padding, stretched over a small square of bytes."""
    look = cv2.resize(ink[pad:-pad, pad:-pad], (LOOK_SIZE, LOOK_SIZE), interpolation=cv2.INTER_AREA)
    return (np.minimum(look, 1) * 255).astype(np.uint8)


def join_looks(marks: Sequence[Mark], box: Box) -> Floats:
    """The look of several marks taken as one, whose box this is."""
    fine = 4 * LOOK_SIZE
    square = np.zeros((fine, fine), np.uint8)
    for mark in marks:
        own = mark.box.shifted(-box.left, -box.top)
        part = square[Box(*np.multiply(own, (fine / box.width, fine / box.height) * 2)).window]
        if part.size:
            np.maximum(part, cv2.resize(mark.look, part.shape[::-1]), out=part)
    return cv2.resize(square, (LOOK_SIZE, LOOK_SIZE), interpolation=cv2.INTER_AREA)


def differences(marks: Sequence[Mark]) -> Floats:
    """For each pair, the worst local mismatch: one extra stroke tells shapes apart, however much else they share."""
    looks = np.stack([cv2.GaussianBlur(np.pad(mark.look / np.float32(255), 2), (0, 0), 0.7) for mark in marks])
    looks = np.minimum(looks / np.maximum(np.quantile(looks, 0.9, axis=(1, 2), keepdims=True), 0.1), 1)
    # An outline may be off by a pixel.
    spread = np.stack([cv2.dilate(look, np.ones((3, 3), np.uint8)) for look in looks])
    result = np.zeros((len(marks), len(marks)))
    for index, look in enumerate(looks):
        surplus = np.maximum(look - spread, 0)
        result[index] = cv2.blur(surplus.reshape(-1, len(look)), (3, 3)).reshape(len(marks), -1).max(axis=1)
    # Looks are stretched to a square, so their proportions are compared apart.
    aspects = np.log([mark.aspect for mark in marks])
    return np.asarray(np.maximum(np.maximum(result, result.T), 1.3 * np.abs(aspects[:, None] - aspects) - 0.1))


def _fine_differences(marks: Sequence[Mark]) -> Floats:
    """The same for sharp print, by correlation at the best shift: inner lines count, and a lost hairline hardly."""
    usual = median(mark.length for mark in marks)
    looks = np.stack([_true_to_scale(mark, usual) for mark in marks])
    shifted = np.lib.stride_tricks.sliding_window_view(looks, (FINE_FRAME, FINE_FRAME), axis=(1, 2))
    matches = np.tensordot(shifted, shifted[:, MOST_SHIFT, MOST_SHIFT], axes=((3, 4), (1, 2))).max(axis=(1, 2))
    return np.asarray(FINE_WEIGHT * np.sqrt(np.maximum(1 - np.maximum(matches, matches.T), 0)))


def _true_to_scale(mark: Mark, usual: float) -> Floats:
    """A box that has lost a stroke must not stretch the rest."""
    side, scale = FINE_FRAME + 2 * MOST_SHIFT, min(FINE_SIZE / usual, FINE_FRAME / mark.length) / LOOK_SIZE
    across, down, middle = scale * mark.box.width, scale * mark.box.height, (LOOK_SIZE - 1) / 2
    warp = np.array([[across, 0, side / 2 - middle * across], [0, down, side / 2 - middle * down]])
    look = cv2.GaussianBlur(cv2.warpAffine(mark.look.astype(np.float32), warp, (side, side)), (0, 0), 1)
    return np.asarray(look / max(float(np.linalg.norm(look)), 1))


def _cell_differences(cells: Sequence[CellInk]) -> Floats:
    looks = np.stack([cell.look.ravel() for cell in cells])
    return np.asarray(CELL_WEIGHT * np.abs(looks[:, None] - looks).max(axis=-1) / max(np.ptp(looks), NOISE))


def group_by_likeness(marks: Sequence[Mark], most: int, cells: Sequence[CellInk] = ()) -> list[list[list[Mark]]]:
    """The plausible ways to put the marks into at most `most` groups that look the same, the clearest first.

    Marks are also alike if their `cells` are: a picture that touches the lines is cut out differently each time.
    """
    if not marks:
        return [[]]
    distance = np.minimum(differences(marks), _cell_differences(cells)) if cells else differences(marks)
    states = _merge_closest(distance)

    steps = _by_clarity(states, most, SURELY_SAME)
    clear = [grouping for step, grouping in steps[:MOST_GROUPINGS] if step >= LEAST_CLARITY * steps[0][0]]
    # A lone mark that is not far from another may be a copy whose hairlines came out differently.
    for (apart, finer), (_, coarser) in pairwise(states):
        is_lone = any(len(group) == 1 and group not in coarser for group in finer)
        best_may_split_copies = finer in clear[:1] and is_lone and apart < DOUBTFUL
        if best_may_split_copies and coarser not in clear:
            clear.append(coarser)
    return _of_marks(clear, marks)


def group_copies(marks: Sequence[Mark], most: int) -> list[list[list[Mark]]]:
    """The grouping, if there is one, in which sharply printed marks are exact copies or else plainly are not."""
    states = _merge_closest(differences(marks)) if marks else []
    inexact = [(apart, grouping) for apart, grouping in states if apart > EXACT_COPY]
    clear = [grouping for apart, grouping in inexact[:1] if apart > NO_COPY and len(grouping) <= most]
    return _of_marks(clear, marks)


def group_by_detail(marks: Sequence[Mark], most: int) -> list[list[list[Mark]]]:
    """The finest ways to group sharply printed marks, which tell apart what has the same outline."""
    states = _merge_closest(_fine_differences(marks)) if marks else []
    fine = [grouping for apart, grouping in states if apart > SURELY_SAME + NOISE and len(grouping) <= most]
    return _of_marks(fine[:MOST_GROUPINGS], marks)


def group_by_correlation(marks: Sequence[Mark], most: int) -> list[list[list[Mark]]]:
    """The one clear way to group sharply printed marks of one size, if there is any. A lost hairline hardly counts."""
    steps = _by_clarity(_merge_closest(_fine_differences(marks)), most, SURELY_SAME + NOISE) if marks else []
    return _of_marks([grouping for step, grouping in steps[:1] if step > CLEAR_STEP], marks)


def _of_marks(groupings: Sequence[Grouping], marks: Sequence[Mark]) -> list[list[list[Mark]]]:
    return [[[marks[index] for index in sorted(group)] for group in grouping] for grouping in groupings]


def _by_clarity(states: Sequence[tuple[float, Grouping]], most: int, least: float) -> list[tuple[float, Grouping]]:
    """A grouping is as clear as the step from its widest group to its closest two, which must be `least` apart."""
    spreads = [0.0] + [apart for apart, _ in states]
    steps = [
        (log((min(apart, SURELY_DIFFERENT) + NOISE) / (spread + NOISE)), grouping)
        for (apart, grouping), spread in zip(states, spreads, strict=False)
        if len(grouping) <= most and apart > least
    ]
    return sorted(steps, key=lambda step: -step[0])


def _merge_closest(distance: Floats) -> list[tuple[float, Grouping]]:
    """Each grouping on the way from single marks to clear groups, with the distance between its closest two."""
    np.fill_diagonal(distance, np.inf)
    groups = {index: [index] for index in range(len(distance))}
    states: list[tuple[float, Grouping]] = []
    while True:
        first, second = (int(index) for index in np.unravel_index(distance.argmin(), distance.shape))
        states.append((min(float(distance[first, second]), 2 * SURELY_DIFFERENT), list(groups.values())))
        if len(groups) == 1 or distance[first, second] > SURELY_DIFFERENT:
            break
        sizes = len(groups[first]), len(groups[second])
        distance[first] = distance[:, first] = np.average(distance[[first, second]], axis=0, weights=sizes)
        distance[second] = distance[:, second] = np.inf
        groups[first] = groups[first] + groups.pop(second)
    return states


def look_the_same(cells: Sequence[CellInk]) -> bool:
    """Goes by the cells' tones, since a many-coloured picture may fall into other marks each time that it is drawn."""
    looks = np.stack([cell.look for cell in cells])
    usual = np.median(looks, axis=0)
    return bool(np.abs(looks - usual).mean(axis=(1, 2)).max() < TONE_MISMATCH * usual.mean())
