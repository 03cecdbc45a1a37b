"""Numbers beside a line that give the lengths of its shaded runs."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from ..expressions import FALSE, TRUE, Lit, count
from ..model import Model
from ..puzzle import ANY_NUMBER, Number


def lengths_in_order(model: Model, line: Sequence[Lit], printed: Sequence[Number]) -> None:
    """The runs have these lengths, in this order."""
    runs = _lengths(model, line, printed)
    if not all(runs):
        return
    shortest = [min(lengths) for lengths in runs]
    slack = len(line) + 1 - sum(shortest) - len(runs)
    # Each list says, for every place and the one past the end, whether a run has begun or ended by then.
    ended = [TRUE] * (len(line) + 1)
    for index, lengths in enumerate(runs):
        earliest = sum(shortest[:index]) + index
        begun = _turning_true(model, len(line), earliest, slack)
        if index:
            for before, lit in zip(ended, begun[1:], strict=False):
                model.require(before, when=lit)
        _paint(model, [~lit for lit in line], ended, begun)
        ended = _ends(model, begun, lengths, earliest, slack)
        _paint(model, line, begun, ended)
    _paint(model, [~lit for lit in line], ended, [FALSE] * len(line))
    model.require(ended[-1])


def lengths_in_any_order(model: Model, line: Sequence[Lit], printed: Sequence[Number]) -> None:
    """The runs have these lengths, in some order."""
    runs = _lengths(model, line, printed)
    padded = [FALSE, *line, FALSE]
    covering: list[list[Lit]] = [[] for _ in line]
    for length in sorted({length for lengths in runs for length in lengths} - {0}):
        found = []
        for start in range(len(line) - length + 1):
            found.append(model.all_of([~padded[start], *line[start : start + length], ~padded[start + length + 1]]))
            for place in range(start, start + length):
                covering[place].append(found[-1])
        model.require(count(found) == count(lengths.get(length, FALSE) for lengths in runs))
    for lit, covers in zip(line, covering, strict=True):
        model.require_any(covers, when=lit)


def _lengths(model: Model, line: Sequence[Lit], printed: Sequence[Number]) -> list[dict[int, Lit]]:
    """What each number may stand for. Only a lone number can be 0, for an empty line."""
    least = 0 if len(printed) == 1 and printed[0] != ANY_NUMBER else 1
    return [model.cases(number, range(least, len(line) + 1)) for number in printed]


def _turning_true(model: Model, size: int, earliest: int, slack: int) -> list[Lit]:
    lits = [FALSE if at < earliest else TRUE if at >= earliest + slack else model.flag() for at in range(size + 1)]
    for lit, following in pairwise(lits):
        model.require(following, when=lit)
    return lits


def _ends(model: Model, begun: list[Lit], lengths: Mapping[int, Lit], earliest: int, slack: int) -> list[Lit]:
    shifted = {length: ([FALSE] * length + begun)[: len(begun)] for length in lengths}
    if len(lengths) == 1:
        return shifted[min(lengths)]
    ended = _turning_true(model, len(begun) - 1, earliest + min(lengths), slack)
    for length, case in lengths.items():
        for lit, same in zip(ended, shifted[length], strict=True):
            model.require_same(lit, same, when=case)
    return ended


def _paint(model: Model, line: Sequence[Lit], since: Sequence[Lit], until: Sequence[Lit]) -> None:
    for lit, after_start, after_end in zip(line, since, until, strict=False):
        model.require(lit, when=[after_start, ~after_end])
