"""Literals, linear sums and comparisons: the terms in which rules are stated."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

# A yes-or-no unknown, numbered as CP-SAT numbers it, so that `~lit` is its negation. Add literals up with `count`.
Lit = int
FALSE: Lit = 0
TRUE: Lit = ~FALSE

UNBOUNDED = 10**15

Terms = tuple[tuple[int, int], ...]


class Sum:
    """A linear expression over literals and integer unknowns. Comparing two gives a Relation."""

    __slots__ = ("integers", "literals", "offset")

    def __init__(self, literals: Terms = (), integers: Terms = (), offset: int = 0) -> None:
        self.literals = literals
        self.integers = integers
        self.offset = offset

    @property
    def constant(self) -> int | None:
        """The value, if it depends on no unknown."""
        return None if self.literals or self.integers else self.offset

    def __add__(self, other: Sum | int) -> Sum:
        if isinstance(other, int):
            return Sum(self.literals, self.integers, self.offset + other)
        return Sum(self.literals + other.literals, self.integers + other.integers, self.offset + other.offset)

    __radd__ = __add__

    def __mul__(self, factor: int) -> Sum:
        return Sum(
            tuple([(lit, weight * factor) for lit, weight in self.literals]),
            tuple([(index, weight * factor) for index, weight in self.integers]),
            self.offset * factor,
        )

    __rmul__ = __mul__

    def __sub__(self, other: Sum | int) -> Sum:
        if isinstance(other, int):
            return Sum(self.literals, self.integers, self.offset - other)
        return self + other * -1

    def __rsub__(self, other: int) -> Sum:
        return self * -1 + other

    def __eq__(self, other: Sum | int) -> Relation:  # type: ignore[override]
        return Relation(self - other, 0, 0)

    def __ne__(self, other: Sum | int) -> Relation:  # type: ignore[override]
        return Relation(self - other, 0, 0, holds=False)

    def __le__(self, other: Sum | int) -> Relation:
        return Relation(self - other, -UNBOUNDED, 0)

    def __lt__(self, other: Sum | int) -> Relation:
        return Relation(self - other, -UNBOUNDED, -1)

    def __ge__(self, other: Sum | int) -> Relation:
        return Relation(self - other, 0, UNBOUNDED)

    def __gt__(self, other: Sum | int) -> Relation:
        return Relation(self - other, 1, UNBOUNDED)


class Relation(NamedTuple):
    """`low <= total <= high`, or its negation."""

    total: Sum
    low: int
    high: int
    holds: bool = True

    def __invert__(self) -> Relation:
        return Relation(self.total, self.low, self.high, not self.holds)

    def __bool__(self) -> bool:
        raise TypeError("a Relation has no truth value until it is solved: pass it to Model.require")


def count(literals: Iterable[Lit]) -> Sum:
    """How many of the literals are true."""
    listed = list(literals)
    return Sum(tuple([(lit, 1) for lit in listed if lit > FALSE or lit < TRUE]), (), listed.count(TRUE))


def weighted(literals: Mapping[int, Lit]) -> Sum:
    """The total of the values whose literal is true. Of a choice, that is the chosen value, or 0 for none."""
    return Sum(tuple([(lit, value) for value, lit in literals.items() if value and lit != FALSE]))


def total(sums: Iterable[Sum]) -> Sum:
    return sum(sums, Sum())
