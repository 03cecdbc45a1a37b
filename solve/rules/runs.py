"""Runs of shaded cells: in order along a line, or in any order round a cell."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from ..expressions import FALSE, TRUE, Lit
from ..model import Model
from ..puzzle import ANY_NUMBER, Number, Puzzle
from .geometry import ring
from .shading import Shading

_RING_SIZE = 8


def runs_in_order(model: Model, shaded: Sequence[Lit], runs: int) -> list[list[Lit]]:
    """The line has exactly this many runs. Returns, for each run, whether each place belongs to it."""
    starts = [model.all_of([lit, ~before]) for before, lit in zip([FALSE, *shaded], shaded, strict=False)]
    # begun[k]: whether more than k runs have begun so far.
    begun = [FALSE] * (runs + 1)
    members: list[list[Lit]] = [[] for _ in range(runs)]
    for place, (lit, start) in enumerate(zip(shaded, starts, strict=True)):
        begun = [
            model.any_of([already, model.all_of([previous, start])]) if 2 * run <= place else FALSE
            for run, (previous, already) in enumerate(zip([TRUE, *begun], begun, strict=False))
        ]
        for run, member in enumerate(members):
            member.append(model.all_of([lit, begun[run], ~begun[run + 1]]))
    model.require_all([*begun[:runs], ~begun[runs]])
    return members


def ring_runs(model: Model, puzzle: Puzzle, shaded: Shading) -> None:
    """The numbers in a cell are the lengths of the runs among the eight cells round it, in any order."""
    for cell, numbers in model.each({cell: clue.numbers for cell, clue in puzzle.clues.items() if clue.numbers}):
        around = [shaded.get(other, FALSE) for other in ring(cell)]
        impossible = sum(1 << place for place, lit in enumerate(around) if lit == FALSE)
        chosen: dict[int, Lit] = {}
        for lengths, meant in _readings(model, numbers).items():
            patterns = model.flags(mask for mask in _ring_patterns()[lengths] if not mask & impossible)
            model.require_all([~lit for lit in patterns.values()], when=~meant)
            chosen |= patterns
        model.exactly_one(chosen.values())
        for place, lit in enumerate(around):
            if lit != FALSE:
                model.exactly_one([~lit, *[pattern for mask, pattern in chosen.items() if mask >> place & 1]])


def _readings(model: Model, numbers: Sequence[Number]) -> dict[tuple[int, ...], Lit]:
    """Each sorted list of lengths that the numbers may stand for, and whether they do. A length of 0 is no run."""
    cases = []
    for number in numbers:
        may_be_zero = number.value is not None or (len(numbers) == 1 and number != ANY_NUMBER)
        cases.append(model.cases(number, range(0 if may_be_zero else 1, _RING_SIZE + 1)).items())
    ways: dict[tuple[int, ...], list[Lit]] = {}
    for reading in product(*cases):
        lengths = tuple(sorted(length for length, _ in reading if length))
        if lengths in _ring_patterns():
            ways.setdefault(lengths, []).append(model.all_of(lit for _, lit in reading))
    return {lengths: model.any_of(lits) for lengths, lits in ways.items()}


@cache
def _ring_patterns() -> dict[tuple[int, ...], list[int]]:
    """Every shading of a ring as a bit mask, by its sorted run lengths."""
    patterns: dict[tuple[int, ...], list[int]] = {}
    for mask in range(1 << _RING_SIZE):
        bits = f"{mask:0{_RING_SIZE}b}"
        head, _, tail = bits.partition("0")
        lengths = tuple(sorted(len(run) for run in (tail + head).split("0") if run))
        patterns.setdefault(lengths, []).append(mask)
    return patterns
