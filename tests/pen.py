"""Draws a grid stroke by stroke, in cell units, and reads it with a lattice that is known to be right."""

from pathlib import Path

import cv2
import numpy as np
import reportlab
from PIL import Image, ImageDraw, ImageFont

from gridkey.ocr.lattice import Lattice
from gridkey.ocr.marks import read_grids
from gridkey.ocr.page import Page
from gridkey.parse.puzzles.cells import Expectations
from gridkey.parse.puzzles.reader import GridReader
from gridkey.solve.registry import genre_by_id

FONT = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"
PITCH, MARGIN, FINE = 64, 4, 2


class Pen:
    """x and y count cells from the grid's top left corner; tones run from 0, white, to 1."""

    def __init__(self, rows, cols, line=0.025, frame=0.07):
        self.rows, self.cols = rows, cols
        size = [(count + 2 * MARGIN) * PITCH * FINE for count in (cols, rows)]
        self.image = Image.new("L", size, 255)
        self.draw = ImageDraw.Draw(self.image)
        for y in range(rows + 1):
            self.line(0, y, cols, y, frame if y in (0, rows) else line)
        for x in range(cols + 1):
            self.line(x, 0, x, rows, frame if x in (0, cols) else line)

    def _pixels(self, *values):
        return [(value + MARGIN) * PITCH * FINE for value in values]

    def line(self, x0, y0, x1, y1, width=0.04, tone=1.0):
        if width:
            self.draw.line(self._pixels(x0, y0, x1, y1), grey(tone), round(width * PITCH * FINE))
        return self

    def box(self, x0, y0, x1, y1, tone=None, width=0.0):
        fill = None if tone is None else grey(tone)
        self.draw.rectangle(self._pixels(x0, y0, x1, y1), fill, 0 if width else None, round(width * PITCH * FINE))
        return self

    def circle(self, x, y, radius, tone=0.0, width=0.03):
        box = self._pixels(x - radius, y - radius, x + radius, y + radius)
        self.draw.ellipse(box, grey(tone), 0 if width else None, round(width * PITCH * FINE))
        return self

    def polygon(self, *points, tone=1.0):
        self.draw.polygon([tuple(self._pixels(*point)) for point in points], grey(tone))
        return self

    def text(self, x, y, text, size=0.65, tone=1.0):
        font = ImageFont.truetype(FONT, round(size * PITCH * FINE))
        self.draw.text(self._pixels(x, y), text, grey(tone), font, anchor="mm")
        return self

    def arrow(self, x0, y0, x1, y1, head=0.16):
        along = np.array([x1 - x0, y1 - y0]) / np.hypot(x1 - x0, y1 - y0) * head
        base, across = np.array([x1, y1]) - along, along[::-1] * [0.55, -0.55]
        return self.line(x0, y0, *base, head / 4).polygon((x1, y1), base + across, base - across)

    def ship(self, x, y, length, thickness=0.5):
        """In one piece, lying across, with its bow at x."""
        end = x + thickness + (length - 1) * thickness * 1.25
        self.draw.rounded_rectangle(self._pixels(x, y, end, y + thickness), thickness * PITCH * FINE / 2, 0)
        return self

    def page(self, blur=0.0):
        image = np.array(self.image.reduce(FINE))
        image = cv2.GaussianBlur(image, (0, 0), blur * PITCH) if blur else image

        def detail(box, scale):
            move = np.array([[scale, 0, -box.left * scale], [0, scale, -box.top * scale]])
            size = round(box.width * scale), round(box.height * scale)
            return cv2.cvtColor(cv2.warpAffine(image, move, size, borderValue=255), cv2.COLOR_GRAY2BGR)

        return Page(1, image, detail, lambda points: points, (), scanned=bool(blur))

    def lattice(self):
        xs, ys = np.meshgrid(np.arange(self.cols + 1), np.arange(self.rows + 1))
        return Lattice((np.stack([xs, ys], axis=-1) + MARGIN) * float(PITCH))

    def grid(self, blur=0.0):
        return read_grids(self.page(blur), [self.lattice()], ())[0]

    def reader(self, genre, blur=0.0, **expected):
        return GridReader(self.grid(blur).drawing, genre_by_id(genre), Expectations(**expected))

    def read(self, genre, blur=0.0, **expected):
        reader = self.reader(genre, blur, **expected)
        return reader.read(reader.drawn_settings)


def grey(tone):
    return round(255 * (1 - tone))
