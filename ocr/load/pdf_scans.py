"""Tell a PDF page that is a picture of paper from one that was typeset."""

import ctypes
import math
from collections.abc import Iterator
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

WHOLE_PAGE = 0.7  # share of the page that a scan covers
PASTED_PHOTO = 0.1  # share that a picture covers on an otherwise empty page
MOST_STAMPED_LETTERS = 60  # scanning apps add their name or a date
MOST_STAMPED_PATHS = 8
DEEPEST_FORM = 4


def scan_resolution(sheet: pdfium.PdfPage, letter_count: int) -> float | None:
    """The pixels to a point of the page's picture, if that is all that the page shows."""
    page_area = sheet.get_width() * sheet.get_height()
    covered, paths, text_on_top = 0.0, 0, False
    resolution = 0.0
    objects = (raw.FPDFPage_GetObject(sheet, index) for index in range(raw.FPDFPage_CountObjects(sheet)))
    for item, kind, magnification in _leaves(objects):
        if kind == raw.FPDF_PAGEOBJ_IMAGE and (area := magnification * _magnification(item)):
            covered += area / page_area
            resolution = max(resolution, math.sqrt(_pixel_count(item) / area))
            # Searchable scans may hide their recognised text under the picture.
            text_on_top = text_on_top and area < WHOLE_PAGE * page_area
        text_on_top = text_on_top or kind == raw.FPDF_PAGEOBJ_TEXT
        paths += kind == raw.FPDF_PAGEOBJ_PATH
        if paths > MOST_STAMPED_PATHS:
            return None
    most_letters = MOST_STAMPED_LETTERS if covered >= WHOLE_PAGE else 0
    if covered < PASTED_PHOTO or (text_on_top and letter_count > most_letters):
        return None
    return resolution


def _leaves(objects: Iterator[Any], magnification: float = 1, depth: int = 0) -> Iterator[tuple[Any, int, float]]:
    for item in objects:
        kind = raw.FPDFPageObj_GetType(item)
        if kind == raw.FPDF_PAGEOBJ_FORM and depth < DEEPEST_FORM:
            inner = (raw.FPDFFormObj_GetObject(item, index) for index in range(raw.FPDFFormObj_CountObjects(item)))
            yield from _leaves(inner, magnification * _magnification(item), depth + 1)
        else:
            yield item, kind, magnification


def _magnification(item: Any) -> float:
    """Of areas; a picture is a unit square, so for one this is its area."""
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(item, matrix)
    return float(abs(matrix.a * matrix.d - matrix.b * matrix.c))


def _pixel_count(picture: Any) -> int:
    width, height = ctypes.c_uint(), ctypes.c_uint()
    raw.FPDFImageObj_GetImagePixelSize(picture, width, height)
    return width.value * height.value
