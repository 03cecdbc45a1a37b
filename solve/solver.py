"""Solves a puzzle and decides whether the solution is the only one."""

from __future__ import annotations

import copy
import gc
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from .answers import Tokens, Truth, answer_rows
from .expressions import Lit
from .formula import OutOfTime
from .grid import Cell
from .model import Model
from .outcome import Outcome, Place, Status
from .puzzle import Puzzle, Solution
from .registry import genre_by_id
from .search import Search
from .validate import problems

DEFAULT_TIMEOUT = 60.0
SECONDS_FOR_A_CONFLICT = 5.0
SECONDS_FOR_DIFFERENCES = 10.0


def solve(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT, explain: bool = True, limit: int = 2) -> Outcome:
    """Looks for up to `limit` solutions, and never for fewer than the two that decide uniqueness.

    A puzzle that has `validate.problems` is UNREADABLE. With `explain`, the outcome names the cells in which any two
    solutions differ, or a few clues that cannot hold together.
    """
    if problems(puzzle):
        return Outcome(Status.UNREADABLE)
    deadline = time.monotonic() + timeout
    try:
        encoding = Encoding(puzzle, deadline)
    except OutOfTime:
        return Outcome(Status.TIMEOUT)
    outcome = encoding.outcome(limit, find_differing=explain)
    if explain and outcome.status is Status.UNSOLVABLE:
        return replace(outcome, conflict=_conflict(puzzle, deadline))
    return outcome


def same_in_all(puzzle: Puzzle, solution: Solution, cells: Iterable[Cell], timeout: float = DEFAULT_TIMEOUT) -> bool:
    """Whether it is proven that every solution has these cells as this one does: in a division, their whole regions."""
    try:
        encoding = Encoding(puzzle, time.monotonic() + timeout)
        return encoding.search.find([[~lit for lit in encoding.pins(solution, cells)]]) is None
    except OutOfTime:
        return False


def is_solution(puzzle: Puzzle, solution: Solution, timeout: float = DEFAULT_TIMEOUT) -> bool:
    """Whether it is proven that these tokens obey the rules. Regions may bear any labels."""
    try:
        encoding = Encoding(puzzle, time.monotonic() + timeout)
        if [len(row) for row in solution.tokens] != [len(row) for row in encoding.rows]:
            return False
        return encoding.search.find([[lit] for lit in encoding.pins(solution, encoding.cells)]) is not None
    except OutOfTime:
        return False


class Encoding:
    """A puzzle's rules, ready for questions."""

    def __init__(self, puzzle: Puzzle, deadline: float, switchable: bool = False, readings: int = 1) -> None:
        genre = genre_by_id(puzzle.genre)
        self.model = Model(genre.modifiers, deadline, switchable, readings)
        with _without_garbage_collection():
            self.unknowns = genre.rules.state(self.model, puzzle)
            self.search = Search(self.model)
        self.rows = answer_rows(puzzle, genre.ring)
        self.cells = [cell for row in self.rows for cell in row]

    def of_reading(self, reading: int) -> Encoding:
        """For a model that rival readings share: the questions about one of them."""
        narrowed = copy.copy(self)
        narrowed.search = self.search.given(self.model.readings[reading])
        return narrowed

    def outcome(self, limit: int = 2, find_differing: bool = False) -> Outcome:
        answers: list[Tokens] = []
        exhausted = False
        with suppress(OutOfTime):
            exhausted = self.collect(answers, max(limit, 2))
        if len(answers) < 2 and not exhausted:
            return Outcome(Status.TIMEOUT)
        solutions = tuple(map(self.solution, answers))
        if len(answers) < 2:
            return Outcome(Status.SOLVED if answers else Status.UNSOLVABLE, solutions, exhausted=True)
        if not find_differing:
            return Outcome(Status.MULTIPLE, solutions, exhausted)
        differing, complete = self.differing(answers, exhausted)
        return Outcome(Status.MULTIPLE, solutions, exhausted, differing, differing_partial=not complete)

    def collect(self, answers: list[Tokens], limit: int) -> bool:
        """Fills the empty list with different answers, up to the limit. Returns whether there are no others."""

        def rule_out(truth: Truth) -> list[Lit] | None:
            answers.append(answer := self.unknowns.tokens(truth, self.cells))
            return [~lit for lit in self.unknowns.pins(answer, self.cells)] if len(answers) < limit else None

        return self.search.visit(rule_out, self.model.likely_answers)

    def solution(self, answer: Tokens) -> Solution:
        return Solution(tuple(tuple(answer[cell] for cell in row) for row in self.rows), self._cipher(answer))

    def pins(self, solution: Solution, cells: Iterable[Cell]) -> list[Lit]:
        answer = dict(zip(self.cells, (token for row in solution.tokens for token in row), strict=True))
        return self.unknowns.pins(answer, cells)

    def differing(self, answers: list[Tokens], exhausted: bool) -> tuple[tuple[Cell, ...], bool]:
        """The cells that are not the same in every solution, and whether the time sufficed to find them all."""
        first, *others = answers
        settled = {cell: set(self.unknowns.pins(first, [cell])) for cell in self.cells}

        def unsettle(answer: Tokens) -> None:
            for cell in [cell for cell, pins in settled.items() if set(self.unknowns.pins(answer, [cell])) != pins]:
                del settled[cell]

        for answer in others:
            unsettle(answer)
        complete = exhausted
        self.search.deadline = min(self.search.deadline, time.monotonic() + SECONDS_FOR_DIFFERENCES)
        with suppress(OutOfTime):
            while settled and not complete:
                if truth := self.search.find([[~lit for lit in self.unknowns.pins(first, settled)]]):
                    unsettle(self.unknowns.tokens(truth, self.cells))
                else:
                    complete = True
        return tuple(cell for cell in self.cells if cell not in settled), complete or not settled

    def _cipher(self, answer: Tokens) -> dict[str, int]:
        """The letters that stand for the same digit in every reading under which this answer holds."""
        letters = self.model.cipher
        if not letters:
            return {}
        pinned = [[lit] for lit in self.unknowns.pins(answer, self.cells)]
        candidates = [(letter, digit) for letter in sorted(letters) for digit in letters[letter]]
        try:
            truth = self.search.find(pinned)
            while truth:
                candidates = [(letter, digit) for letter, digit in candidates if truth(letters[letter][digit])]
                truth = self.search.find([*pinned, [~letters[letter][digit] for letter, digit in candidates]])
        except OutOfTime:
            return {}
        return dict(candidates)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Constraints are very many small lists that all stay in use, which the collector would scan again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _conflict(puzzle: Puzzle, deadline: float) -> tuple[Place, ...]:
    """Clues that cannot hold together: a minimal set, unless time ran out. Empty if the bare grid is at fault."""
    core: list[Lit] = []
    switches: dict[Place, Lit] = {}
    with suppress(OutOfTime):
        encoding = Encoding(puzzle, min(deadline, time.monotonic() + SECONDS_FOR_A_CONFLICT), switchable=True)
        switches = encoding.model.switches
        core = encoding.search.core(list(switches.values())) or []
        for switch in list(core):
            if switch in core:
                smaller = encoding.search.core([other for other in core if other != switch])
                core = core if smaller is None else smaller
    return tuple(place for place, switch in switches.items() if switch in core)
