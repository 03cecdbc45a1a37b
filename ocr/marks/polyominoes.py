"""Shapes built of small squares beside a grid."""

from collections.abc import Mapping, Sequence
from functools import reduce

import cv2
import numpy as np

from ..connected import connected_patches
from ..drawing import Polyomino
from ..geometry import Box, Image
from .canvas import Canvas
from .components import PAD, Component

SMALLEST_SQUARE = 0.17  # in cells
LARGEST_SQUARE = 1.15
TALLEST_LETTER = 0.9
LONGEST_SIDE = 6  # in squares
SIDE_SLACK = 0.3  # in squares
SURE_LEAD = 0.2  # in squares
MOST_OBLONG = 1.35  # of a square; or a bar of five would pass for three larger ones
BLOCKY = 0.96  # of a shape's area is at least a square thick
MISFIT = 0.085  # the share of a shape's box that may disagree with its squares
FEWEST_LOOSE = 3  # squares in a shape
GAP_JITTER = 2.5  # in pixels
GREY_GROUND = 0.12  # as a tone

# As shares of a square.
LOOSE_GAP = 0.45  # between the loose squares or discs of one shape
GAP_SLACK = 0.1
SAME_SIZE = 0.2
RIVAL_SIZE = 0.7  # still smaller squares fit only because they divide the true ones
DISC = 0.72  # of its box
TAKEN = 0.6
FULL = 0.88


def components_to_polyominoes(components: Sequence[Component], canvas: Canvas) -> tuple[Polyomino, ...]:
    """The shapes that are made of squares. The bank of a neighbouring grid may have squares of another size."""
    smallest = canvas.pixels(SMALLEST_SQUARE)
    large = {
        component: component.filled[PAD:-PAD, PAD:-PAD]
        for component in components
        if component.box.thickness >= smallest
    }
    whole = {component.box: filled for component, filled in large.items() if _is_blocky(filled, smallest)}
    tiles = {component.box for component, filled in large.items() if _is_tile(component, filled)}
    tiles |= {ground for component in components if (ground := _grey_square_behind(component, canvas))}
    tiles = {box for box in tiles if box.length <= canvas.pixels(LARGEST_SQUARE)}  # a larger one is a whole shape
    outlines = _with_loose_ones_joined(whole | {box: _solid(box) for box in sorted(tiles)}, tiles)
    outlines = {box: filled for box, filled in outlines.items() if box.length >= 2 * smallest}
    size, found = _of_one_size(outlines, canvas)
    other_size, others = _of_one_size({box: filled for box, filled in outlines.items() if box not in found}, canvas)
    # A bar fits squares of several sizes.
    for box in found if others else ():
        fits_better = _misfit(outlines[box], other_size) < _misfit(outlines[box], size) - SURE_LEAD
        if fits_better and len(squares := _squares(outlines[box], other_size)) > 1:
            others[box] = Polyomino(found[box].box, squares)
    return tuple((found | others).values())


def _is_even(box: Box) -> bool:
    return box.length < (1 + SAME_SIZE) * box.thickness


def _is_tile(component: Component, filled: Image) -> bool:
    """A square, or a disc, which unlike three squares of four is the same when turned over."""
    return _is_even(component.box) and filled.mean() > DISC and bool((filled == filled[::-1, ::-1]).mean() > FULL)


def _solid(box: Box) -> Image:
    return np.ones((int(box.height), int(box.width)), np.uint8)


def _grey_square_behind(letter: Component, canvas: Canvas) -> Box | None:
    """A square that bears its shape's letter is too pale to be cut out with it."""
    if (
        letter.box.length > TALLEST_LETTER * canvas.pitch
        or canvas.tones[letter.box.grown(PAD).window].min() < GREY_GROUND
    ):
        return None
    near, far = (Box(*np.maximum(letter.box.grown(by), 0).tolist()) for by in (PAD, canvas.pixels(LARGEST_SQUARE / 2)))
    _, numbers, stats, _ = connected_patches(canvas.tones[far.window] > GREY_GROUND)
    left, top, width, height, _ = stats[numbers[int(near.top - far.top), int(near.left - far.left)]].tolist()
    ground = Box(left, top, left + width, top + height).shifted(far.left, far.top)
    return ground if _is_even(ground) else None


def _with_loose_ones_joined(parts: Mapping[Box, Image], tiles: set[Box]) -> dict[Box, Image]:
    """Squares or discs at a regular spacing make one shape. Small ones have partly run together."""
    left, outlines = dict(parts), {}
    for seed in sorted(tiles):
        if seed not in left:
            continue
        alike = [box for box in left if box not in tiles or abs(box.length / seed.length - 1) < SAME_SIZE]
        group, reach = [seed], _widest_gap(seed, alike)
        for member in group:
            group += [box for box in alike if box not in group and _abuts(box, member, reach)]
        whole = reduce(Box.union, group)
        if sum(int(left[box].sum()) for box in group) < (FEWEST_LOOSE - 0.5) * seed.area:
            continue
        margin = int(reach) + 2
        sheet = np.zeros_like(_solid(whole.grown(margin)))
        for box in group:
            sheet[box.shifted(margin - whole.left, margin - whole.top).window] |= left.pop(box)
        # Each square takes half of the gap round it, so that they tile as those of a whole shape do.
        gap = int(max(min(box.gap(other) for other in group if other is not box) for box in group))
        grown = cv2.dilate(sheet, np.ones((gap + 1, gap + 1), np.uint8))
        grown = cv2.morphologyEx(grown, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
        x, y, width, height = cv2.boundingRect(grown)
        outlines[whole.grown(gap / 2)] = grown[y : y + height, x : x + width]
    return left | outlines


def _widest_gap(tile: Box, others: Sequence[Box]) -> float:
    """Within the tile's shape. The gaps there are all alike, and the next shape may stand hardly further off."""
    most = LOOSE_GAP * tile.length
    nearest = min((tile.gap(box) for box in others if box != tile and _abuts(tile, box, most)), default=most)
    return min(nearest + max(GAP_SLACK * tile.length, GAP_JITTER), most)


def _abuts(one: Box, other: Box, reach: float) -> bool:
    """Side by side, and not just corner to corner."""
    shared = max(
        min(one.right, other.right) - max(one.left, other.left), min(one.bottom, other.bottom) - max(one.top, other.top)
    )
    return one.gap(other) < reach < shared


def _of_one_size(outlines: Mapping[Box, Image], canvas: Canvas) -> tuple[int, dict[Box, Polyomino]]:
    """The size of squares that explains the most shapes, and those."""
    sides = {side / count for filled in outlines.values() for side in filled.shape for count in range(1, LONGEST_SIDE)}
    sizes = {round(side) for side in sides if canvas.pixels(SMALLEST_SQUARE) <= side <= canvas.pixels(LARGEST_SQUARE)}
    best: dict[Box, Polyomino] = {}
    best_size = 0
    for size in sorted(sizes, reverse=True):
        fits = [(box, _squares(filled, size)) for box, filled in outlines.items()]
        shapes = {box: Polyomino(canvas.to_cells(box), squares) for box, squares in fits if len(squares) > 1}
        if sum(map(_is_of_blocks, shapes.values())) > 1:
            shapes = {box: shape for box, shape in shapes.items() if not _is_of_blocks(shape)}
        gain = sum(_misfit(outlines[box], best_size) - _misfit(outlines[box], size) for box in best)
        is_rival = shapes.keys() == best.keys() and size > RIVAL_SIZE * best_size
        if (is_rival and gain > 0) or _count_oblong(shapes) > _count_oblong(best):
            best_size, best = size, shapes
    # Equal squares are clues or the loose parts of shapes, however well smaller squares fit into them.
    if 2 * sum(map(_is_square, best.values())) > len(best):
        return 0, {}
    is_bold_letter = len(best) == 1 and all(shape.box.length < TALLEST_LETTER for shape in best.values())
    return best_size, {} if is_bold_letter else best


def _misfit(filled: Image, size: int) -> float:
    """By how many squares its two sides miss a whole number of them."""
    return float(sum(abs(side / size - round(side / size)) for side in filled.shape))


def _is_of_blocks(shape: Polyomino) -> bool:
    """Whether it is a shape of squares that are twice as large."""
    return 4 < len(shape.squares) == 4 * len({(row // 2, col // 2) for row, col in shape.squares})


def _count_oblong(shapes: Mapping[Box, Polyomino]) -> int:
    """Squares of any size fit into a larger square, or into an O of the text, so those show no size."""
    return sum(not _is_square(shape) for shape in shapes.values())


def _is_square(shape: Polyomino) -> bool:
    return abs(shape.box.width / shape.box.height - 1) < 0.1 and len(shape.squares) in (4, 9, 16, 25)


def _is_blocky(filled: Image, smallest: int) -> bool:
    """Unlike the strokes of a glyph, nothing in it is thinner than a square."""
    kernel = np.ones((smallest - 1 | 1, smallest - 1 | 1), np.uint8)
    opened = cv2.morphologyEx(filled, cv2.MORPH_OPEN, kernel, borderType=cv2.BORDER_CONSTANT, borderValue=0)
    return cv2.countNonZero(opened) > BLOCKY * cv2.countNonZero(filled)


def _squares(filled: Image, size: int) -> frozenset[tuple[int, int]]:
    rows, cols = (round(side / size) for side in filled.shape)
    if not (0 < rows <= LONGEST_SIDE and 0 < cols <= LONGEST_SIDE) or rows == cols == 1:
        return frozenset()
    if max(abs(filled.shape[0] - rows * size), abs(filled.shape[1] - cols * size)) > SIDE_SLACK * size:
        return frozenset()
    if not 1 / MOST_OBLONG < filled.shape[0] / rows / (filled.shape[1] / cols) < MOST_OBLONG:
        return frozenset()
    cover = cv2.resize(filled.astype(np.float32), (cols, rows), interpolation=cv2.INTER_AREA)
    taken = cover > TAKEN
    if np.abs(cover - taken).mean() > MISFIT or cover[taken].min(initial=1) < FULL:
        return frozenset()
    return frozenset((int(row), int(col)) for row, col in np.argwhere(taken))
