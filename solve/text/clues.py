"""How one clue is spelled. A genre's Layout says what a word can mean, which keeps the words short."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from ...errors import UsageError
from ..grid import ORTHOGONAL, Direction
from ..layout import Layout, Outside, Writing
from ..puzzle import ANY_NUMBER, OPERATIONS, Clue, Number, Symbol

EMPTY = "."
# A symbol's first sign that is not ambiguous in the genre is written; `[name]` always works.
SIGNS = {
    Symbol.BLOCK: ("#",),
    Symbol.SHADED: ("@",),
    Symbol.CROSS: ("x", "-"),
    Symbol.CROSSING: ("+",),
    Symbol.WHITE_CIRCLE: ("w",),
    Symbol.BLACK_CIRCLE: ("b",),
    Symbol.CIRCLE: ("o",),
    Symbol.TREE: ("t",),
    Symbol.WHITE_TREE: ("wt",),
    Symbol.WOLF: ("w",),
    Symbol.SHEEP: ("s",),
    Symbol.EVEN: ("e",),
    Symbol.ODD: ("o",),
    Symbol.WATER: ("~",),
    Symbol.SHIP_SINGLE: ("*",),
    Symbol.SHIP_MIDDLE: ("=",),
    Symbol.SHIP_NORTH: ("^",),
    Symbol.SHIP_EAST: (">",),
    Symbol.SHIP_SOUTH: ("v",),
    Symbol.SHIP_WEST: ("<",),
    Symbol.WHITE_WALL: ("w",),
    Symbol.BLACK_WALL: ("b",),
    Symbol.PLUS: ("+",),
    Symbol.MINUS: ("-",),
    Symbol.TIMES: ("*", "x"),
    Symbol.DIVIDE: ("/",),
}
ARROW_SIGNS = dict(zip(ORTHOGONAL, "^>v<", strict=True))
ARROWS = {sign.upper(): way for way, sign in ARROW_SIGNS.items()} | {way.name: way for way in ORTHOGONAL}
WRITING_HINTS = {
    Writing.NUMBER: "a number",
    Writing.NUMBER_LIST: "numbers such as 1,3",
    Writing.ARROW_NUMBER: "a number with one of ^ > v <, such as 2>",
    Writing.ARROWS: "arrows such as ^>",
    Writing.LETTER: "a letter",
    Writing.REGION_NUMBER: "a number",
    Writing.OPERATION: "a number, perhaps with its operation, such as 6*",
    Writing.SPLIT_SUMS: "sums as down\\across, such as 16\\7 or \\7",
}
OUTSIDE_WRITING = {Outside.NONE: Writing.NONE, Outside.LETTER: Writing.LETTER}


@dataclass(frozen=True)
class Spelling:
    """The words for the clues at one kind of place."""

    writing: Writing
    symbols: frozenset[Symbol]
    coded: bool = False
    alphabet: str = ""
    written_on: tuple[Symbol, ...] = ()
    sign_first: bool = False

    def write(self, clue: Clue) -> str:
        writing = self._write_writing(clue)
        if clue.symbol is None or (writing and self.written_on == (clue.symbol,)):
            return writing or EMPTY
        sign = self._signs_of(clue.symbol)[0]
        return sign + writing if self.sign_first else writing + sign

    def read(self, word: str) -> Clue | None:
        """The clue, or None for an empty place. Raises UsageError for a word that means nothing here."""
        text = word.upper()
        if text in (EMPTY, "_"):
            return None
        signs = {sign.upper(): symbol for symbol in self.symbols for sign in self._signs_of(symbol)}
        if text in signs and not self.sign_first:
            return Clue(symbol=signs[text])
        if not self.sign_first and (clue := self._read_writing(text)):
            return replace(clue, symbol=self.written_on[0]) if self.written_on else clue
        for sign, symbol in signs.items():
            rest = text.removesuffix(sign) if text.endswith(sign) else text.removeprefix(sign)
            if rest != text and self._may_carry_writing(symbol) and (clue := self._read_writing(rest)):
                return replace(clue, symbol=symbol)
        raise UsageError(f"`{word[:20]}` cannot stand here; write {self.hint}")

    @property
    def signs(self) -> dict[str, Symbol]:
        """The symbols that can stand alone, by their signs."""
        alone = self.symbols.difference(OPERATIONS) if self.writing is not Writing.NONE else self.symbols
        return {self._signs_of(symbol)[0]: symbol for symbol in in_order(alone)}

    @property
    def writing_hint(self) -> str:
        """What may be written, in words; empty if only symbols may stand here."""
        if self.sign_first:
            return "a count with its sign, such as +2 or -1"
        hint = WRITING_HINTS.get(self.writing, "")
        if len(self.written_on) > 1:
            hint += f", then {' or '.join(self._signs_of(symbol)[0] for symbol in self.written_on)}"
        return f"{hint} (from {self.alphabet})" if hint and self.alphabet and not self.coded else hint

    @property
    def hint(self) -> str:
        choices = [self.writing_hint, *(f"{sign} ({symbol.value})" for sign, symbol in self.signs.items())]
        return f"{', '.join(filter(None, choices))}, or . for nothing" if any(choices) else "nothing"

    def _may_carry_writing(self, symbol: Symbol) -> bool:
        return symbol in self.written_on or symbol in OPERATIONS or not self.written_on

    def _signs_of(self, symbol: Symbol) -> list[str]:
        lettered = self.coded or self.writing is Writing.LETTER
        taken = {SIGNS[other][0] for other in self.symbols - {symbol}}
        if self.writing is Writing.ARROWS:
            taken |= {sign.lower() for sign in ARROWS}
        signs = [sign for sign in SIGNS[symbol] if sign not in taken and not (lettered and sign.isalpha())]
        return [*signs, f"[{symbol.value}]"]

    def _write_writing(self, clue: Clue) -> str:
        if self.writing is Writing.SPLIT_SUMS and len(clue.numbers) == 2:
            return "\\".join("" if number == ANY_NUMBER else number.text for number in reversed(clue.numbers))
        arrows = "".join(ARROW_SIGNS.get(way, way.name) for way in clue.arrows)
        return ",".join(map(str, clue.numbers)) + clue.letter + arrows

    def _read_writing(self, text: str) -> Clue | None:
        clue = _text_to_writing(text, self.writing, r"(?:[0-9A-Z]{1,6}|\?)" if self.coded else r"(?:[0-9]{1,9}|\?)")
        if clue is None or self.coded or not self.alphabet:
            return clue
        written = set(clue.letter).union(*(number.text for number in clue.numbers))
        return clue if written <= {*self.alphabet, "?"} else None


def _text_to_writing(text: str, writing: Writing, number: str) -> Clue | None:
    match writing:
        case Writing.NUMBER | Writing.REGION_NUMBER | Writing.OPERATION if re.fullmatch(number, text):
            return Clue(numbers=(Number(text),))
        case Writing.NUMBER_LIST if re.fullmatch(rf"{number}(,{number}){{0,3}}", text):
            return Clue(numbers=tuple(map(Number, text.replace(",", ""))))
        case Writing.ARROW_NUMBER if re.fullmatch(number, text[:-1]) and text[-1] in ARROWS:
            return Clue(numbers=(Number(text[:-1]),), arrows=(ARROWS[text[-1]],))
        case Writing.ARROWS if text and set(text) <= ARROWS.keys():
            ways: set[Direction] = {ARROWS[sign] for sign in text}
            return Clue(arrows=tuple(way for way in ORTHOGONAL if way in ways))
        case Writing.LETTER if re.fullmatch(r"[A-Z]|[0-9]{1,3}", text):
            return Clue(letter=text)
        case Writing.SPLIT_SUMS if re.fullmatch(rf"{number}?\\{number}?", text):
            down, across = (Number(half) if half else ANY_NUMBER for half in text.split("\\"))
            return Clue(numbers=(across, down), symbol=Symbol.BLOCK)
    return None


def in_order(symbols: Iterable[Symbol]) -> list[Symbol]:
    return sorted(symbols, key=list(Symbol).index)


def cell_spelling(layout: Layout, coded: bool) -> Spelling:
    symbols = layout.symbols.union(layout.written_on, OPERATIONS if layout.writing is Writing.OPERATION else ())
    written_on = (Symbol.BLOCK,) if layout.writing is Writing.SPLIT_SUMS else layout.written_on
    return Spelling(layout.writing, symbols, coded, layout.alphabet, written_on)


def outside_spelling(layout: Layout, coded: bool) -> Spelling:
    if layout.outside is Outside.SIGNED_COUNTS:
        return Spelling(Writing.NUMBER, frozenset({Symbol.PLUS, Symbol.MINUS}), coded, sign_first=True)
    return Spelling(OUTSIDE_WRITING.get(layout.outside, Writing.NUMBER), layout.outside_symbols, coded)


def point_spelling(layout: Layout) -> Spelling:
    return Spelling(Writing.NONE, layout.points)


def read_cell_word(word: str, spelling: Spelling, layout: Layout) -> tuple[Clue | None, Symbol | None]:
    """A cell's clue, and the circle at its centre in a genre whose circles may also stand on lines."""
    circles = point_spelling(layout)
    lone_circles = {circles.write(Clue(symbol=symbol)) for symbol in layout.points - layout.symbols}
    if word.lower() in lone_circles and not spelling.coded:
        word = f".&{word}"
    clue_word, joined, circle_word = word.partition("&") if layout.points else (word, "", "")
    circle = circles.read(circle_word) if joined else None
    return spelling.read(clue_word), circle.symbol if circle else None


def write_cell_word(clue: Clue | None, circle: Symbol | None, spelling: Spelling, layout: Layout) -> str:
    word = spelling.write(clue or Clue())
    if circle is None:
        return word
    sign = point_spelling(layout).write(Clue(symbol=circle))
    return sign if word == EMPTY and not spelling.coded and circle not in layout.symbols else f"{word}&{sign}"
