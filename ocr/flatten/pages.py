"""The stages that make a page of a picture."""

import math
from functools import cache, partial

import numpy as np

from ..geometry import Box, Floats, Image
from ..page import Page
from .lighting import Lighting, find_lighting
from .noise import is_noise
from .orientation import upright_turn
from .pixels import level_at, shrunk, stretched, to_grey, to_ink_grey, without_idle_colour
from .screen import ground_level, has_light_ink, is_noiseless, keeps_to_its_pixels, with_lightness_inverted
from .straighten import coarse_directions, find_warp, is_level
from .warp import Mesh, Warp, zoom_of

# Long sides, in pixels.
STUDY_SIDE = 1700
SHEET_SIDE = 2340  # A4 at 200 dpi
PHOTO_SIDES = (1000, 2800)
SCREEN_SIDES = (900, 4000)


def flatten(picture: Image, number: int = 1) -> Page:
    """The page shown in a BGR or grey picture."""
    picture = without_idle_colour(picture)
    halvings = max(0, math.ceil(math.log2(max(picture.shape) / STUDY_SIDE)))
    study = shrunk(picture, max(picture.shape) >> halvings)
    if is_noise(to_grey(study)):
        picture = study = np.full(picture.shape[:2], 255, np.uint8)
    noiseless = is_noiseless(picture)
    inverted = has_light_ink(shrunk(study, 600), noiseless)
    if inverted:
        picture, study = with_lightness_inverted(picture), with_lightness_inverted(study)
    if noiseless and (keeps_to_its_pixels(to_grey(study)) or is_level(coarse_directions(to_grey(study)))):
        return _screen_to_page(_Source(picture), study, number, inverted)
    return _photo_to_page(_Source(picture), study, number, inverted)


class _Source:
    """A picture, with the halved copies that sampling it at a small size needs."""

    def __init__(self, picture: Image) -> None:
        self.picture = picture
        self.size = np.array(picture.shape[1::-1])
        self._shrunk = cache(partial(shrunk, picture))

    def sample(self, mesh: Mesh, ground: float = 255) -> Image:
        halvings = max(0, math.floor(math.log2(mesh.reduction * 1.2)))
        copy = self._shrunk(max(1, int(self.size.max()) >> halvings))
        return mesh.sample(copy, zoom_of(copy, self.picture), ground)

    def sample_evened(self, mesh: Mesh, lighting: Lighting) -> Image:
        pixels = self.sample(mesh)
        if not pixels.size:
            return pixels
        return lighting.evened(pixels, mesh.sample_smooth(lighting.paper, zoom_of(lighting.paper, self.picture)))


def _screen_to_page(source: _Source, study: Image, number: int, inverted: bool) -> Page:
    ground = ground_level(study)
    black = min(level_at(to_grey(study), 0.001), ground // 2)
    fewest, most = SCREEN_SIDES
    long_side = int(source.size.max())
    warp = Warp(*source.size.tolist()).fitted(min(long_side * math.ceil(fewest / long_side), most))
    image = stretched(to_grey(source.sample(warp.mesh(warp.box, 1))), black, ground)
    turn = upright_turn(image, scanned=False)
    warp = warp.turned(turn)

    def detail(box: Box, scale: float) -> Image:
        # The ground keeps its colour here, so that white marks on it stay visible.
        return source.sample(warp.mesh(box, scale), ground)

    return Page(number, np.ascontiguousarray(np.rot90(image, turn)), detail, warp.to_source, inverted=inverted)


def _photo_to_page(source: _Source, study: Image, number: int, inverted: bool) -> Page:
    lighting = find_lighting(study)
    grey = to_ink_grey(lighting.evened_picture(study))
    warp = find_warp(grey, coarse_directions(grey), source.size, lighting.sheet)
    fewest, most = PHOTO_SIDES
    long_side = max(warp.width, warp.height)
    warp = warp.fitted(min(max(long_side, fewest), most) if lighting.sheet is None else min(2 * long_side, SHEET_SIDE))
    image = warp.mesh(warp.box, 1).in_strips(lambda strip: to_ink_grey(source.sample_evened(strip, lighting)))
    turn = upright_turn(image, scanned=True)
    warp = warp.turned(turn)

    def detail(box: Box, scale: float) -> Image:
        return warp.mesh(box, scale).in_strips(partial(source.sample_evened, lighting=lighting))

    image, in_view = np.ascontiguousarray(np.rot90(image, turn)), partial(_in_view, warp, source.size)
    return Page(number, image, detail, warp.to_source, scanned=True, inverted=inverted, in_view=in_view)


def _in_view(warp: Warp, size: Floats, points: Floats) -> Floats:
    """No closure, since it goes to another process with the page's lettering."""
    places = warp.to_source(points)
    return np.asarray(((places >= 0) & (places <= size)).all(axis=-1))
