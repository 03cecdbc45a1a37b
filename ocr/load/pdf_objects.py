"""What a PDF page is made of, in the order in which it is drawn."""

import ctypes
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

DEEPEST_FORM = 8

Bounds = tuple[float, float, float, float]  # left, bottom, right, top
EVERYWHERE: Bounds = (-math.inf, -math.inf, math.inf, math.inf)


@dataclass(frozen=True)
class Picture:
    area: float  # in square points
    pixels: int
    texts_before: int


@dataclass
class Contents:
    paths: int = 0
    texts: int = 0
    pictures: list[Picture] = field(default_factory=list)
    clips: dict[int, Bounds] = field(default_factory=dict)  # of the clipped text objects, by address


def list_contents(sheet: pdfium.PdfPage) -> Contents:
    contents = Contents()
    items = (raw.FPDFPage_GetObject(sheet, index) for index in range(raw.FPDFPage_CountObjects(sheet)))
    _add_items(contents, items, pdfium.PdfMatrix(), EVERYWHERE, 0)
    return contents


def address_of(handle: Any) -> int:
    return ctypes.addressof(handle.contents)


def _add_items(contents: Contents, items: Iterator[Any], to_page: pdfium.PdfMatrix, clip: Bounds, depth: int) -> None:
    for item in items:
        kind = raw.FPDFPageObj_GetType(item)
        if kind == raw.FPDF_PAGEOBJ_PATH:
            contents.paths += 1
        elif kind == raw.FPDF_PAGEOBJ_TEXT:
            contents.texts += 1
            if (own := _clipped(clip, item, to_page)) != EVERYWHERE:
                contents.clips[address_of(item)] = own
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            width, height = ctypes.c_uint(), ctypes.c_uint()
            raw.FPDFImageObj_GetImagePixelSize(item, width, height)
            placed = _matrix(item).multiply(to_page)
            if area := abs(placed.a * placed.d - placed.b * placed.c):
                contents.pictures.append(Picture(area, width.value * height.value, contents.texts))
        elif kind == raw.FPDF_PAGEOBJ_FORM and depth < DEEPEST_FORM:
            inner = (raw.FPDFFormObj_GetObject(item, index) for index in range(raw.FPDFFormObj_CountObjects(item)))
            _add_items(contents, inner, _matrix(item).multiply(to_page), _clipped(clip, item, to_page), depth + 1)


def _matrix(item: Any) -> pdfium.PdfMatrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(item, matrix)
    return pdfium.PdfMatrix.from_raw(matrix)


def _clipped(bounds: Bounds, item: Any, to_page: pdfium.PdfMatrix) -> Bounds:
    clip = raw.FPDFPageObj_GetClipPath(item)
    x, y = ctypes.c_float(), ctypes.c_float()
    for path in range(raw.FPDFClipPath_CountPaths(clip)):
        corners = [
            to_page.on_point(x.value, y.value)
            for index in range(raw.FPDFClipPath_CountPathSegments(clip, path))
            if raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, path, index), x, y)
        ]
        if corners:
            xs, ys = zip(*corners, strict=True)
            left, bottom, right, top = bounds
            bounds = max(left, min(xs)), max(bottom, min(ys)), min(right, max(xs)), min(top, max(ys))
    return bounds
