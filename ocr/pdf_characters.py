"""Hold a drawing's marks against the characters of the PDF that lie on them.

A character settles a doubtful reading, puts a confident one in doubt, and brings back a digit that was lost. Its code
may mean anything in a symbol font, so it counts only where the marks show that its font prints what it says.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import islice

import numpy as np

from .drawing import CellInk, Drawing, Mark
from .geometry import Box, Floats, stacked
from .glyphs import Readings, labels
from .marks import Grid
from .vectors import Character, Vectors

SAME_PLACE = 0.55  # the share of their joint box that a mark and its character both cover
WITHIN = 0.5  # share of a character's box that a mark covers, if it is part of that mark
MARKS_AT_ONCE = 64  # each is held against every character near its grid

# As probabilities.
CERTAIN = 0.99
CONFIDENT = 0.9
LIKELY = 0.25
CONSIDERED = 0.02  # a less likely reading was not in doubt

# Among the different glyphs of one font and kind.
FEWEST_AGREEING = 2
AGREEING_FOR_EACH_OTHER = 3

# In glyph heights.
DIGIT_GAP = 0.5
SAME_HEIGHT = 0.15
SAME_CONTRAST = 0.2
CELL_RIM = 0.03  # in cells: a digit that reaches further over a line belongs to no one cell

ALIKE = (("0", "O", labels.RING), ("1", "I"))
SIGNS = {"×": labels.CROSS, "x": labels.CROSS, "−": labels.MINUS, "–": labels.MINUS}
OPERATORS = {labels.PLUS, labels.MINUS, labels.CROSS, labels.DIVIDE, labels.SLASH}
WRITING = {*labels.DIGITS, *labels.CAPITALS, *labels.SMALL_LETTERS, *labels.SIGNS, *labels.ARROWS}
PICTURES = {*labels.SHAPES, *labels.SHIP_ENDS, labels.PICTURE, labels.DIAGONAL_ARROW}
WAYS = dict(zip(("UPWARDS", "RIGHTWARDS", "DOWNWARDS", "LEFTWARDS"), labels.ARROWS, strict=True))


def confirm_grids(grids: Sequence[Grid], vectors: Vectors | None) -> list[Grid]:
    drawings = [grid.drawing for grid in grids if grid.drawing]
    if vectors is None or not drawings:
        return list(grids)
    characters = vectors.characters(_label)
    boxes = stacked([character.box for character in characters])
    witnesses = {drawing: _Witness(drawing, characters, boxes, vectors) for drawing in drawings}
    honest = _honest_fonts(pair for witness in witnesses.values() for pair in witness.pairs())
    return [
        replace(grid, drawing=witnesses[grid.drawing].confirmed(honest)) if grid.drawing else grid for grid in grids
    ]


@lru_cache(maxsize=1024)
def _label(text: str) -> str:
    """What the classifier would call a character, or nothing."""
    if text in WRITING or text in SIGNS:
        return SIGNS.get(text, text)
    name = unicodedata.name(text, "").split() if len(text) == 1 else []
    ways = [WAYS[word] for word in name if word in WAYS]
    return ways[0] if len(ways) == 1 and "ARROW" in name else ""


def _alike(character: Character) -> tuple[str, ...]:
    label = _label(character.text)
    return next((group for group in ALIKE if label in group), (label,))


def _font(character: Character) -> tuple[int, str]:
    """A puzzle font may have true digits, and pictures in place of its letters."""
    label = _label(character.text)
    return character.font, "arrows" if label in labels.ARROWS else unicodedata.category(character.text)[0]


def _honest_fonts(pairs: Iterable[tuple[Character, Mark]]) -> set[tuple[int, str]]:
    agrees: dict[tuple[int, str], dict[str, bool]] = defaultdict(dict)
    for character, mark in pairs:
        glyphs = agrees[_font(character)]
        glyphs[character.text] = glyphs.get(character.text, False) or mark.readings.best in _alike(character)
    honest = set()
    for font, glyphs in agrees.items():
        counts = Counter(glyphs.values())
        fewest = 1 if font[1] == "arrows" else FEWEST_AGREEING  # a page's markers may all point one way
        if counts[True] >= max(fewest, AGREEING_FOR_EACH_OTHER * counts[False]):
            honest.add(font)
    return honest


class _Witness:
    """The characters in and round one drawing. Boxes are in its cells."""

    def __init__(self, drawing: Drawing, characters: Sequence[Character], on_page: Floats, vectors: Vectors) -> None:
        """`on_page` has a row for each character's box."""
        self._drawing, self._vectors = drawing, vectors
        self._marks = list(_all_marks(drawing))
        (left, top), (right, bottom) = drawing.lattice.nodes[0, 0], drawing.lattice.nodes[-1, -1]
        scale = [drawing.cols / (right - left), drawing.rows / (bottom - top)] * 2
        boxes = (on_page - [left, top, left, top]) * scale
        reach = reduce(Box.union, (mark.box for mark in drawing.margin), drawing.frame).grown(1)
        middles = (boxes[:, :2] + boxes[:, 2:]) / 2
        is_near = (reach[:2] <= middles) & (middles <= reach[2:]) & (boxes[:, :2] != boxes[:, 2:])
        self._boxes = {characters[at]: Box(*boxes[at].tolist()) for at in np.flatnonzero(is_near.all(axis=1)).tolist()}
        self._honest: set[tuple[int, str]] = set()
        self._samples: dict[Character, Mark] = {}

        near, sides = list(self._boxes), stacked(self._boxes.values())
        areas = (sides[:, 2:] - sides[:, :2]).prod(axis=1)
        self._within: dict[Mark, list[Character]] = {mark: [] for mark in self._marks}
        for start in range(0, len(self._within), MARKS_AT_ONCE):
            marks = list(islice(self._within, start, start + MARKS_AT_ONCE))
            own = stacked([mark.box for mark in marks])[:, None]
            shared = (np.minimum(sides[:, 2:], own[..., 2:]) - np.maximum(sides[:, :2], own[..., :2])).clip(0)
            for at, index in np.argwhere(shared[..., 0] * shared[..., 1] > WITHIN * areas).tolist():
                self._within[marks[at]].append(near[index])
        self._spellings = {mark: self._spelling(mark) for mark in self._within}

    def pairs(self) -> Iterator[tuple[Character, Mark]]:
        """Each mark that is one character."""
        return ((spelt[0], mark) for mark in self._marks if len(spelt := self._spellings[mark]) == 1)

    def confirmed(self, honest: set[tuple[int, str]]) -> Drawing:
        drawing, self._honest = self._drawing, honest
        self._samples = {
            character: mark
            for character, mark in self.pairs()
            if character.text in labels.DIGITS
            and _font(character) in honest
            and mark.readings.best in _alike(character)
        }
        cells = {
            place: replace(ink, marks=self._all(ink.marks), whole=self._one(ink.whole))
            for place, ink in drawing.cells.items()
        }
        for place, ink in drawing.cells.items():
            if ink.whole in ink.marks:  # later stages tell marks apart by identity
                cells[place] = replace(cells[place], whole=cells[place].marks[ink.marks.index(ink.whole)])
        margin = self._all(drawing.margin)
        for digit, sample in self._lost_digits():
            mark = self._like(sample, digit)
            place = int(mark.box.y // 1), int(mark.box.x // 1)
            if not drawing.frame.holds(mark.box.x, mark.box.y):
                margin += (mark,)
            elif place in cells:
                cells[place] = _with_mark(cells[place], mark)
            elif model := drawing.cells.get((int(sample.box.y // 1), int(sample.box.x // 1))):
                cells[place] = replace(model, marks=(mark,), whole=mark)
        circles = tuple(replace(circle, inner=self._all(circle.inner)) for circle in drawing.circles)
        return replace(drawing, cells=cells, margin=margin, circles=circles)

    def _spelling(self, mark: Mark) -> list[Character]:
        """The characters that make up all of a mark, from left to right."""
        within = sorted(self._within[mark], key=lambda character: character.box.x)
        if not within:
            return []
        box = reduce(Box.union, (self._boxes[character] for character in within))
        return within if box.overlap(mark.box) > SAME_PLACE * box.union(mark.box).area else []

    def _all(self, marks: Sequence[Mark]) -> tuple[Mark, ...]:
        return tuple(map(self._one, marks))

    def _one(self, mark: Mark) -> Mark:
        spelt = self._spellings.get(mark, [])
        if mark.parts or mark.inner:
            mark = replace(mark, parts=self._all(mark.parts), inner=self._all(mark.inner))
        if not spelt or _font(spelt[0]) not in self._honest:
            return mark
        if len(spelt) == 1:
            readings = _weighed(mark.readings, spelt[0])
            # Where the ink and the character agree, they need no third witness.
            characters = [label for label, chance in mark.readings.ranked if label in WRITING and chance >= LIKELY]
            is_borne_out = not {mark.readings.best, *characters[:1]}.isdisjoint(_alike(spelt[0]))
            is_changed = readings is not mark.readings and (is_borne_out or self._vectors.confirms(spelt[0]))
            return replace(mark, readings=readings) if is_changed else mark
        # The digits of a number that touch may have passed for one.
        is_number = all(map(_continues, spelt, spelt[1:]))
        is_cut = len(mark.parts) == len(spelt) and mark.readings.best == labels.PAIR
        if is_number and not is_cut and all(map(self._vectors.confirms, spelt)):
            parts = tuple(self._like(mark, digit) for digit in spelt)
            return replace(mark, readings=Readings(((labels.PAIR, 1.0),)), parts=parts)
        return mark

    def _like(self, sample: Mark, character: Character) -> Mark:
        readings = Readings(((_label(character.text), 1.0),))
        return replace(sample, box=self._boxes[character], readings=readings, parts=(), inner=())

    def _lost_digits(self) -> Iterator[tuple[Character, Mark]]:
        """Each digit without a mark that is printed just as the clues are, with the mark of such a clue."""
        drawing = self._drawing
        taken = [self._boxes[character] for within in self._within.values() for character in within]
        marked = {character for within in self._within.values() for character in within}
        for digit, box in self._boxes.items():
            if digit.text not in labels.DIGITS or digit in marked or _font(digit) not in self._honest:
                continue
            if drawing.frame.holds(box.x, box.y):
                row, col = int(box.y // 1), int(box.x // 1)
                cell = Box(col, row, col + 1, row + 1).grown(CELL_RIM)
                is_free = cell.union(box) == cell and all(each.cell != (row, col) for each in drawing.circles)
                peers = [each for each, mark in self._samples.items() if drawing.frame.overlap(mark.box) and is_free]
            else:  # a number alone in the margin may be prose
                beside = (each for each, mark in self._samples.items() if mark in drawing.margin)
                peers = [each for each in beside if _continues(each, digit) or _continues(digit, each)]
            peers = [peer for peer in peers if _is_printed_alike(peer, digit)]
            covered = (other.overlap(box) > box.area / 4 for other in (*taken, *(mark.box for mark in self._marks)))
            if peers and not any(covered) and self._vectors.confirms(digit):
                taken.append(box)
                sample = self._samples[max(peers, key=lambda peer: peer.text == digit.text)]
                yield digit, sample
                # Without its operator, a cage's number would be another clue.
                signs = (each for each in self._boxes if each.text not in labels.DIGITS and each not in marked)
                yield from [(sign, sample) for sign in signs if _continues(digit, sign)][:1]


def _all_marks(drawing: Drawing) -> Iterator[Mark]:
    marks = [*drawing.margin, *(mark for circle in drawing.circles for mark in circle.inner)]
    marks += [mark for ink in drawing.cells.values() for mark in ink.marks]
    # What is written on a tile is told only as a part of the whole.
    marks += [mark for ink in drawing.cells.values() if ink.whole not in ink.marks for mark in ink.whole.inner]
    while marks:
        yield (mark := marks.pop())
        marks += [*mark.parts, *mark.inner]


def _weighed(readings: Readings, character: Character) -> Readings:
    alike = _alike(character)
    chance = readings.chance(*alike)
    if chance >= CERTAIN or (readings.best in PICTURES and readings.best not in alike):
        return readings
    if readings.best in alike or (chance >= CONSIDERED and readings.chance(readings.best) < CONFIDENT):
        return Readings(tuple((label, each / chance) for label, each in readings.ranked if label in alike))
    # The ink keeps the lead, and both are tried.
    return Readings(((readings.best, 0.51), (_label(character.text), 0.49)))


def _continues(digit: Character, after: Character) -> bool:
    """Whether a digit is followed by the next of its number, or by an operator."""
    one, other = digit.box, after.box
    if after.text in labels.DIGITS:
        is_level = abs(one.top - other.top) + abs(one.bottom - other.bottom) < 2 * SAME_HEIGHT * one.height
    else:
        is_level = _label(after.text) in OPERATORS and one.top < other.y < one.bottom
    is_next = other.x > one.right and one.gap(other) < DIGIT_GAP * one.height  # not one digit printed twice
    return digit.text in labels.DIGITS and digit.font == after.font and is_level and is_next


def _is_printed_alike(one: Character, other: Character) -> bool:
    is_as_high = abs(one.box.height - other.box.height) < SAME_HEIGHT * one.box.height
    return one.font == other.font and is_as_high and abs(one.contrast - other.contrast) < SAME_CONTRAST


def _with_mark(ink: CellInk, mark: Mark) -> CellInk:
    box = ink.whole.box.union(mark.box)
    whole = replace(ink.whole, box=box, readings=Readings(((labels.PAIR, 1.0),)), parts=())
    return replace(ink, marks=(*ink.marks, mark), whole=whole)
