"""Choosing the notation that a paragraph's ideas describe."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ....solve.genre import Answer
from ....solve.keys import CELL_BY_CELL, Notation
from .letters import Meaning, Scope, letters_in_order, mend_letters
from .vocabulary import Idea, Unaccounted


def _ideas(names: str) -> frozenset[Idea]:
    return frozenset(Idea[name] for name in names.split())


@dataclass(frozen=True)
class _Signature:
    """`needs` lists the ideas that must be there, with | between alternatives; `allows` the others that may be."""

    notation: Notation
    needs: str
    allows: str = ""
    answers: tuple[Answer, ...] = tuple(Answer)

    def fits(self, ideas: frozenset[Idea], answer: Answer) -> bool:
        choices = [_ideas(choice.replace("|", " ")) for choice in self.needs.split()]
        allowed = _ideas(self.allows).union(*choices)
        return answer in self.answers and ideas <= allowed and all(ideas & choice for choice in choices)


_MEASURE = "LENGTH|SIZE|CELL_COUNT"
_RUN_EXTRAS = "LONGEST DIFFERENT HORIZONTAL NUMBER"
_PLAIN = "CONTENT NUMBER LETTER EACH_CELL"
_SHADING = (Answer.MARKED, Answer.INSIDE)
_SIGNATURES = (
    _Signature(Notation.FIRST_COLUMN, "FIRST COLUMN MARKED", "NUMBER RUN EACH_CELL"),
    _Signature(Notation.FIRST_COLUMN, "FIRST COLUMN SHAPE", "NUMBER MARKED", (Answer.MARKED,)),
    _Signature(Notation.ALL_RUNS, f"{_MEASURE} RUN MARKED UNMARKED", f"{_RUN_EXTRAS} LOOP", _SHADING),
    _Signature(Notation.SHADED_RUNS, f"{_MEASURE} RUN MARKED", f"{_RUN_EXTRAS} LOOP", _SHADING),
    _Signature(Notation.SHADED_RUNS, f"{_MEASURE} RUN MARKED", _RUN_EXTRAS),
    _Signature(Notation.UNSHADED_RUNS, f"{_MEASURE} RUN UNMARKED", f"{_RUN_EXTRAS} LOOP", _SHADING),
    _Signature(Notation.LOOP_RUNS, "LENGTH LOOP RUN|STRAIGHT|HORIZONTAL", "LONGEST DIFFERENT", (Answer.LINES,)),
    _Signature(Notation.BORDER_RUNS, f"{_MEASURE} BORDER", "REGION SHAPE RUN DIFFERENT LONGEST"),
    _Signature(Notation.BORDER_RUNS, f"{_MEASURE} REGION|SHAPE RUN", "DIFFERENT LONGEST"),
    # The "sizes of the different regions" would count their cells in other rows too.
    _Signature(Notation.BORDER_RUNS, "LENGTH|CELL_COUNT REGION|SHAPE DIFFERENT", "LONGEST"),
    _Signature(Notation.REGION_SIZES, "SIZE|CELL_COUNT REGION EACH_CELL", "NUMBER CONTENT"),
    _Signature(Notation.SHADED_COUNT, "COUNT|CELL_COUNT MARKED"),
    _Signature(Notation.TURN_COUNT, "COUNT|CELL_COUNT TURN", "LOOP"),
    _Signature(Notation.REGION_COUNT, "COUNT REGION DIFFERENT"),
    _Signature(Notation.SHAPE_LETTERS, "LETTER SHAPE ONCE"),
    _Signature(Notation.CELL_SHAPES, "LETTER SHAPE EACH_CELL", "CONTENT"),
    # Where shapes are shaded, the shape of a cell's region would give its unshaded cells a letter too.
    _Signature(Notation.CELL_SHAPES, "LETTER SHAPE EACH_CELL", "CONTENT REGION", (Answer.REGIONS,)),
    _Signature(Notation.REGION_LETTERS, "LETTER REGION|CIRCLE EACH_CELL", "CONTENT", (Answer.REGIONS,)),
    _Signature(Notation.REGION_LETTERS, "LETTER|NUMBER LOOP EACH_CELL", "CONTENT", (Answer.LINES,)),
    _Signature(Notation.REGION_CLUES, "NUMBER|CLUE REGION|LOOP|ARROW EACH_CELL", "CONTENT", (Answer.REGIONS,)),
    _Signature(Notation.REGION_CLUES, "CLUE EACH_CELL", "NUMBER", (Answer.REGIONS,)),
    _Signature(Notation.FILLED_CELLS, "CONTENT|NUMBER|LETTER SKIP_EMPTY", "EACH_CELL", (Answer.VALUES,)),
    _Signature(Notation.CONTENTS, "", _PLAIN, (Answer.VALUES,)),
)
_NOTHING = _ideas("NOT EMPTY")
_FILLER_ALLOWS = _ideas(
    f"{_PLAIN} NOT EMPTY OTHERWISE MARKED UNMARKED REGION SHAPE LOOP RUN TURN CLUE HORIZONTAL VERTICAL"
)
_LETTER_FILLERS = (Notation.CONTENTS, Notation.REGION_LETTERS, Notation.CELL_SHAPES, Notation.SHAPE_LETTERS)


def choose_notation(main: frozenset[Idea], meanings: Sequence[Meaning], answer: Answer) -> tuple[Notation, str]:
    """The notation and the letters named for it, which are empty if no filler is named."""
    alphabet = _ALPHABETS.get(answer)
    if alphabet and len(meanings) > 1 and main <= _ideas(f"{_PLAIN} {alphabet.allows}"):
        _check_scopes(alphabet.notation, meanings)
        return alphabet.notation, alphabet.read(meanings)
    signature = next((signature for signature in _SIGNATURES if signature.fits(main, answer)), None)
    if signature is None:
        raise Unaccounted("it describes no way of writing a key that is known for this genre")
    _check_scopes(signature.notation, meanings)
    return signature.notation, _filler(signature.notation, meanings, answer)


def _check_scopes(notation: Notation, meanings: Sequence[Meaning]) -> None:
    """A letter for each empty cell gives another key than one for an empty line."""
    by_cell = notation in CELL_BY_CELL and notation is not Notation.FILLED_CELLS
    for meaning in meanings:
        if meaning.scope is (Scope.LINE if by_cell else Scope.PART):
            raise Unaccounted(f"'{meaning.letter}' stands for {meaning.scope}, which does not suit {notation}")


def _filler(notation: Notation, meanings: Sequence[Meaning], answer: Answer) -> str:
    if not meanings:
        return ""
    # Among values, a filler for a run would stand for several cells.
    allowed = _FILLER_ALLOWS - {Idea.RUN} if notation is Notation.CONTENTS else _FILLER_ALLOWS
    for meaning in meanings:
        if not meaning.ideas <= allowed or not meaning.ideas & (_NOTHING | _absence(notation, answer)):
            raise Unaccounted(f"what '{meaning.letter}' stands for is not understood")
    letter = letters_in_order([(0, meaning.letter) for meaning in meanings], 1)
    return mend_letters(letter, "X" if notation in _LETTER_FILLERS else "0")


def _absence(notation: Notation, answer: Answer) -> frozenset[Idea]:
    """The state of a cell for which the notation has nothing to write."""
    if notation is Notation.LOOP_RUNS:
        return _ideas("VERTICAL")
    writes_marked = answer in _SHADING and notation is not Notation.UNSHADED_RUNS
    if writes_marked or notation in (Notation.FIRST_COLUMN, Notation.SHADED_RUNS, Notation.SHADED_COUNT):
        return _ideas("UNMARKED OTHERWISE")
    return _ideas("MARKED OTHERWISE")


def _is_the_rest(meaning: Meaning) -> bool:
    """Whether it says no more than "otherwise" or "if not"."""
    return meaning.ideas - {Idea.EACH_CELL} in ({Idea.NOT}, {Idea.OTHERWISE})


def _state_place(ideas: frozenset[Idea]) -> int | None:
    if Idea.MARKED in ideas and ideas & {Idea.UNMARKED, Idea.EMPTY}:
        return None
    if Idea.MARKED in ideas or (Idea.SHAPE in ideas and Idea.NOT not in ideas):
        return None if Idea.UNMARKED in ideas else 0
    return 1 if ideas & _ideas("UNMARKED EMPTY OTHERWISE NOT") else None


def _line_place(ideas: frozenset[Idea]) -> int | None:
    if ideas & _ideas("STRAIGHT TURN"):
        return None if Idea.NOT in ideas or ideas >= _ideas("STRAIGHT TURN") else int(Idea.TURN in ideas)
    if ideas & _ideas("NOT EMPTY OTHERWISE MARKED CLUE"):
        return 2
    return 3 if Idea.CROSSING in ideas else None


def _pole_place(ideas: frozenset[Idea]) -> int | None:
    places = [
        place for place, names in enumerate(("PLUS", "MINUS", "NOT EMPTY MARKED OTHERWISE")) if ideas & _ideas(names)
    ]
    return places[0] if len(places) == 1 else None


def _slant_place(ideas: frozenset[Idea]) -> int | None:
    if ideas & _ideas("LEFT RIGHT"):
        return None if ideas >= _ideas("LEFT RIGHT") else 0 if Idea.LEFT in ideas else 2
    return 1 if ideas & _ideas("STRAIGHT VERTICAL") else None


def _direction_place(ideas: frozenset[Idea]) -> int | None:
    return None if len(ideas & _ideas("HORIZONTAL VERTICAL")) != 1 else int(Idea.VERTICAL in ideas)


@dataclass(frozen=True)
class _Alphabet:
    """A notation with a letter for each kind of cell."""

    notation: Notation
    usual: str
    place: Callable[[frozenset[Idea]], int | None]  # of a meaning's letter among the format's letters
    allows: str  # the ideas that may come up, in the instruction or in a meaning
    describes: str  # those that may come up in a meaning only

    def read(self, meanings: Sequence[Meaning]) -> str:
        found: list[tuple[int, str]] = []
        for meaning in meanings:
            place = self.place(meaning.ideas)
            if len(self.usual) == 2 and len(found) == 1 and _is_the_rest(meaning):
                place = 1 - found[0][0]
            if place is None or not meaning.ideas <= _ideas(f"{_PLAIN} {self.allows} {self.describes}"):
                raise Unaccounted(f"what '{meaning.letter}' stands for is not understood")
            found.append((place, meaning.letter))
        count = max(len(self.usual), *(place + 1 for place, _ in found))
        return mend_letters(letters_in_order(found, count), self.usual.ljust(count, "+"))


_STATES = _Alphabet(
    Notation.TWO_LETTERS, "XO", _state_place, "", "MARKED UNMARKED EMPTY OTHERWISE NOT LOOP SHAPE CIRCLE"
)
_ALPHABETS = {
    Answer.MARKED: _STATES,
    Answer.INSIDE: _STATES,
    Answer.LINES: _Alphabet(
        Notation.LINE_SHAPES,
        "ILX",
        _line_place,
        "LOOP SHAPE",
        "STRAIGHT TURN CROSSING RUN NOT EMPTY OTHERWISE MARKED CLUE",
    ),
    Answer.MAGNETS: _Alphabet(
        Notation.CONTENTS, "PNX", _pole_place, "", "PLUS MINUS NOT EMPTY MARKED OTHERWISE DOMINO"
    ),
    Answer.ARROWS: _Alphabet(
        Notation.ARROW_SLANTS, "ABC", _slant_place, "ARROW", "DIAGONAL LEFT RIGHT STRAIGHT HORIZONTAL VERTICAL"
    ),
    Answer.REGIONS: _Alphabet(Notation.DOMINO_DIRECTIONS, "HV", _direction_place, "DOMINO", "HORIZONTAL VERTICAL"),
}
