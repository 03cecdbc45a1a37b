"""A grid with square cells, as two layers: the print, and the ink that was lifted off it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import cv2
import numpy as np

from ..flatten.pixels import to_bgr
from ..geometry import Box, Floats, Image
from ..lattice import Lattice
from ..page import Page

PITCH = 56  # in pixels
MARGIN = PITCH // 2
MESH_STEP = 7  # a warp is computed at every so many pixels, and is linear between them

# In cells.
RULING = 0.12  # lines and corner dots keep this near to the lattice
RIM = 0.09  # the same for all but the heaviest
OVERSHOOT = 0.3  # how far beyond the frame ink is lifted

PAPER_SHARE = 0.15  # of the grid, at least, is bare paper
BARE_EDGES = 0.3  # of the edges, at least, have nothing but the ruling


def square(pixels: float) -> Image:
    return np.ones((round(pixels) | 1,) * 2, np.uint8)


def grown(mask: Image, pixels: float) -> Image:
    return cv2.dilate(mask.astype(np.uint8), square(2 * pixels + 1)) > 0


@dataclass(frozen=True, eq=False)
class Layers:
    """Its pictures cover the lattice and MARGIN round it."""

    lattice: Lattice
    colour: Floats  # the print in BGR, as shares of the paper's light
    paper: Floats  # in BGR, from 0 to 255
    ink: Floats  # as tones
    lifted: Image  # where the print differs from the page
    scanned: bool

    @cached_property
    def tones(self) -> Floats:
        """Of the print. The darkest channel has a say, so that a bright colour counts."""
        blue, green, red = cv2.split(self.colour)
        return np.asarray(np.clip(1 - (blue + green + red) / 6 - cv2.min(cv2.min(blue, green), red) / 2, 0, 1))

    @cached_property
    def ruling(self) -> Floats:
        """The tones of the lines and dots that all cells have."""
        tile = np.quantile(self.by_cell(self.tones), BARE_EDGES, axis=(0, 1))
        whole = np.tile(tile, (self.lattice.rows + 2, self.lattice.cols + 2))[MARGIN:-MARGIN, MARGIN:-MARGIN]
        return np.asarray(whole * (self.near_lines(RULING) & self.within(RIM)), np.float32)

    def by_cell(self, picture: Floats) -> Floats:
        """A view of the inside by row, column, y and x."""
        inside = picture[MARGIN:-MARGIN, MARGIN:-MARGIN]
        return inside.reshape(self.lattice.rows, PITCH, self.lattice.cols, PITCH, *inside.shape[2:]).swapaxes(1, 2)

    def spread(self, values: Floats) -> Floats:
        """One value for each cell, as a picture."""
        cells = values.repeat(PITCH, axis=0).repeat(PITCH, axis=1)
        return np.pad(cells, [(MARGIN, MARGIN)] * 2 + [(0, 0)] * (values.ndim - 2), mode="edge")

    def near_lines(self, reach: float) -> Image:
        down, across = (np.abs(places - places.round()) < reach for places in self._places())
        return np.asarray(down[:, None] | across)

    def within(self, reach: float) -> Image:
        """The lattice, and so much round it."""
        down, across = ((places > -reach) & (places < places[-1] - 0.5 + reach) for places in self._places())
        return np.asarray(down[:, None] & across)

    def _places(self) -> list[Floats]:
        return [(np.arange(length) + 0.5 - MARGIN) / PITCH for length in self.ink.shape]

    def lifting(self, ink: Image, kept: Image, ground: Floats | None = None) -> Self:
        """With the pixels of `ink` moved to that layer. Their blur goes too, but nothing that is `kept`."""
        ground = np.ones_like(self.colour) if ground is None else ground
        ink = ink & ~kept & self.within(OVERSHOOT)
        gone = grown(ink, 3) & ~kept
        bare = np.minimum(ground, 1 - self.ruling[..., None])
        # Lifting ink never darkens, so the ruling comes back only where something covered it.
        colour = np.where(gone[..., None], np.maximum(bare, self.colour.min(axis=2, keepdims=True)), self.colour)
        tones = np.maximum(self.tones - (1 - ground.mean(axis=2)), 0)
        lifted = np.maximum(self.ink, tones * (grown(ink, 1) & ~kept))
        return replace(self, colour=colour.astype(np.float32), ink=lifted.astype(np.float32), lifted=self.lifted | gone)

    def printed_page(self, page: Page) -> Page:
        """The page as it was before the solver wrote on this grid."""
        colour = np.clip(self.colour * self.paper, 0, 255).astype(np.uint8)

        def detail(box: Box, scale: float) -> Image:
            return self._pasted(colour, to_bgr(page.detail(box, scale)), box)

        grey = (255 - 255 * self.tones).astype(np.uint8)
        image = self._pasted(grey, page.image, Box(0, 0, *page.image.shape[::-1]))
        return replace(page, image=image, detail=detail)

    def _pasted(self, patch: Image, picture: Image, box: Box) -> Image:
        height, width = picture.shape[:2]
        if not picture.size or box.gap(self.lattice.box) > self.lattice.pitch:
            return picture
        xs, ys = ((np.arange(-(-length // MESH_STEP)) + 0.5) * MESH_STEP / length for length in (width, height))
        mesh = np.stack(np.meshgrid(box.left + xs * box.width, box.top + ys * box.height), axis=-1)
        places = _enlarged(_to_cells(self.lattice, mesh) * PITCH + MARGIN - 0.5)[:height, :width]
        lifted = cv2.remap(self.lifted.astype(np.uint8), places, None, cv2.INTER_NEAREST)
        printed = cv2.remap(patch, places, None, cv2.INTER_LINEAR)
        return cv2.copyTo(printed, lifted, picture.copy())


def lattice_to_layers(page: Page, lattice: Lattice) -> Layers:
    """With no ink lifted yet."""
    steps = PITCH // MESH_STEP
    xs, ys = ((np.arange((count + 1) * steps) + 0.5) / steps - 0.5 for count in (lattice.cols, lattice.rows))
    mesh = lattice.to_page(*np.meshgrid(xs, ys))
    low, high = np.floor(mesh.min(axis=(0, 1))) - 2, np.ceil(mesh.max(axis=(0, 1))) + 2
    source = to_bgr(page.detail(Box(*map(float, low), *map(float, high)), PITCH / lattice.pitch))
    across, down = cv2.split(_enlarged((mesh - low) * source.shape[1::-1] / (high - low) - 0.5))
    colour = cv2.remap(source, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE).astype(np.float32)

    inside = colour[MARGIN:-MARGIN:3, MARGIN:-MARGIN:3].reshape(-1, 3)
    light = inside.min(axis=1)
    paper = np.maximum(np.median(inside[light >= np.quantile(light, 1 - PAPER_SHARE)], axis=0), 1)
    blank = np.zeros(colour.shape[:2], np.float32)
    return Layers(lattice, colour / paper, paper, blank, blank > 0, page.scanned)


def _enlarged(mesh: Floats) -> Floats:
    return cv2.resize(mesh.astype(np.float32), None, fx=MESH_STEP, fy=MESH_STEP)


def _to_cells(lattice: Lattice, points: Floats) -> Floats:
    """The inverse of `Lattice.to_page`. The lattice is nearly affine, so a few corrections settle it."""
    origin = lattice.nodes[0, 0]
    axes = np.array([(lattice.nodes[0, -1] - origin) / lattice.cols, (lattice.nodes[-1, 0] - origin) / lattice.rows])
    inverse = np.linalg.inv(axes)
    cells = (points - origin) @ inverse
    for _ in range(4):
        cells += (points - lattice.to_page(cells[..., 0], cells[..., 1])) @ inverse
    return np.asarray(cells)
