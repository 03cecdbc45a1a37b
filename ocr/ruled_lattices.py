"""Lattices from the lines that a PDF draws, where the search by pixels missed one or mistook its outer row."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import numpy as np

from .connected import connected_patches
from .geometry import Box, Floats, Image
from .lattice import Lattice
from .page import Page

# In page pixels.
SAME_LINE = 2.5
SMALLEST_CELL = 14
SMALLEST_PUZZLE = 100  # half an inch; the ships of a fleet and the shapes of a bank are narrower
COARSE = 4  # to one pixel, where only the whereabouts of paths matter

# In cells.
UNEVEN = 0.08  # by how much the bands may differ
BESIDE_LINE = 0.14  # where the ground is sampled
OFF_NODE = 0.15

# As shares of the edges.
RULED = 0.9
BARE = 0.25

FEWEST_CELLS = 3
FEWEST_POINTS = 16  # that the paths of such a grid have
RECTANGLE = 5  # points
FAINTEST_LINE = 2  # grey levels, averaged along an edge
MOST_WORDS = 0.1  # for each cell; more make a table
WORD = re.compile(r"[^\W\d_]{3}")

# An edge is sampled along five tracks: on the ground to either side, and on three rows of pixels between.
_ALONG = np.linspace(0.2, 0.8, 13)[:, None]
_TRACK_SIDES = np.array([-1, 1, 0, 0, 0])[:, None, None]
_TRACK_PIXELS = np.array([0, 0, -1, 0, 1])[:, None, None]


def with_ruled_lattices(page: Page, found: Sequence[Lattice]) -> list[Lattice]:
    """The found lattices, corrected and completed, still in reading order."""
    lattices = list(found)
    if page.vectors is None or not _is_worth_parsing(page.image, page.vectors.paths, found):
        return lattices
    for ruled in _rules_to_lattices(page.vectors.rules()):
        rivals = [other for other in lattices if other.box.overlap(ruled.box.grown(-OFF_NODE * ruled.pitch))]
        if len(rivals) > 1 or not _is_inked(page.image, ruled) or _holds_words(page, ruled):
            continue
        if not rivals:
            later = (at for at, other in enumerate(lattices) if _comes_before(ruled.box, other.box))
            lattices.insert(next(later, len(lattices)), ruled)
        elif type(rivals[0]) is Lattice and _corrects(page.image, page.vectors.paths, ruled, rivals[0]):
            lattices[lattices.index(rivals[0])] = ruled
    return lattices


def _is_worth_parsing(image: Image, paths: Floats, found: Sequence[Lattice]) -> bool:
    """Whether enough for a puzzle hangs together outside every lattice, or a rim's lines run on or stop short."""
    sides = paths[:, 2:4] - paths[:, :2]
    loose = sides.max(axis=1) >= SMALLEST_CELL
    if paths[loose, 4].sum() < FEWEST_POINTS:
        return False
    for lattice in found:
        box = lattice.box.grown(OFF_NODE * lattice.pitch)
        loose &= (paths[:, :2] < box[:2]).any(axis=1) | (paths[:, 2:4] > box[2:]).any(axis=1)
        if _may_have_wrong_rim(image, paths, lattice, found):
            return True
    if not loose.any():
        return False
    clusters, spans = _clusters(paths[loose], image.shape)
    points, is_broad = paths[loose, 4], sides[loose].min(axis=1) >= FEWEST_CELLS * SMALLEST_CELL
    plain, broad = (np.bincount(clusters, each, len(spans)) for each in (points <= RECTANGLE, points * is_broad))
    return bool(((spans >= SMALLEST_PUZZLE) & ((plain > FEWEST_CELLS) | (broad >= FEWEST_POINTS))).any())


def _may_have_wrong_rim(image: Image, paths: Floats, lattice: Lattice, found: Sequence[Lattice]) -> bool:
    """Whether the lines stop short of one, or run on. A grid that lacks many inner lines is never corrected."""
    rims, slack = _rims(lattice), OFF_NODE * lattice.pitch
    rungs = _inked_sets(image, [*rims, *((rim, 2 * rim - inner) for rim, inner in rims)])
    for (rim, inner), inwards, outwards in zip(rims, rungs[:4], rungs[4:], strict=True):
        if _share(inwards[1:-1]) < BARE:
            return True
        outer = 2 * rim - inner
        if _share(outwards) < RULED or any(each.box.grown(-2 * slack).holds(*outer.mean(axis=0)) for each in found):
            continue
        if _share(outwards & _on_paths((rim + outer) / 2, paths, slack)) >= RULED and _is_inked(image, lattice):
            return True
    return False


def _share(flags: Floats) -> float:
    return np.count_nonzero(flags) / len(flags) if len(flags) else 1


def _on_paths(points: Floats, paths: Floats, slack: float) -> Floats:
    within = (paths[:, :2] - slack <= points[:, None]) & (points[:, None] <= paths[:, 2:4] + slack)
    return np.asarray(np.any(within.all(axis=2), axis=1))


def _clusters(paths: Floats, shape: tuple[int, ...]) -> tuple[Floats, Floats]:
    """For each path, the number that it shares with those that it touches; for each number, its shorter side."""
    last = np.tile(shape[::-1], 2) // COARSE
    boxes = ((paths[:, :4] + np.array([-1, -1, 1, 1]) * SAME_LINE / 2) // COARSE).clip(0, last).astype(int)
    boxes -= np.tile(boxes[:, :2].min(axis=0), 2)
    covered = np.zeros(boxes[:, :1:-1].max(axis=0) + 1, np.uint8)
    for left, top, right, bottom in boxes.tolist():
        covered[top : bottom + 1, left : right + 1] = 1
    _, clusters, stats, _ = connected_patches(covered)
    return clusters[boxes[:, 1], boxes[:, 0]], stats[:, 2:4].min(axis=1) * COARSE


def _rims(lattice: Lattice) -> list[tuple[Floats, Floats]]:
    """The nodes along each side, with those one band further in."""
    nodes = lattice.nodes
    return [(nodes[0], nodes[1]), (nodes[-1], nodes[-2]), (nodes[:, 0], nodes[:, 1]), (nodes[:, -1], nodes[:, -2])]


def _rules_to_lattices(rules: Floats) -> Iterator[Lattice]:
    """Each set of crossing lines that is evenly spaced, and nearly whole."""
    is_level = rules[:, 2] - rules[:, 0] > rules[:, 3] - rules[:, 1]
    across, down = _joined(rules[is_level][:, [1, 0, 2]]), _joined(rules[~is_level][:, [0, 1, 3]])
    meets = _spans(across, down[:, 0]) & _spans(down, across[:, 0]).T
    left = meets.sum(axis=1) > 1
    while left.any():
        rows, known = np.arange(len(across)) == left.argmax(), 0
        while rows.sum() > known:
            known, cols = rows.sum(), meets[rows].any(axis=0)
            rows = meets[:, cols].any(axis=1)
        left &= ~rows
        ys, xs = _places(across[rows]), _places(down[meets[rows].any(axis=0)])
        if min(len(xs), len(ys)) <= FEWEST_CELLS:
            continue
        bands = np.concatenate([np.diff(xs), np.diff(ys)])
        is_even = bands.min() >= SMALLEST_CELL and np.ptp(bands) <= UNEVEN * bands.mean()
        if is_even and meets[rows].sum() >= RULED * len(xs) * len(ys):
            yield Lattice(np.stack(np.meshgrid(xs, ys), axis=-1))


def _joined(pieces: Floats) -> Floats:
    """Rows of place, start and end, with the pieces of one line made one. Those too short for a grid are left out."""
    pieces = pieces[pieces[:, 0].argsort()]
    lines: list[list[float]] = []
    for track in np.split(pieces, np.flatnonzero(np.diff(pieces[:, 0]) > SAME_LINE / 2) + 1):
        first = len(lines)
        for place, start, end in track[track[:, 1].argsort()].tolist():
            if len(lines) > first and start <= lines[-1][2] + SAME_LINE:
                lines[-1][2] = max(lines[-1][2], end)
            else:
                lines.append([place, start, end])
    return np.reshape([line for line in lines if line[2] - line[1] >= FEWEST_CELLS * SMALLEST_CELL], (-1, 3))


def _spans(lines: Floats, places: Floats) -> Floats:
    return np.asarray((lines[:, 1:2] - SAME_LINE <= places) & (places <= lines[:, 2:3] + SAME_LINE))


def _places(lines: Floats) -> Floats:
    """A heavy frame may be drawn just beside the outermost line."""
    places = np.sort(lines[:, 0])
    return np.array([each.mean() for each in np.split(places, np.flatnonzero(np.diff(places) > 2 * SAME_LINE) + 1)])


def _inked(image: Image, starts: Floats, ends: Floats) -> Floats:
    """Whether each edge is darker than the ground on both its sides, or lighter."""
    # With x and y first and the edges last, since NumPy is slow over a short last axis.
    first, along = np.array([starts.T, (ends - starts).T])[:, :, None, None]
    length = np.hypot(along[0], along[1])
    across = np.array([along[1], -along[0]]) / length
    xs, ys = (first + along * _ALONG + across * (_TRACK_PIXELS + _TRACK_SIDES * BESIDE_LINE * length)).astype(int)
    height, width = image.shape
    tracks = image.take(ys.clip(0, height - 1) * width + xs.clip(0, width - 1))
    grounds = np.sort(tracks[:2].astype(np.float32), axis=1)[:, len(_ALONG) // 2]
    line = tracks[2:].sum(axis=1) / len(_ALONG)
    dark, light = np.minimum(grounds[0], grounds[1]), np.maximum(grounds[0], grounds[1])
    darker, lighter = dark - line.min(axis=0), line.max(axis=0) - light
    # Beside a filled cell, the line is where the fill ends.
    return np.asarray(np.maximum(np.maximum(darker, lighter), light - dark) >= FAINTEST_LINE)


def _inked_sets(image: Image, sets: Sequence[tuple[Floats, Floats]]) -> list[Floats]:
    """The same for several sets of starts and ends, at one go."""
    starts, ends = ([each[at].reshape(-1, 2) for each in sets] for at in (0, 1))
    inked = _inked(image, np.concatenate(starts), np.concatenate(ends))
    return [inked[first:last] for first, last in pairwise(accumulate(map(len, starts), initial=0))]


def _is_inked(image: Image, lattice: Lattice) -> bool:
    """Whether the lines show, also those of each outer band: a part of a grid may be clipped or painted over."""
    nodes = lattice.nodes
    sets = [(nodes[:-1], nodes[1:]), (nodes[:, :-1], nodes[:, 1:])]
    for rim, inner in _rims(lattice):
        sets += [(rim, inner), (rim[:-1], rim[1:])]
    inked = _inked_sets(image, sets)
    return all(_share(np.concatenate(pair)) >= RULED for pair in zip(inked[::2], inked[1::2], strict=True))


def _holds_words(page: Page, lattice: Lattice) -> bool:
    """The letters of neighbouring cells stand too far apart to make a word."""
    inside = [word for word in page.words or () if lattice.box.holds(word.box.x, word.box.y)]
    return sum(bool(WORD.search(word.text)) for word in inside) > MOST_WORDS * lattice.rows * lattice.cols


def _comes_before(box: Box, other: Box) -> bool:
    return box.y < other.top or (box.top < other.y and box.left < other.left)


def _corrects(image: Image, paths: Floats, ruled: Lattice, found: Lattice) -> bool:
    """Whether the two differ only by outer bands, and those that the lines lack have nothing drawn in them."""
    own, other = ruled.box, found.box
    gains = np.array([own.top - other.top, other.bottom - own.bottom, own.left - other.left, other.right - own.right])
    gains /= ruled.pitch
    bands = np.rint(gains)
    is_in_step = np.abs(gains - bands).max() < OFF_NODE and abs(found.pitch / ruled.pitch - 1) < UNEVEN
    differs_by_one_band = is_in_step and np.abs(bands).max() == 1
    if found.cut_off or not differs_by_one_band:
        return False
    middles = (paths[:, :2] + paths[:, 2:4]) / 2
    for (rim, inner), band in zip(_rims(found), bands, strict=True):
        # Boxes, fills and diagonals make cells without any line that runs through.
        ends = np.concatenate([rim, inner])
        low, high = ends.min(axis=0) + OFF_NODE * found.pitch, ends.max(axis=0) - OFF_NODE * found.pitch
        has_shapes = ((low < middles) & (middles < high)).all(axis=1).any()
        if band > 0 and (has_shapes or _inked(image, rim, inner)[1:-1].mean() >= BARE):
            return False
    return True
