"""Render any box of a PDF page at any magnification."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import ArrayLike

from ..geometry import Box, Floats, Image

RENDER_FLAGS = raw.FPDF_RENDER_LIMITEDIMAGECACHE | raw.FPDF_ANNOT


@dataclass(frozen=True)
class View:
    """A PDF page as displayed, turned clockwise by `turn` quarters, at `scale` pixels to the point."""

    pdf_page: pdfium.PdfPage
    scale: float
    turn: int = 0

    @cached_property
    def box(self) -> Box:
        width, height = self.pdf_page.get_size()[:: -1 if self.turn % 2 else 1]
        return Box(0, 0, max(1, round(width * self.scale)), max(1, round(height * self.scale)))

    @cached_property
    def _points_to_pixels(self) -> Floats:
        return np.diag([self.scale, self.scale, 1]) @ _turning(self.turn, *self.pdf_page.get_size())

    @cached_property
    def user_space_to_pixels(self) -> Floats:
        left, bottom, right, top = self.pdf_page.get_bbox()
        from_top_left = np.array([[1, 0, -left], [0, -1, top], [0, 0, 1]])
        displayed = _turning(self.pdf_page.get_rotation() // 90, right - left, top - bottom)
        return np.asarray(self._points_to_pixels @ displayed @ from_top_left)

    @cached_property
    def upright(self) -> int:
        """The turn of the letters that stand upright in this view."""
        return int(self.turn + self.pdf_page.get_rotation() // 90) % 4

    def to_boxes(self, bounds: ArrayLike) -> Floats:
        """Rows of two opposite corners in the page's own coordinates, to left, top, right and bottom in pixels."""
        matrix = self.user_space_to_pixels
        corners = np.nan_to_num(np.reshape(np.asarray(bounds, float), (-1, 2)) @ matrix[:2, :2].T + matrix[:2, 2])
        return np.hstack([np.minimum(corners[::2], corners[1::2]), np.maximum(corners[::2], corners[1::2])])

    def to_points(self, pixels: Floats) -> Floats:
        matrix = np.linalg.inv(self._points_to_pixels)
        return np.asarray(np.asarray(pixels, float) @ matrix[:2, :2].T + matrix[:2, 2])

    def render(self, box: Box, magnification: float, in_grey: bool = False) -> Image:
        """In BGR, unless `in_grey`. That is for scans only, since pdfium then sets text more coarsely."""
        width, height = round(box.width * magnification), round(box.height * magnification)
        pixels = np.full((height, width) if in_grey else (height, width, 3), 255, np.uint8)
        to_box = np.array([[1, 0, -box.left], [0, 1, -box.top]]) * magnification
        left, top = np.maximum(to_box[:, 2], 0)
        right, bottom = np.minimum(to_box @ (self.box.right, self.box.bottom, 1), (width, height))
        if left >= right or top >= bottom:
            return pixels
        kind = raw.FPDFBitmap_Gray if in_grey else raw.FPDFBitmap_BGR
        bitmap = raw.FPDFBitmap_CreateEx(width, height, kind, pixels.ctypes.data, pixels[0].size)
        matrix = raw.FS_MATRIX(*(to_box @ self._points_to_pixels).T.ravel())
        raw.FPDF_RenderPageBitmapWithMatrix(
            bitmap, self.pdf_page, matrix, raw.FS_RECTF(left, top, right, bottom), RENDER_FLAGS
        )
        raw.FPDFBitmap_Destroy(bitmap)
        return pixels


def _turning(quarters: int, width: float, height: float) -> Floats:
    """The matrix that turns a rectangle clockwise and puts its top left corner back at the origin."""
    matrix = np.eye(3)
    for _ in range(quarters % 4):
        matrix = np.array([[0, -1, height], [1, 0, 0], [0, 0, 1]]) @ matrix
        width, height = height, width
    return matrix
