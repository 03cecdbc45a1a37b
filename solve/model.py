"""What a genre's rules are written against: a Formula that knows what the printed clues mean."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from .expressions import FALSE, TRUE, Lit, Sum, count, total, weighted
from .formula import Formula
from .modifiers import Modifier, Modifiers
from .outcome import Place
from .puzzle import ANY_NUMBER, Number
from .variables import Variables

Where = TypeVar("Where", bound=Place)
What = TypeVar("What")

LARGEST_NUMBER = 10**9 - 1


@dataclass(frozen=True)
class RivalNumber(Number):
    """A number on which the readings that share a model differ. Like a cipher's, it has no `value`."""

    values: tuple[int, ...]  # in each reading


class Model(Formula, Variables):
    """Rules get a clue's value from `number`, `cases` or `require_value`, once for each printed number.

    That is all it takes for a genre to understand `?` and the modifiers that change numbers. A cipher is decoded
    first; Off-by-One or Liar then applies to the decoded number.
    """

    def __init__(
        self, modifiers: Modifiers = (), deadline: float = math.inf, switchable: bool = False, readings: int = 1
    ) -> None:
        Formula.__init__(self, deadline)
        Variables.__init__(self)
        self.numbers_are_literal = not any(modifier.changes_numbers for modifier in modifiers)
        self.off_by_one, self._may_lie = Modifier.OFF_BY_ONE in modifiers, Modifier.LIAR in modifiers
        self.lies: list[Lit] = []  # under Liar, whether each number that has been read is false
        self.readings = self.choice(range(readings))  # which of the rival readings holds
        self.switchable = switchable  # whether each clue has a switch, for the search for clues that conflict
        self.switches: dict[Place, Lit] = {}
        self.cipher: dict[str, dict[int, Lit]] = {}
        self.likely_answers: list[list[Lit]] = []  # each as its true literals; they are tried first

    def each(self, clues: Mapping[Where, What]) -> Iterator[tuple[Where, What]]:
        """The items of `clues`. In a search for conflicting clues, what the loop's body requires has a switch."""
        if not self.switchable:
            yield from clues.items()
            return
        outer = self._switch
        try:
            for place, clue in clues.items():
                self._switch = [*outer, self.presumed(place)]
                yield place, clue
        finally:
            self._switch = outer

    def presumed(self, place: Place) -> Lit:
        """TRUE, except in a search for conflicting clues: then it is the switch of the clue at this place."""
        if self.switchable and place not in self.switches:
            self.switches[place] = self.flag()
        return self.switches.get(place, TRUE)

    def number(self, printed: Number) -> Sum:
        """The value that a printed number stands for."""
        if printed == ANY_NUMBER:
            return self.integer(0, LARGEST_NUMBER)
        decoded = self._decoded(printed)
        if self._may_lie:
            value = self.integer(0, LARGEST_NUMBER)
            self.lies.append(self.holds(value != decoded))
            return value
        if not self.off_by_one:
            return decoded
        value = decoded + count([TRUE if printed.value == 0 else self.flag()]) * 2 - 1
        if printed.value is None:
            self.require(value >= 0)
        return value

    def cases(self, printed: Number, possible: Iterable[int]) -> dict[int, Lit]:
        """The possible values that a printed number may stand for, each with its literal. It stands for one of them."""
        if printed == ANY_NUMBER:
            cases = self._one_of(possible)
        elif self._may_lie:
            cases = self._one_of(possible)
            decoded = self._decoded_cases(printed, cases)
            self.lies.append(~self.any_of(self.all_of([cases[value], lit]) for value, lit in decoded.items()))
        elif self.off_by_one:
            cases = self._cases_off_by_one(printed, [value for value in possible if value >= 0])
        else:
            cases = self._decoded_cases(printed, possible)
        self.require_any(cases.values())
        return cases

    def cases_if_enforced(self, printed: Number, possible: Iterable[int]) -> dict[int, Lit]:
        """As `cases`, for literals that are used after the loop over `each`: all may be false if the clue is off."""
        cases = self.cases(printed, possible)
        if not self.switchable:
            return cases
        self.require(enforced := self.flag())
        return {value: self.all_of([case, enforced]) for value, case in cases.items()}

    def require_value(self, choice: Mapping[int, Lit], printed: Number) -> None:
        """The choice is made, and falls on the value that a printed number stands for."""
        for value, case in self.cases(printed, choice).items():
            self.require_same(case, choice[value])

    def _one_of(self, possible: Iterable[int]) -> dict[int, Lit]:
        values = [value for value in possible if value >= 0]
        return self.choice(values) if values else {}

    def _cases_off_by_one(self, printed: Number, possible: list[int]) -> dict[int, Lit]:
        decoded = self._decoded_cases(printed, sorted({value + step for value in possible for step in (-1, 1)}))
        cases = self._one_of(value for value in possible if value - 1 in decoded or value + 1 in decoded)
        for value, case in cases.items():
            self.require_any([decoded.get(value + step, FALSE) for step in (-1, 1)], when=case)
        return cases

    def _decoded(self, printed: Number) -> Sum:
        if printed.value is not None:
            return Sum(offset=printed.value)
        if isinstance(printed, RivalNumber):
            return weighted(self._rival_cases(printed))
        return total(weighted(digit) * 10**power for power, digit in enumerate(reversed(self._digits(printed))))

    def _decoded_cases(self, printed: Number, possible: Iterable[int]) -> dict[int, Lit]:
        """Whether the number reads as each of these values. It may read as none."""
        if printed.value is not None:
            return {printed.value: TRUE} if printed.value in possible else {}
        if isinstance(printed, RivalNumber):
            rivals = self._rival_cases(printed)
            return {value: rivals[value] for value in possible if value in rivals}
        digits = self._digits(printed)
        return {
            value: self.all_of(digit.get(int(char), FALSE) for digit, char in zip(digits, str(value), strict=True))
            for value in possible
            if value >= 0 and len(str(value)) == len(digits)
        }

    def _rival_cases(self, printed: RivalNumber) -> dict[int, Lit]:
        return {
            value: self.any_of(lit for reading, lit in self.readings.items() if printed.values[reading] == value)
            for value in sorted(set(printed.values))
        }

    def _digits(self, printed: Number) -> list[dict[int, Lit]]:
        digits = [{int(char): TRUE} if char.isdigit() else self._letter(char) for char in printed.text]
        if len(digits) > 1:
            self.forbid(digits[0].get(0, FALSE))
        return digits

    def _letter(self, letter: str) -> dict[int, Lit]:
        if letter not in self.cipher:
            digit = self.choice(range(10))
            for value, lit in digit.items():
                # Unconditional: letters differ even if the clue that first shows this one is switched off.
                self._between([lit, *(other[value] for other in self.cipher.values())], 0, 1, [])
            self.cipher[letter] = digit
        return self.cipher[letter]
