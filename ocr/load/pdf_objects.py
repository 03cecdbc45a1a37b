"""What a PDF page is made of, in the order in which it is drawn."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

DEEPEST_FORM = 8

Bounds = tuple[float, float, float, float]  # left, bottom, right, top


@dataclass(frozen=True)
class Picture:
    area: float  # in square points
    pixels: int
    texts_before: int


@dataclass(frozen=True)
class Text:
    handle: Any
    bounds: Bounds


@dataclass
class Contents:
    paths: list[tuple[float, float, float, float, int]] = field(default_factory=list)  # bounds, and number of points
    texts: list[Text] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)


def list_contents(pdf_page: pdfium.PdfPage) -> Contents:
    contents = Contents()
    items = (raw.FPDFPage_GetObject(pdf_page, index) for index in range(raw.FPDFPage_CountObjects(pdf_page)))
    _add_items(contents, items, pdfium.PdfMatrix(), 0)
    return contents


def holds_only_a_grey_picture(pdf_page: pdfium.PdfPage) -> bool:
    if raw.FPDFPage_CountObjects(pdf_page) != 1 or raw.FPDFPage_GetAnnotCount(pdf_page):
        return False
    metadata = raw.FPDF_IMAGEOBJ_METADATA()
    raw.FPDFImageObj_GetImageMetadata(raw.FPDFPage_GetObject(pdf_page, 0), pdf_page, metadata)
    return bool(metadata.colorspace == raw.FPDF_COLORSPACE_DEVICEGRAY)


def address_of(handle: Any) -> int:
    return ctypes.addressof(handle.contents)


def _add_items(contents: Contents, items: Iterator[Any], to_page: pdfium.PdfMatrix, depth: int) -> None:
    for item in items:
        kind = raw.FPDFPageObj_GetType(item)
        if kind == raw.FPDF_PAGEOBJ_PATH:
            contents.paths.append((*_bounds(item, to_page, depth), raw.FPDFPath_CountSegments(item)))
        elif kind == raw.FPDF_PAGEOBJ_TEXT:
            contents.texts.append(Text(item, _bounds(item, to_page, depth)))
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            width, height = ctypes.c_uint(), ctypes.c_uint()
            raw.FPDFImageObj_GetImagePixelSize(item, width, height)
            placed = _matrix(item).multiply(to_page)
            if area := abs(placed.a * placed.d - placed.b * placed.c):
                contents.pictures.append(Picture(area, width.value * height.value, len(contents.texts)))
        elif kind == raw.FPDF_PAGEOBJ_FORM and depth < DEEPEST_FORM:
            inner = (raw.FPDFFormObj_GetObject(item, index) for index in range(raw.FPDFFormObj_CountObjects(item)))
            _add_items(contents, inner, _matrix(item).multiply(to_page), depth + 1)


def _bounds(item: Any, to_page: pdfium.PdfMatrix, depth: int) -> Bounds:
    left, bottom, right, top = ctypes.c_float(), ctypes.c_float(), ctypes.c_float(), ctypes.c_float()
    raw.FPDFPageObj_GetBounds(item, left, bottom, right, top)
    bounds = left.value, bottom.value, right.value, top.value
    return to_page.on_rect(*bounds) if depth else bounds


def _matrix(item: Any) -> pdfium.PdfMatrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(item, matrix)
    return pdfium.PdfMatrix.from_raw(matrix)
