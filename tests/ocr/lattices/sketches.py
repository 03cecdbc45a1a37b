"""Grids drawn in the many ways that publishers draw them, with the places of their nodes known."""

from __future__ import annotations

import itertools
import random
from collections.abc import Callable, Iterator

import cv2
import numpy as np

from gridkey.ocr.page import Page

FINE = 3  # sheets are drawn this many times too large, then reduced
PROSE = "Shade a few little cells, filling all lines: 11 tall hills will fit, if it is still till then"


class Sheet:
    """White paper, drawn on in page pixels."""

    def __init__(self, width: float, height: float, ground: int = 255) -> None:
        self.fine = np.full((int(height) * FINE, int(width) * FINE), ground, np.uint8)

    def box(self, left, top, right, bottom, grey=0) -> None:
        left, top, right, bottom = (max(0, round(value * FINE)) for value in (left, top, right, bottom))
        self.fine[top:bottom, left:right] = grey

    def rule(self, start, end, width, grey=0) -> None:
        self.box(*(np.minimum(start, end) - width / 2), *(np.maximum(start, end) + width / 2), grey)

    def slant(self, start, end, width, grey=0) -> None:
        cv2.line(self.fine, _fine(start), _fine(end), grey, max(1, round(width * FINE)))

    def disc(self, centre, radius, grey=0) -> None:
        cv2.circle(self.fine, _fine(centre), round(radius * FINE), grey, -1)

    def text(self, words, centre, height, grey=0) -> None:
        scale = height * FINE / 22
        weight = max(1, round(height * FINE / 9))
        (wide, high), _ = cv2.getTextSize(words, cv2.FONT_HERSHEY_SIMPLEX, scale, weight)
        x, y = _fine(centre)
        cv2.putText(self.fine, words, (x - wide // 2, y + high // 2), cv2.FONT_HERSHEY_SIMPLEX, scale, grey, weight)

    def prose(self, top, lines, height=16) -> None:
        for line in range(lines):
            words = PROSE[line * 7 % 30 :] + " " + PROSE
            self.text(words, (self.fine.shape[1] / FINE / 2, top + (line + 0.5) * 1.7 * height), height)

    def image(self):
        return cv2.resize(self.fine, None, fx=1 / FINE, fy=1 / FINE, interpolation=cv2.INTER_AREA)

    def page(self) -> Page:
        return page_of(self.image())


def _fine(point) -> tuple[int, int]:
    return round(point[0] * FINE - 0.5), round(point[1] * FINE - 0.5)


def page_of(image, scanned=False) -> Page:
    return Page(1, image, detail=lambda box, scale: image, to_source=lambda points: points, scanned=scanned)


def photographed(image, nodes, seed: int, blur: float = 1.1):
    """The page a little skewed, curled, blurred and noisy, and where its nodes then lie."""
    rng = np.random.default_rng(seed)
    skew, curl, phase = rng.uniform(-0.015, 0.015), rng.uniform(0.002, 0.005) * max(image.shape), rng.uniform(0, 6)

    def moved(xs, ys):
        wave = 5 / max(image.shape)
        return np.stack([skew * ys + curl * np.sin(wave * xs + phase), curl * np.sin(wave * xs) - skew * xs], axis=-1)

    ys, xs = np.indices(image.shape)
    places = (np.stack([xs, ys], axis=-1) + moved(xs, ys)).astype(np.float32)
    bent = cv2.remap(image, places, None, cv2.INTER_LINEAR, borderValue=255)
    noisy = cv2.GaussianBlur(bent, (0, 0), blur) + rng.normal(0, 3, image.shape)
    after = nodes
    for _ in range(4):
        after = nodes - moved(after[..., 0], after[..., 1])
    return page_of(np.clip(noisy, 0, 255).astype(np.uint8), scanned=True), after


class Sketch:
    """One grid on a sheet. Its methods draw its parts, at places measured in cells."""

    def __init__(self, sheet: Sheet, corner, widths, heights, seed: int = 0) -> None:
        self.sheet, self.random = sheet, random.Random(seed)
        self.rows, self.cols, self.pitch = len(heights), len(widths), float(np.mean(widths))
        self.xs, self.ys = corner[0] + np.cumsum([0, *widths]), corner[1] + np.cumsum([0, *heights])
        self.nodes = np.stack(np.meshgrid(self.xs, self.ys), axis=-1).astype(float)
        self.thin = max(1.0, self.pitch * self.random.uniform(0.012, 0.035))
        self.thick = max(2.0, self.pitch * self.random.uniform(0.06, 0.11))

    def at(self, row, col):
        inside = np.clip([col, row], 0, [self.cols, self.rows])
        x, y = np.interp(col, range(self.cols + 1), self.xs), np.interp(row, range(self.rows + 1), self.ys)
        return np.array([x, y]) + ([col, row] - inside) * self.pitch

    def cells(self, share=1.0) -> list[tuple[int, int]]:
        every = itertools.product(range(self.rows), range(self.cols))
        return [cell for cell in every if self.random.random() < share]

    def edges(self) -> Iterator[tuple]:
        """The two ends of each edge, and the cells on either side of it."""
        for row, col in itertools.product(range(self.rows + 1), range(self.cols + 1)):
            if col < self.cols:
                yield self.nodes[row, col], self.nodes[row, col + 1], (row - 1, col), (row, col)
            if row < self.rows:
                yield self.nodes[row, col], self.nodes[row + 1, col], (row, col - 1), (row, col)

    def borders(self, regions: dict, width: float, grey: int = 0) -> None:
        for start, end, one, other in self.edges():
            if regions.get(one) != regions.get(other):
                self.sheet.rule(start, end, width, grey)

    def lines(self, grey=0) -> None:
        self.borders({cell: cell for cell in self.cells()}, self.thin, grey)

    def frame(self, width=None) -> None:
        self.borders(dict.fromkeys(self.cells(), 0), width or self.thick)

    def dashes(self, count: int, duty: float) -> None:
        for start, end, *_ in self.edges():
            for dash in range(count):
                first, last = (start + (end - start) * (dash + 0.5 + way * duty / 2) / count for way in (-1, 1))
                self.sheet.rule(first, last, self.thin)

    def dots(self) -> None:
        radius = max(1.6, self.pitch * self.random.uniform(0.04, 0.1))
        for node in self.nodes.reshape(-1, 2):
            self.sheet.disc(node, radius)

    def fill(self, cells, grey=0, inset=0.0) -> None:
        for row, col in cells:
            self.sheet.box(*self.at(row + inset, col + inset), *self.at(row + 1 - inset, col + 1 - inset), grey)

    def digits(self, cells, grey=0) -> None:
        for row, col in cells:
            self.sheet.text(self.random.choice("0123457"), self.at(row + 0.5, col + 0.5), 0.5 * self.pitch, grey)

    def dominoes(self, wrapping=False) -> dict:
        """A random tiling, made by turning pairs; the number of columns must be even."""
        mate = {(row, col): (row, col ^ 1) for row, col in self.cells()}
        spare = 0 if wrapping else 1
        for _ in range(20 * len(mate)):
            row, col = self.random.randrange(self.rows - spare), self.random.randrange(self.cols - spare)
            a, b, c, d = (((row + y) % self.rows, (col + x) % self.cols) for y in (0, 1) for x in (0, 1))
            if (mate[a], mate[c]) == (b, d):
                mate.update({a: c, c: a, b: d, d: b})
            elif (mate[a], mate[b]) == (c, d):
                mate.update({a: b, b: a, c: d, d: c})
        return {cell: min(cell, other) for cell, other in mate.items()}

    def ticks(self) -> None:
        for row in range(self.rows + 1):
            self.sheet.rule(self.at(row, -2), self.at(row, 0), self.thin)
        for col in range(self.cols + 1):
            self.sheet.rule(self.at(-2, col), self.at(0, col), self.thin)
        self.digits([(-1, col) for col in range(self.cols)] + [(row, -1) for row in range(self.rows)])


STYLES: dict[str, Callable[[Sketch], None]] = {}


def style(draw: Callable[[Sketch], None]) -> Callable[[Sketch], None]:
    STYLES[draw.__name__] = draw
    return draw


@style
def solid(grid):
    grid.lines()
    grid.frame()
    grid.digits(grid.cells(0.5))


@style
def faint_with_regions(grid):
    grid.lines(205)
    grid.borders({(row, col): (row // 3, col // 3) for row, col in grid.cells()}, grid.thick)
    grid.digits(grid.cells(0.3))


@style
def bold_letters(grid):
    grid.lines(130)
    for row, col in grid.cells():
        for stem in (0.22, 0.7):
            grid.sheet.rule(grid.at(row + 0.27, col + stem), grid.at(row + 0.73, col + stem), 0.08 * grid.pitch)


@style
def heavy_frame(grid):
    grid.lines()
    grid.frame(0.22 * grid.pitch)


@style
def dashed(grid):
    grid.dashes(grid.random.randint(3, 5), 0.45)
    grid.digits(grid.cells(0.3))


@style
def dotted(grid):
    grid.dashes(max(4, round(grid.pitch / grid.thin / 4)), 0.05)
    grid.frame()


@style
def dots_only(grid):
    grid.dots()
    grid.digits(grid.cells(0.5))


@style
def dots_and_dashes(grid):
    grid.dashes(5, 0.3)
    dots_only(grid)


@style
def loop_between_dots(grid):
    dots_only(grid)
    teeth = [(row, col) for row, col in grid.cells() if row == 1 or (col % 2 and grid.rows - 1 > row > 0)]
    grid.borders(dict.fromkeys(teeth, 0), 0.7 * grid.thick)


@style
def loop_through_cells(grid):
    solid(grid)
    for row in range(grid.rows):
        grid.sheet.rule(grid.at(row + 0.5, 0.5), grid.at(row + 0.5, grid.cols - 0.5), grid.thick)
    for row in range(grid.rows - 1):
        side = grid.cols - 0.5 if row % 2 else 0.5
        grid.sheet.rule(grid.at(row + 0.5, side), grid.at(row + 1.5, side), grid.thick)


@style
def dominoes(grid):
    grid.borders(grid.dominoes(), 1.5 * grid.thin)
    grid.ticks()


@style
def wrapping_dominoes(grid):
    regions = grid.dominoes(wrapping=True)
    ring = itertools.product(range(-1, grid.rows + 1), range(-1, grid.cols + 1))
    grid.borders({(row, col): regions[row % grid.rows, col % grid.cols] for row, col in ring}, 1.5 * grid.thin)
    grid.ticks()


@style
def regions_only(grid):
    regions = {}
    for row, col in grid.cells():
        joinable = [regions[cell] for cell in ((row - 1, col), (row, col - 1)) if cell in regions]
        regions[row, col] = grid.random.choice(joinable) if joinable and grid.random.random() < 0.7 else (row, col)
    grid.borders(regions, grid.thick)


@style
def cornerless(grid):
    corners = set(itertools.product((0, grid.rows - 1), (0, grid.cols - 1)))
    grid.borders({cell: cell for cell in grid.cells() if cell not in corners}, grid.thin)
    inner = list(itertools.product(range(1, grid.rows - 1), range(1, grid.cols - 1)))
    grid.borders(dict.fromkeys(inner, 0), grid.thick)
    grid.digits(inner)


@style
def half_black(grid):
    solid(grid)
    grid.fill(grid.cells(0.45))


@style
def slashed_black(grid):
    blocks = [(row, col) for row, col in grid.cells() if not row * col] + grid.cells(0.15)
    grid.fill(blocks)
    grid.lines()
    for row, col in blocks:
        grid.sheet.slant(grid.at(row + 0.1, col + 0.1), grid.at(row + 0.9, col + 0.9), grid.thin, 255)


@style
def tinted(grid):
    for cell in grid.cells():
        grid.fill([cell], grid.random.choice([140, 180, 220, 255]))
    solid(grid)


@style
def big_circles(grid):
    solid(grid)
    for row, col in grid.cells(0.7):
        centre = grid.at(row + 0.5, col + 0.5)
        grid.sheet.disc(centre, 0.46 * grid.pitch)
        grid.sheet.disc(centre, 0.46 * grid.pitch - grid.thin, grid.random.choice([0, 255]))


@style
def circles_on_lines(grid):
    dotted(grid)
    for row, col in grid.cells(0.25):
        centre = grid.at(max(0.5, row + grid.random.choice([0, 0.5])), max(0.5, col + grid.random.choice([0, 0.5])))
        grid.sheet.disc(centre, 0.33 * grid.pitch)
        grid.sheet.disc(centre, 0.33 * grid.pitch - grid.thin, 255)


@style
def square_clues_outside(grid):
    solid(grid)
    grid.fill([(-1, col) for col in range(grid.cols)] + [(1, grid.cols)], 170, inset=0.11)


@style
def tiles(grid):
    grid.fill(grid.cells(), 170, inset=0.05)
    grid.digits(grid.cells(0.3))


@style
def light_lines(grid):
    grid.fill(grid.cells(), 90)
    grid.lines(255)
    grid.digits(grid.cells(0.3), 255)


def sketched(name: str, rows: int, cols: int, pitch: float, seed: int = 0) -> Sketch:
    """A sheet with one grid in the named style, and prose close under it."""
    sheet = Sheet((cols + 4) * pitch + 20, (rows + 3) * pitch + 100)
    grid = Sketch(sheet, (2.5 * pitch + 0.33, 2.5 * pitch), [pitch] * cols, [pitch] * rows, seed)
    STYLES[name](grid)
    sheet.prose(grid.ys[-1] + 0.4 * pitch, 3)
    return grid
