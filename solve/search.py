"""Questions about a Formula, put to the solver that suits it.

Most puzzles need a few dozen conflicts, and CP-SAT then spends its time on loading them. So a formula of flags alone
goes to a plain SAT solver first, for a fixed amount of work. CP-SAT takes integers, hard puzzles and conflicting clues.
"""

from __future__ import annotations

import copy
from collections.abc import Sequence
from typing import TYPE_CHECKING

from .answers import Truth
from .constraints import Clause, Constraints, RuleOut
from .expressions import Lit
from .formula import Formula
from .plain_sat import PlainSat, TooHard

if TYPE_CHECKING:
    from .cp_sat import CpSat


class Search:
    """It takes the formula's constraints. Each question raises OutOfTime rather than answer in doubt."""

    def __init__(self, formula: Formula, plain_sat_turns: int = 1) -> None:
        self.deadline = formula.deadline
        self._solvers = _Solvers(formula, plain_sat_turns)
        self._given: list[Clause] = []

    def given(self, lit: Lit) -> Search:
        """Questions about the same formula, with this literal true."""
        narrowed = copy.copy(self)
        narrowed._given = [*self._given, [lit]]
        return narrowed

    def find(self, clauses: Sequence[Clause] = ()) -> Truth | None:
        """An assignment that also makes a literal of each clause true."""
        clauses = [*self._given, *clauses]
        try:
            return self._solvers.plain().find(clauses, self.deadline)
        except TooHard:
            return self._solvers.cp_sat().find(clauses, self.deadline)

    def visit(self, rule_out: RuleOut, guesses: Sequence[Sequence[Lit]] = ()) -> bool:
        """Shows assignments to `rule_out` until it returns None, and returns whether they ran out before that.

        Later assignments obey the clauses that it returns. One can be asked about only during its call. First
        comes one for each guess whose literals can all be true.
        """
        clauses = list(self._given)
        for guess in guesses:
            if truth := self.find([*clauses, *([lit] for lit in guess)]):
                if (clause := rule_out(truth)) is None:
                    return False
                clauses.append(clause)
        try:
            return self._solvers.plain().visit(rule_out, clauses, self.deadline)
        except TooHard:
            return self._solvers.cp_sat().visit(rule_out, clauses, self.deadline)

    def core(self, assumed: Sequence[Lit]) -> list[Lit] | None:
        """Some of the assumed literals that cannot be true together, or None if all can."""
        return self._solvers.cp_sat().core(assumed, self.deadline)


class _Solvers:
    """Each is loaded when it is first needed. CP-SAT then answers all further questions."""

    def __init__(self, formula: Formula, plain_sat_turns: int) -> None:
        self._turns = plain_sat_turns
        self._constraints, self._unknowns, self._bounds = formula.take_constraints(), formula.unknowns, formula.bounds
        self._plain: PlainSat | None = None
        self._cp_sat: CpSat | None = None

    def plain(self) -> PlainSat:
        if self._cp_sat or len(self._bounds) > 1:  # FALSE has bounds too
            raise TooHard
        self._plain = self._plain or PlainSat(self._constraints, self._unknowns, self._turns)
        return self._plain

    def cp_sat(self) -> CpSat:
        if not self._cp_sat:
            from .cp_sat import CpSat  # OR-Tools is slow to load

            self._cp_sat = CpSat(self._constraints, self._unknowns, self._bounds)
            self._plain, self._constraints = None, Constraints()  # their memory is free during the search
        return self._cp_sat
