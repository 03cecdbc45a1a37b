"""Puts together the components that make one glyph or ornament."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from ..geometry import Box
from ..glyphs import Readings, labels
from .canvas import Canvas
from .components import SMALLEST_GLYPH, Component, clarity, classify, join_components
from .copies import find_copies

# All in cells.
LARGEST_PIECE = 0.33  # of an ornament
THICKEST_STROKE = 0.22
TALLEST_GLYPH = 0.95
SMALLEST_BOX = 0.7
BOX_CLEARANCE = 0.05  # between a box and the clue in it
WIDEST_GLYPH = 1.2  # a longer bar is a rule of a table, and no part of the counts above and below it

# As chances of being one glyph.
UNCLEAR = 0.7  # such a component may be part of one
CLEAR_JOIN = 0.8
CLEAR_ALONE = 0.9

SOLID = 0.72  # of its box; a disc fills more
STACK_OVERLAP = 0.4  # of the narrower part's width
STACK_GAP = 0.25  # of the height of both parts

Mended = list[tuple[Component, Readings]]


def mend(groups: Sequence[Sequence[Component]], canvas: Canvas) -> list[Mended]:
    """Each group with its pieces joined, and every component with its readings."""
    groups = [_join_division_signs(_join_nested(group), canvas) for group in groups]
    everything = [component for group in groups for component in group]
    copies = find_copies(everything, canvas)
    models = [component for component in everything if component not in copies]
    readings = dict(zip(models, classify(models), strict=True))
    readings |= {copy: readings[model] for copy, model in copies.items()}
    groups = _join_stacked(groups, readings, canvas)
    groups = [_join_interlocked(group, readings, canvas.pixels(LARGEST_PIECE)) for group in groups]
    # In sharp print only small writing loses its hairlines, and then the halves stand alone.
    groups = [_join_halves(group, readings) if canvas.scanned or len(group) == 2 else group for group in groups]
    unread = [component for group in groups for component in group if component not in readings]
    readings |= zip(unread, classify(unread), strict=True)
    return [[(component, readings[component]) for component in group] for group in groups]


def _join_stacked(
    groups: Sequence[Sequence[Component]], readings: dict[Component, Readings], canvas: Canvas
) -> list[list[Component]]:
    """Joins what reads better together, such as the hook and the dot of a question mark, and adds to `readings`."""
    smallest = canvas.pixels(SMALLEST_GLYPH)
    clear = {
        component: _clarity_alone(reading) if component.box.length > smallest else 0
        for component, reading in readings.items()
    }
    pairs = [
        (first, second)
        for group in groups
        for first, second in _overlapping_across(group)
        if min(clear[first], clear[second]) < UNCLEAR and _are_stacked(first.box, second.box, canvas.pitch)
        if not (_is_solid_piece(first, canvas) and _is_solid_piece(second, canvas))
        if not (_is_box_round(first, second, canvas) or _is_box_round(second, first, canvas))
    ]
    joins = [join_components(pair) for pair in pairs]
    replaced: dict[Component, Component | None] = {}
    for pair, joined, reading in zip(pairs, joins, classify(joins), strict=True):
        # A narrow part that already reads as the join does has only gained a stray stroke.
        narrow = [part for part in pair if part.box.width < 0.7 * joined.box.width]
        adds_nothing = any(clear[part] > CLEAR_ALONE and readings[part].best == reading.best != "?" for part in narrow)
        if clarity(reading) > CLEAR_JOIN and not adds_nothing and replaced.keys().isdisjoint(pair):
            replaced[pair[0]], replaced[pair[1]], readings[joined] = joined, None, reading
    return [list(filter(None, (replaced.get(component, component) for component in group))) for group in groups]


def _is_solid_piece(component: Component, canvas: Canvas) -> bool:
    """A ship above another may read as a 7, but no stroke of a glyph is so thick."""
    return (
        component.box.thickness > canvas.pixels(THICKEST_STROKE)
        and int(component.mask.sum()) > SOLID * component.box.area
    )


def _is_box_round(box: Component, clue: Component, canvas: Canvas) -> bool:
    """A clue's box loses the side that is close to the frame, and then no longer encloses it."""
    inside = box.box.grown(-canvas.pixels(BOX_CLEARANCE))
    return box.box.thickness > canvas.pixels(SMALLEST_BOX) and inside.union(clue.box) == inside


def _join_halves(components: list[Component], readings: Mapping[Component, Readings]) -> list[Component]:
    """Blur wipes out the hairlines of a serif 0 or O, and leaves a pair of brackets with nothing between them."""
    read = [component for component in components if component in readings]
    lefts, rights = ([component for component in read if readings[component].chance(bracket) > 0.2] for bracket in "()")
    for left, right in product(lefts, rights):
        if left in components and right in components and _are_halves(left.box, right.box):
            components = [component for component in components if component not in (left, right)] + [
                join_components([left, right])
            ]
    return components


def _are_halves(left: Box, right: Box) -> bool:
    both = left.union(right)
    level = min(left.height, right.height) > 0.8 * both.height
    return level and left.x < right.x and both.width < both.height


def _join_nested(components: Sequence[Component]) -> list[Component]:
    """What lies within a glyph-sized component's outline belongs to it: the slash of a zero, the eye of a sheep."""
    joined: list[Component] = []
    for component in sorted(components, key=lambda component: -component.mask.size):
        host = next((index for index, other in enumerate(joined) if _encloses(other, component)), None)
        if host is None:
            joined.append(component)
        else:
            joined[host] = join_components([joined[host], component])
    return joined


def _join_division_signs(components: list[Component], canvas: Canvas) -> list[Component]:
    for bar in [
        component
        for component in components
        if 2.5 * component.box.height < component.box.width < canvas.pixels(WIDEST_GLYPH)
    ]:
        dots = [component for component in components if _is_dot_of(component, bar.box)]
        if len(dots) == 2 and (dots[0].box.y < bar.box.y) != (dots[1].box.y < bar.box.y):
            components = [component for component in components if component not in (bar, *dots)] + [
                join_components([bar, *dots])
            ]
    return components


def _is_dot_of(dot: Component, bar: Box) -> bool:
    centred = abs(dot.box.x - bar.x) < 0.2 * bar.width
    return centred and dot.box.length < 0.45 * bar.width and bar.grown(0.55 * bar.width).holds(dot.box.x, dot.box.y)


def _encloses(outer: Component, inner: Component) -> bool:
    y, x = inner.top - outer.top, inner.left - outer.left
    height, width = inner.mask.shape
    if y < 0 or x < 0 or y + height > outer.mask.shape[0] or x + width > outer.mask.shape[1]:
        return False
    return bool(outer.filled[y : y + height, x : x + width][inner.mask > 0].all())


def _join_interlocked(
    components: Sequence[Component], readings: Mapping[Component, Readings], largest: int
) -> list[Component]:
    """Pieces that are no writing and reach into each other's boxes make one ornament."""
    groups = {component: [component] for component in components}
    small = [component for component in components if component.box.length < largest]
    pieces = [component for component in small if readings[component].chance(*labels.DIGITS, *labels.CAPITALS) < 0.6]
    for first, second in _overlapping_across(pieces):
        smaller, larger = sorted((first.box.area, second.box.area))
        alike = smaller > larger / 2
        if alike and groups[first] is not groups[second] and first.box.gap(second.box) < 1:
            merged = groups[first] + groups[second]
            groups |= dict.fromkeys(merged, merged)
    return [
        group[0] if len(group) == 1 else join_components(group)
        for component, group in groups.items()
        if component is group[0]
    ]


def _overlapping_across(components: Sequence[Component]) -> Iterator[tuple[Component, Component]]:
    ordered = sorted(components, key=lambda component: component.left)
    for index, first in enumerate(ordered):
        for second in ordered[index + 1 :]:
            if second.box.left >= first.box.right:
                break
            yield first, second


def _clarity_alone(readings: Readings) -> float:
    """Dots and commas are as likely to be parts of a glyph as glyphs, and a hook may be a 2 without its foot."""
    return clarity(readings) * (1 - readings.chance("disc", "square", "diamond", ",", "?") / 2)


def _are_stacked(first: Box, second: Box, pitch: int) -> bool:
    shared = min(first.right, second.right) - max(first.left, second.left)
    gap = max(first.top, second.top) - min(first.bottom, second.bottom)
    both = first.union(second)
    in_line = shared > STACK_OVERLAP * min(first.width, second.width)
    glyph_sized = both.height < TALLEST_GLYPH * pitch and both.width < WIDEST_GLYPH * pitch
    return in_line and gap < STACK_GAP * both.height and glyph_sized
