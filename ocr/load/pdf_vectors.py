"""A PDF page's characters, lines and tables, from pdfplumber.

It takes longer over a page than rendering does, so a page is parsed only when something is asked of it, and only once.
"""

from __future__ import annotations

import logging
import mmap
import weakref
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from ..geometry import Box, Floats, stacked
from ..vectors import Character
from .pdf_objects import Contents
from .pdf_text import Letter
from .pdf_view import View

# Beyond any of these, the page goes without its second witness.
MOST_POINTS = 20_000  # of all its paths
MOST_OBJECTS = 10_000
MOST_CONTENT_BYTES = 1_000_000
MOST_TABLE_EDGES = 1000  # the search for tables is quadratic

MOST_KEPT_FONTS = 64
SIDE = 14400  # in points: every page is given this size and no rotation, which leaves its own coordinates as they are

# In points.
THICKEST_RULE = 3  # a filled rectangle up to this is a line
SLANT = 0.2
SAME_ORIGIN = 1

# What they say of a damaged file is no news to the user, whose page is read all the same.
for _library in ("pdfminer", "pdfplumber"):
    logging.getLogger(_library).addHandler(logging.NullHandler())


@dataclass(frozen=True, eq=False)
class PdfVectors:
    path: Path
    password: str | None
    index: int
    view: View
    contents: Contents
    letters: Sequence[Letter]  # those that are seen

    def characters(self, is_wanted: Callable[[str], object]) -> list[Character]:
        turn = self.view.upright
        wanted = {at: each for at, each in enumerate(self.letters) if each.style.turn == turn and is_wanted(each.text)}
        boxes = self.view.to_boxes(stacked(letter.outline for letter in wanted.values())).tolist()
        return [
            Character(letter.text, Box(*box), letter.style.font, letter.contrast / 255, at)
            for (at, letter), box in zip(wanted.items(), boxes, strict=True)
        ]

    @cached_property
    def paths(self) -> Floats:
        paths = np.reshape(self.contents.paths, (-1, 5))
        return np.column_stack([self.view.to_boxes(paths[:, :4]), paths[:, 4]])

    def confirms(self, character: Character) -> bool:
        return self._twin(self.letters[character.place]) is not None

    def font_name(self, letter: Letter) -> str:
        """The name in the font's descriptor, which is the only one that a font of drawn glyphs has."""
        twin = self._twin(letter)
        return "" if twin is None or twin.fontname == "unknown" else str(twin.fontname)

    def rules(self) -> Floats:
        shapes = (item for item in self._items if getattr(item, "original_path", None))
        return self.view.to_boxes([rule for shape in shapes for rule in _shape_to_rules(shape)])

    def tables(self) -> list[list[Box]]:
        if not self.contents.paths or self._page is None or len(self.rules()) > MOST_TABLE_EDGES:
            return []
        found: list[Any] = []
        with suppress(Exception):  # see `_page`
            found = self._page.find_tables() if len(self._page.edges) <= 4 * MOST_TABLE_EDGES else []
        bounds = ([(x0, SIDE - bottom, x1, SIDE - top) for x0, top, x1, bottom in table.cells] for table in found)
        return [[Box(*cell) for cell in self.view.to_boxes(cells).tolist()] for cells in bounds]

    def _twin(self, letter: Letter) -> Any:
        chars = self._chars.get(letter.text, ())
        near = (char for char in chars if abs(char.matrix[4] - letter.x) + abs(char.matrix[5] - letter.y) < SAME_ORIGIN)
        return next(near, None)

    @cached_property
    def _chars(self) -> dict[str, list[Any]]:
        chars = defaultdict(list)
        for item in self._items:
            if hasattr(item, "fontname"):
                chars[item.get_text()].append(item)
        return chars

    @cached_property
    def _items(self) -> list[Any]:
        """Taken from the layout, since the page's lists of dictionaries take half as long again."""
        return [] if self._page is None else list(_leaves(self._page.layout))

    @cached_property
    def _page(self) -> Any:
        contents = self.contents
        objects = len(contents.paths) + len(contents.texts) + len(contents.pictures)
        if objects > MOST_OBJECTS or sum(path[-1] for path in contents.paths) > MOST_POINTS:
            return None
        # pdfminer raises errors of every kind on files that pdfium shows well.
        with suppress(Exception):
            state = self.path.stat()
            file = _open(self.path.resolve(), self.password, (state.st_mtime_ns, state.st_size))
            return file and file.parse(self.index)
        return None


class _File:
    """pdfplumber's own list of pages would keep each page that was ever parsed."""

    def __init__(self, path: Path, password: str | None) -> None:
        from pdfminer.pdfpage import PDFPage
        from pdfplumber.pdf import PDF

        with path.open("rb") as file:
            # Unlike an open file, a map shares no position with a forked worker.
            stream: Any = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        weakref.finalize(self, stream.close)  # pdfminer's objects form cycles, and would hold it for long
        self._pdf = PDF(stream, password=password)
        self._unlisted = PDFPage.create_pages(self._pdf.doc)
        self._listed: list[tuple[object, dict[str, Any]]] = []

    def parse(self, index: int) -> Any:
        from pdfminer.pdfpage import PDFPage
        from pdfminer.pdftypes import stream_value
        from pdfplumber.page import Page

        pdf = self._pdf
        try:
            while len(self._listed) <= index:
                listed = next(self._unlisted)
                self._listed.append((listed.pageid, listed.attrs))
            identity, entries = self._listed[index]
            whole = [0, 0, SIDE, SIDE]
            source = PDFPage(pdf.doc, identity, entries | {"MediaBox": whole, "CropBox": whole, "Rotate": 0}, None)
            if sum(len(stream_value(part).get_data()) for part in source.contents) > MOST_CONTENT_BYTES:
                return None
            page = Page(pdf, source, index + 1)
            return page if len(page.layout) else None
        finally:
            pdf.doc._cached_objs.clear()
            if len(pdf.rsrcmgr._cached_fonts) > MOST_KEPT_FONTS:
                pdf.rsrcmgr._cached_fonts.clear()


@lru_cache(maxsize=1)
def _open(path: Path, password: str | None, version: tuple[int, int]) -> _File | None:
    """A worker keeps its last file open, or finding each page would take as long as the file is."""
    with suppress(Exception):
        return _File(path, password)
    return None


def close_kept_file() -> None:
    """On Windows nobody can replace or delete a file while it is open."""
    _open.cache_clear()


def _leaves(container: Any) -> Iterator[Any]:
    for item in container:
        if hasattr(item, "__iter__"):
            yield from _leaves(item)
        else:
            yield item


def _shape_to_rules(shape: Any) -> Iterator[tuple[float, float, float, float]]:
    if not shape.stroke:
        left, bottom, right, top = shape.bbox
        x, y = (left + right) / 2, (bottom + top) / 2
        if min(shape.width, shape.height) <= THICKEST_RULE < max(shape.width, shape.height):
            yield (left, y, right, y) if shape.width > shape.height else (x, bottom, x, top)
        return
    first = last = shape.original_path[0][-1]
    for operator, *points in shape.original_path[1:]:
        point = points[-1] if points else first
        across, down = abs(point[0] - last[0]), abs(point[1] - last[1])
        if operator in "lh" and min(across, down) < SLANT < max(across, down):
            yield (*last, *point)
        last = point
