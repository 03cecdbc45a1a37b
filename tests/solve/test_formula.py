"""Each shortcut that Formula takes against plain arithmetic, on every assignment."""

import operator
from itertools import product
from random import Random

import numpy as np
import pytest

from gridkey.solve.expressions import FALSE, TRUE, count, total
from gridkey.solve.formula import Formula
from gridkey.solve.search import Search

COMPARISONS = [operator.eq, operator.ne, operator.le, operator.lt, operator.ge, operator.gt]


@pytest.mark.parametrize("compare", COMPARISONS)
def test_a_comparison_allows_just_the_assignments_that_meet_it(compare):
    rng = Random(compare.__name__)
    for _ in range(40):
        formula = Formula()
        flags = [formula.flag() for _ in range(3)]
        literals = [TRUE, FALSE, *flags, *(~flag for flag in flags)]
        counted, when = rng.choices(literals, k=rng.randint(0, 4)), rng.choice([TRUE, TRUE, *literals])
        factor, bound = rng.choice([1, 1, 1, -2]), rng.randint(-1, 4)
        formula.require(compare(count(counted) * factor, bound), when)

        expected = set()
        for bits in product((False, True), repeat=3):
            true = {TRUE, *(flag if bit else ~flag for flag, bit in zip(flags, bits, strict=True))}
            if when not in true or compare(sum(lit in true for lit in counted) * factor, bound):
                expected.add(bits)
        assert assignments(formula, flags) == expected, (counted, factor, bound, when)


# Handed such sums as they are, OR-Tools 9.15 misses solutions for the last two seeds.
@pytest.mark.parametrize("seed", [*range(10), 130, 392])
def test_a_sum_under_several_conditions_loses_no_solution(seed):
    rng, formula = Random(seed), Formula()
    flags = [formula.flag() for _ in range(13)]
    table = np.array(list(product((False, True), repeat=len(flags))))
    truth = dict(zip([*flags, *(~flag for flag in flags)], [*table.T, *~table.T], strict=True))
    allowed = np.ones(len(table), bool)
    while allowed.sum() > 100:
        literals = [rng.choice([flag, ~flag]) for flag in rng.sample(flags, rng.randint(6, 9))]
        when, weights = literals[:3], {lit: rng.randint(1, 3) for lit in literals[3:]}
        compare, bound = rng.choice([operator.eq, operator.le, operator.ge]), rng.randrange(1, sum(weights.values()))
        formula.require(compare(total(count([lit]) * weight for lit, weight in weights.items()), bound), when)
        applies = np.all([truth[lit] for lit in when], axis=0)
        allowed &= ~applies | compare(sum(truth[lit] * weight for lit, weight in weights.items()), bound)
    assert assignments(formula, flags) == set(map(tuple, table[allowed].tolist()))


def assignments(formula, flags):
    found = set()
    Search(formula).visit(lambda truth: found.add(tuple(map(truth, flags))) or True)
    return found


def test_a_relation_is_not_mistaken_for_a_truth_value():
    with pytest.raises(TypeError):
        bool(count([TRUE]) == 1)
