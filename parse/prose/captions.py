"""Giving each grid the caption that stands at it."""

from collections.abc import Sequence
from math import hypot

from ...ocr.geometry import Box
from .labels import text_to_caption
from .model import Caption
from .phrases import Phrase, overlap_across

CAPTION_REACH = 7.0  # type sizes; outside clues may lie between
BELOW_PENALTY = 1.5  # between two grids, a caption more often belongs to the lower
ACROSS_WEIGHT = 0.3  # a caption at the margin may belong to a centred grid
ALIKE = 0.2  # in grid heights


def caption_grids(grids: Sequence[Box], phrases: Sequence[Phrase]) -> list[Caption]:
    captions = [Caption.NONE] * len(grids)
    labels = [(phrase, caption) for phrase in phrases if (caption := text_to_caption(phrase.text)) is not Caption.NONE]
    pairs = sorted(
        (_distance(phrase.box, grid) / phrase.size, label, index)
        for label, (phrase, _) in enumerate(labels)
        for index, grid in enumerate(grids)
    )
    placed: set[int] = set()
    for distance, label, index in pairs:
        if distance < CAPTION_REACH and label not in placed and captions[index] is Caption.NONE:
            phrase, caption = labels[label]
            if caption is Caption.LEGEND and grids[index].y < phrase.box.y and _has_grid_below(phrase, grids):
                continue
            placed.add(label)
            captions[index] = caption
    legends = [grid for grid, caption in zip(grids, captions, strict=True) if caption is Caption.LEGEND]
    return [
        Caption.LEGEND
        if caption is Caption.NONE and any(_are_in_a_row(grid, legend) for legend in legends)
        else caption
        for grid, caption in zip(grids, captions, strict=True)
    ]


def _distance(label: Box, grid: Box) -> float:
    across = max(-overlap_across(label, grid), 0)
    if label.y > grid.bottom:
        return hypot(across, BELOW_PENALTY * (label.top - grid.bottom))
    return hypot(across * (ACROSS_WEIGHT if label.x < grid.x else 1), max(grid.top - label.bottom, 0))


def _has_grid_below(phrase: Phrase, grids: Sequence[Box]) -> bool:
    return any(0 < grid.top - phrase.box.y < CAPTION_REACH / 2 * phrase.size for grid in grids)


def _are_in_a_row(a: Box, b: Box) -> bool:
    return max(abs(a.top - b.top), abs(a.bottom - b.bottom)) < ALIKE * b.height
