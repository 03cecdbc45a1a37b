"""Drawn solutions that write something in each cell: numbers, letters, poles or arrows."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from ...ocr.drawing import ListedMarks, Mark
from ...ocr.marks.tracing import Tracing
from ...solve.answers import EMPTY
from ...solve.genre import Answer, Genre
from ...solve.grid import Cell, Direction
from ...solve.layers.two_signs import CIRCLES, TwoSigns
from ...solve.puzzle import Puzzle, Symbol
from ...solve.rules.geometry import beside
from ..puzzles.characters import DIGITS, LETTERS, chances, fit, likeliest, separate
from .answer import DrawnAnswer, joined_sides

SMALLEST_VALUE = 0.25  # in cells
SMALLEST_THING = 0.2
SAME_HEIGHT = 0.8  # of the cell's tallest glyph; what is lower is a clue in its corner
MOST_DIGITS = 2
LEGIBLE = 0.5  # as chances
POSSIBLE = 0.03
MOSTLY_BLANK = 0.75  # of the cells: such a figure shows only a part of the solution
MOST_CHANGED_GIVENS = 3  # so many may be misprints, or a variant's false clues
DARK_CIRCLE, FAINTEST_RING = 0.08, 0.012  # as the mean tone of a cell
FILLERS = ("X", "-", "square", "disc", "frame", "/")  # what publishers put in a cell that stays empty
GIVEN = (Symbol.BLOCK, Symbol.SHADED, Symbol.CROSS, Symbol.PLUS, Symbol.MINUS)


def read_values(tracing: Tracing, puzzle: Puzzle, genre: Genre) -> DrawnAnswer:
    notation = genre.notation
    alphabet = (puzzle.settings.letters or LETTERS) if notation.has_letters else DIGITS
    alphabet = "".join(layer.answer_alphabet(puzzle) for layer in notation.layers) or alphabet
    # A large square of single numbers may go on from 9 with A.
    above_nine = LETTERS[: max(puzzle.rows - 9, 0)] if genre.square and alphabet == DIGITS else ""
    numbers = {letter: str(number) for number, letter in enumerate(above_nine, 10)}
    tokens = {}
    for cell in puzzle.cells:
        clue = puzzle.clues.get(cell)
        is_given = clue and (clue.numbers or clue.letter or clue.symbol in GIVEN)
        if notation.has_corner_clues or notation.has_partial_clues or not is_given:
            marks = tracing.new_marks if clue and clue.numbers and notation.has_corner_clues else tracing.marks
            values = _values(marks.get(cell, ()), alphabet + above_nine)
            # In a small Latin square, a second digit is a cage's number that touches the value.
            is_joined = genre.square and puzzle.rows <= 9 and any(len(value) > 1 for value in values)
            tokens[cell] = () if is_joined else tuple(numbers.get(value, value) for value in values)
    is_whole = list(tokens.values()).count((EMPTY,)) < MOSTLY_BLANK * len(tokens)
    overprinted = () if genre.square and _is_latin(tokens, puzzle) else tokens.keys() & puzzle.clues.keys()
    return DrawnAnswer(tokens, is_whole, frozenset(overprinted))


def read_big_cells(tracing: Tracing, puzzle: Puzzle) -> DrawnAnswer:
    """A cell's value is written once, or in each of its squares."""
    cells = puzzle.regions()
    marks = tracing.centred_marks(squares for squares in cells if len(squares) > 1)
    tokens = {}
    for squares in (squares for squares in cells if puzzle.clues.keys().isdisjoint(squares)):
        written = {_values(marks.get(square, ()), DIGITS) for square in squares} - {(EMPTY,)}
        tokens[squares[0]] = written.pop() if len(written) == 1 else ()
    return DrawnAnswer(tokens)


def read_two_signs(tracing: Tracing, puzzle: Puzzle) -> DrawnAnswer:
    """They are written, or drawn as dark and light circles."""
    pair = TwoSigns().pair(puzzle)
    free = [cell for cell in puzzle.cells if cell not in puzzle.clues]
    if not any(clue.symbol in CIRCLES for clue in puzzle.clues.values()):
        alphabet = pair[0] + "O"  # to the classifier, a 0 as wide as it is high is no digit
        signs = {cell: separate(tracing.marks.get(cell, ())) for cell in free}
        read = {cell: likeliest(glyphs[0], alphabet) if len(glyphs) == 1 else "" for cell, glyphs in signs.items()}
        return DrawnAnswer({cell: (pair[alphabet.index(sign)],) if sign else () for cell, sign in read.items()})
    dark = {cell for cell in free if tracing.solid[cell] > DARK_CIRCLE}
    inked = [cell for cell in free if tracing.added[cell] > FAINTEST_RING]
    return DrawnAnswer({cell: (pair[cell not in dark],) for cell in free}, clear=bool(dark) and inked == free)


def read_amounts(tracing: Tracing, puzzle: Puzzle) -> DrawnAnswer:
    """How many things each cell holds, as a digit from 0 or as so many pictures. Pictures that touch count as one."""
    tokens = {}
    for cell in puzzle.cells:
        if cell not in puzzle.clues:
            marks = [mark for mark in tracing.marks.get(cell, ()) if mark.thickness > SMALLEST_THING]
            things = sum(fit(mark, DIGITS) < LEGIBLE and mark.readings.chance("X") < LEGIBLE for mark in marks)
            amounts = (str(things),) if things else _values(tracing.marks.get(cell, ()), DIGITS)
            tokens[cell] = tuple(EMPTY if amount == "0" else amount for amount in amounts)
    return DrawnAnswer(tokens, clear=False)


def read_listed_values(listed: ListedMarks, puzzle: Puzzle, genre: Genre) -> DrawnAnswer:
    alphabet = "".join(layer.answer_alphabet(puzzle) for layer in genre.layers)
    cells = zip(puzzle.cells, listed.answer, strict=False)
    return DrawnAnswer({cell: _values(marks, alphabet) for cell, marks in cells}, len(listed.answer) == puzzle.cols)


def read_region_letters(tracing: Tracing, puzzle: Puzzle, genre: Genre) -> Iterator[DrawnAnswer]:
    """A division may be shown by writing each region's letter in all its cells."""
    given = {cell: (clue.letter or EMPTY,) for cell, clue in puzzle.clues.items()}
    alphabet = genre.notation.alphabet or LETTERS
    written = {cell: _values(tracing.marks.get(cell, ()), alphabet) for cell in puzzle.cells if cell not in given}
    if (EMPTY,) in written.values():
        return
    labels = {cell: letters[0] for cell, letters in (written | given).items() if len(letters) == 1}
    joined = joined_sides(labels)
    doubtful = {near for cell in written.keys() - labels.keys() for near in (cell, *beside(cell))}
    yield DrawnAnswer({cell: () if cell in doubtful else (joined[cell],) for cell in puzzle.cells})


def has_other_givens(tracing: Tracing, puzzle: Puzzle, genre: Genre) -> bool:
    """Whether most givens read otherwise, as where a newspaper prints the last issue's solution beside its puzzle."""
    is_modified = genre.notation.has_partial_clues or any(modifier.changes_numbers for modifier in genre.modifiers)
    if genre.answer is not Answer.VALUES or not genre.notation.has_plain_numbers or is_modified:
        return False
    givens = {cell: clue.numbers[0].text for cell, clue in puzzle.clues.items() if clue.numbers and not clue.symbol}
    drawn = {cell: _values(tracing.marks.get(cell, ()), DIGITS) for cell in givens}
    changed = sum(values not in ((), (EMPTY,)) and givens[cell] not in values for cell, values in drawn.items())
    return changed > max(len(givens) / 2, MOST_CHANGED_GIVENS)


def _is_latin(tokens: Mapping[Cell, tuple[str, ...]], puzzle: Puzzle) -> bool:
    """Whether no legible value comes twice in a row or a column, as a misread one would."""
    values = {cell: options[0] for cell, options in tokens.items() if options}
    in_rows, in_cols = ({(cell[axis], value) for cell, value in values.items()} for axis in (0, 1))
    return len(in_rows) == len(in_cols) == len(values) and len(set(values.values())) == puzzle.rows


def _values(marks: Sequence[Mark], alphabet: str) -> tuple[str, ...]:
    written = separate(inner for mark in marks for inner in _written_in(mark, alphabet))
    tallest = max((glyph.box.height for glyph in written), default=0)
    glyphs = [glyph for glyph in written if glyph.box.height >= max(SAME_HEIGHT * tallest, SMALLEST_VALUE)]
    if all(glyph.readings.chance(*FILLERS) > max(LEGIBLE, fit(glyph, alphabet)) for glyph in glyphs):
        return (EMPTY,)
    if len(glyphs) > MOST_DIGITS or any(fit(glyph, alphabet) < LEGIBLE for glyph in glyphs):
        return ()
    options = [[char for char, chance in chances(glyph, alphabet) if chance > POSSIBLE] for glyph in glyphs]
    return tuple(map("".join, product(*options)))


def _written_in(mark: Mark, alphabet: str) -> Sequence[Mark]:
    """A value may stand in a ring or on a tile."""
    return [inner for inner in mark.inner if fit(inner, alphabet) > LEGIBLE] or [mark]


def read_poles(tracing: Tracing, puzzle: Puzzle) -> DrawnAnswer:
    tokens = {cell: _poles(tracing.marks.get(cell, ())) for cell in puzzle.cells if cell not in puzzle.clues}
    return DrawnAnswer(tokens, clear={("+",), ("-",)} <= set(tokens.values()))


def _poles(marks: Sequence[Mark]) -> tuple[str, ...]:
    signs = [sign for mark in marks for sign in _written_in(mark, "+-")]
    if poles := {pole for sign in signs for pole in "+-" if sign.readings.chance(pole) > LEGIBLE}:
        return tuple(sorted(poles))
    return (EMPTY,) if all(sign.readings.chance(*FILLERS) > LEGIBLE for sign in signs) else ()


def read_arrows(tracing: Tracing) -> DrawnAnswer:
    """The tracing's outermost cells are the ring. Heads are drawn in many ways, but all point into the grid."""
    rows, cols = range(1, tracing.rows - 1), range(1, tracing.cols - 1)
    tokens = {}
    for row, col in product(range(tracing.rows), range(tracing.cols)):
        if (row in rows) != (col in cols):
            shaft = tracing.shaft(row, col)
            inward = (way for way in Direction if row + way.down in rows and col + way.right in cols)
            tokens[Cell(row, col)] = tuple(way.name for way in inward if shaft in (way.value, way.opposite.value))
    return DrawnAnswer(tokens, clear=all(tokens.values()))
