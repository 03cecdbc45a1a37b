"""A small puzzle sheet of known geometry, and a camera to photograph it with."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
import pypdfium2 as pdfium
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 360, 500  # points
SCALE = 2.5  # pixels to a point
LEFT, TOP, CELL, SIDE = 72, 210, 36, 6
HEADING = "3. Lantern Walk (20 points)"
RULES = (
    "Light a lantern in some of the blank cells, so that the whole",
    "path behind the old mill is lit. Numbers tell how many of the",
    "cells beside them hold a lantern. Black cells block the light,",
    "and no lantern should shine directly at another one.",
)
EXAMPLE = "Example Answer: BXXAC, 2413"
CLUES = {(0, 1): "2", (1, 4): "4", (2, 2): "7", (3, 0): "3", (3, 5): "5", (5, 3): "4", (4, 2): "2"}
BLACK_CELL, GREY_CELLS = (0, 5), ((4, 4), (4, 5), (5, 4), (5, 5))
NODES = np.stack(np.meshgrid(LEFT + CELL * np.arange(SIDE + 1), TOP + CELL * np.arange(SIDE + 1)), axis=-1) * SCALE


def pdf_of(draw: Callable[[Canvas], object], size=(WIDTH, HEIGHT), **options) -> bytes:
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=size, **options)
    draw(canvas)
    canvas.showPage()
    canvas.save()
    return file.getvalue()


def draw_sheet(canvas: Canvas, prose: bool = True, dots: bool = False) -> None:
    if prose:
        canvas.setFont("Helvetica-Bold", 15)
        canvas.drawString(30, HEIGHT - 50, HEADING)
        canvas.setFont("Helvetica", 10.5)
        for index, line in enumerate((*RULES, EXAMPLE)):
            canvas.drawString(30, HEIGHT - 76 - 14 * index, line)
    xs, ys = ([start + step * CELL * n for n in range(SIDE + 1)] for start, step in ((LEFT, 1), (HEIGHT - TOP, -1)))
    if dots:
        for x in xs:
            for y in ys:
                canvas.circle(x, y, 1.6, stroke=0, fill=1)
    else:
        for (row, col), grey in [*((cell, 0.75) for cell in GREY_CELLS), (BLACK_CELL, 0)]:
            canvas.setFillGray(grey)
            canvas.rect(xs[col], ys[row + 1], CELL, CELL, stroke=0, fill=1)
        canvas.grid(xs, ys)
    canvas.setFont("Helvetica", 22)
    for (row, col), clue in CLUES.items():
        canvas.drawCentredString(xs[col] + CELL / 2, ys[row + 1] + 10, clue)


@cache
def sheet_picture(prose: bool = True, dots: bool = False) -> np.ndarray:
    """In BGR; not to be changed in place."""
    document = pdfium.PdfDocument(pdf_of(lambda canvas: draw_sheet(canvas, prose, dots)))
    return document[0].render(SCALE).to_numpy()[..., :3].copy()


def cell_middle(row: int, col: int) -> np.ndarray:
    return (NODES[row, col] + NODES[row + 1, col + 1]) / 2


@dataclass(frozen=True)
class Camera:
    degrees: float = 4
    keystone: tuple[float, float] = (0.1, -0.12)
    curl: float = 0.012
    zoom: float = 0.8  # above 1, the edges of the sheet leave the picture
    size: tuple[int, int] = (1100, 1400)

    def to_sheet(self, points: np.ndarray) -> np.ndarray:
        """Pixels of the photo to pixels of the sheet's picture."""
        x, y = np.moveaxis((points - np.array(self.size) / 2) / max(self.size) / self.zoom, -1, 0)
        depth = 1 + self.keystone[0] * x + self.keystone[1] * y
        cos, sin = np.cos(np.radians(self.degrees)), np.sin(np.radians(self.degrees))
        u, v = (cos * x + sin * y) / depth, (cos * y - sin * x) / depth
        v = v + self.curl * np.cos(7 * u + 0.6)
        return np.stack([u * HEIGHT + WIDTH / 2, v * HEIGHT + HEIGHT / 2], axis=-1) * SCALE

    def shoot(self, picture: np.ndarray, seed: int = 0) -> np.ndarray:
        """A photo on a dark table, in yellow light, with a soft shadow over one side."""
        xs, ys = np.meshgrid(*(np.arange(side, dtype=np.float32) + 0.5 for side in self.size))
        places = (self.to_sheet(np.stack([xs, ys], axis=-1)) - 0.5).astype(np.float32)
        seen = cv2.remap(picture, places, None, cv2.INTER_LINEAR, borderValue=(70, 85, 110))
        light = 0.72 + 0.18 * np.tanh((xs + 0.3 * ys - 0.6 * self.size[0]) / 70)
        lit = (
            (cv2.GaussianBlur(seen, (0, 0), 0.8) * np.float32(0.9) + 20) * light[..., None] * np.float32([0.8, 0.95, 1])
        )
        return cv2.convertScaleAbs(lit + 2 * np.random.default_rng(seed).standard_normal(lit.shape, np.float32))
