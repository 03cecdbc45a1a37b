"""Cutting a page into the areas that are read one after another."""

from collections.abc import Sequence
from itertools import pairwise

from ...ocr.geometry import Box

# In shares of the page's width or height.
NARROWEST_COLUMN = 0.2
FOOT = 0.1
SHEET_MIDDLE = 0.06

SHEET_SHAPE = 1.2  # width to height of a sheet that may hold two pages


def page_to_columns(page: Box, headings: Sequence[Box], text: Sequence[Box], grids: Sequence[Box]) -> list[Box]:
    """A gutter parts two columns if nothing crosses it, and each side has headings or is a page of its own."""
    top = min((heading.top for heading in headings), default=page.top)
    items = [box for box in (*headings, *text, *grids) if box.top < page.bottom - FOOT * page.height]
    strips = _gutters([box for box in items if box.bottom > top])
    gutters = [strip for strip in strips if _parts_headings(strip, headings, page) or _parts_pages(strip, text, page)]
    # The gap between an example and its solution may lie near the next column too, but the true gutter is wider.
    gutters = [
        max((other for other in gutters if abs(other[1] - right) < NARROWEST_COLUMN * page.width), key=_width)
        for _, right in gutters
    ]
    cuts = [page.left]
    for left, right in gutters:
        # Markers and clues stand out to the left of a column, so the cut keeps to the gutter's left half.
        cut = (left + right) / 2
        if min(cut - cuts[-1], page.right - cut) > NARROWEST_COLUMN * page.width:
            cuts.append(cut)
    if len(cuts) == 1:
        return [page]
    start = max((box.bottom for box in items if any(box.left < cut < box.right for cut in cuts[1:])), default=page.top)
    columns = [Box(left, start, right, page.bottom) for left, right in pairwise([*cuts, page.right])]
    return [page._replace(bottom=start), *columns]


def _width(gutter: tuple[float, float]) -> float:
    return gutter[1] - gutter[0]


def _gutters(boxes: Sequence[Box]) -> list[tuple[float, float]]:
    """The left and right of each upright strip that no box enters."""
    gutters: list[tuple[float, float]] = []
    reach = None
    for box in sorted(boxes):
        if reach is not None and box.left > reach:
            gutters.append((reach, box.left))
        reach = box.right if reach is None else max(reach, box.right)
    return gutters


def _parts_headings(gutter: tuple[float, float], headings: Sequence[Box], page: Box) -> bool:
    left, right = gutter
    opens_column = any(0 <= heading.left - right < NARROWEST_COLUMN * page.width for heading in headings)
    return opens_column and any(heading.right <= left for heading in headings)


def _parts_pages(gutter: tuple[float, float], text: Sequence[Box], page: Box) -> bool:
    left, right = gutter
    slack = SHEET_MIDDLE * page.width
    is_fold = page.width > SHEET_SHAPE * page.height and left - slack < page.x < right + slack
    return is_fold and sum(box.left >= right for box in text) >= 2
