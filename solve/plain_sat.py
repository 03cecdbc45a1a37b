"""Hands constraints on flags to a SAT solver that also knows "at most k". Only this module imports PySAT.

Graphs are checked lazily: an assignment with a forbidden cycle adds a clause against it, and the search goes on.
"""

import time
from collections.abc import Sequence
from itertools import chain

from .answers import Truth
from .constraints import Arcs, Clause, Constraints, Linear, RuleOut
from .cycles import NoCycle, OneCycle
from .expressions import TRUE
from .formula import OutOfTime

# The work allowed for one question, counted and not timed, so that every machine gives the same report.
MOST_CONFLICTS = 3000  # in one turn; the clock and Ctrl-C are heeded between turns
MOST_ROUNDS = 200  # of clauses against cycles
HEAVIEST_SUM = 1000  # a weight is written as that many copies of its literal


class TooHard(Exception):
    """The question is one for CP-SAT."""


class PlainSat:
    def __init__(self, constraints: Constraints, unknowns: int, turns: int) -> None:
        if any(sum(map(abs, linear.weights)) > HEAVIEST_SUM for linear in constraints.linear):
            raise TooHard
        from pysat.solvers import Minicard  # slow to load, and most commands do without it

        self._solver = Minicard()
        self._last, self._turns = unknowns, turns
        # PySAT counts from 1 and negates with a minus. A negative literal indexes this list from its end.
        self._code = [*range(1, unknowns + 1), *range(-unknowns, 0)]
        circuits = [OneCycle(self._coded(arcs)) for arcs in constraints.circuits]
        self._graphs: list[OneCycle | NoCycle] = [NoCycle(self._coded(arcs)) for arcs in constraints.acyclic]
        self._graphs += circuits
        self._load(constraints)
        for circuit in circuits:
            for group in circuit.ways_in_and_out():
                self._solver.add_clause(group)
                self._solver.add_atmost(group, 1)

    def find(self, clauses: Sequence[Clause], deadline: float) -> Truth | None:
        return self._solve(self._ask(clauses), deadline)

    def visit(self, rule_out: RuleOut, clauses: list[Clause], deadline: float) -> bool:
        """As `Search.visit`, and adds what is ruled out to `clauses`."""
        asked = self._ask(clauses)
        while truth := self._solve(asked, deadline):
            if (clause := rule_out(truth)) is None:
                return False
            clauses.append(clause)
            self._solver.add_clause([-asked, *map(self._code.__getitem__, clause)])
        return True

    def _ask(self, clauses: Sequence[Clause]) -> int:
        """A new flag, under which alone these clauses hold. It also makes every unknown known to the solver."""
        asked = self._flag()
        for clause in ([TRUE], *clauses):
            self._solver.add_clause([-asked, *map(self._code.__getitem__, clause)])
        return asked

    def _solve(self, asked: int, deadline: float) -> Truth | None:
        solver, turn, rounds = self._solver, 0, 0
        solver.conf_budget(MOST_CONFLICTS)
        while turn < self._turns and rounds < MOST_ROUNDS:
            if time.monotonic() >= deadline:
                raise OutOfTime
            # Without `expect_interrupt`, PySAT would take over Ctrl-C.
            satisfiable = solver.solve_limited([asked], expect_interrupt=True)
            if satisfiable is None:
                turn += 1
                solver.conf_budget(MOST_CONFLICTS)
                continue
            if not satisfiable:
                return None
            true = set(solver.get_model())
            if not (cuts := [cut for graph in self._graphs for cut in graph.cuts(true)]):
                return _truth(self._code, true)
            for cut in cuts:
                solver.add_clause(cut)
            rounds += 1
        raise TooHard

    def _flag(self) -> int:
        self._last += 1
        return self._last

    def _coded(self, arcs: Arcs) -> Arcs:
        code = self._code
        return [(tail, head, code[lit]) for tail, head, lit in arcs]

    def _load(self, constraints: Constraints) -> None:
        code, add, at_most = self._code, self._solver.add_clause, self._solver.add_atmost
        coded = code.__getitem__
        add([code[TRUE]])
        for when, literals in constraints.implied.items():
            unless = code[~when]
            for lit in literals:
                add((unless, code[lit]))
        for literals in chain(constraints.any_of, constraints.exactly_one):
            add(map(coded, literals))
        for literals in chain(constraints.at_most_one, constraints.exactly_one):
            at_most(map(coded, literals), 1)
        for conditions, literals in constraints.implications:
            for lit in literals:
                add([code[lit], *(code[~when] for when in conditions)])
        for linear in constraints.linear:
            self._linear(linear)

    def _linear(self, linear: Linear) -> None:
        conditions = [self._code[lit] for lit in linear.conditions]
        counted: list[int] = []
        least = 0  # the sum when none of those counted is true
        for unknown, weight in zip(linear.unknowns, linear.weights, strict=True):
            counted += [self._code[unknown if weight > 0 else ~unknown]] * abs(weight)
            least += min(weight, 0)
        spans = list(zip(linear.domain[::2], linear.domain[1::2], strict=True))
        if len(spans) != 1:
            chosen = [self._flag() for _ in spans]
            self._solver.add_clause([*chosen, *(-lit for lit in conditions)])
        for index, (low, high) in enumerate(spans):
            when = conditions if len(spans) == 1 else [chosen[index]]
            self._at_most(counted, high - least, when)
            self._at_most([-lit for lit in counted], len(counted) - (low - least), when)

    def _at_most(self, literals: list[int], most: int, conditions: list[int]) -> None:
        """A false condition, counted often enough, frees the room that all of the literals need."""
        if most < 0:
            self._solver.add_clause([-lit for lit in conditions])
        elif (excess := len(literals) - most) > 0:
            self._solver.add_atmost(literals + conditions * excess, most + excess * len(conditions))


def _truth(code: list[int], true: set[int]) -> Truth:
    return lambda lit: code[lit] in true
