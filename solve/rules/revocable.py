"""Clue values for rules that are stated outside `Model.each`, so that a conflict can still name the clue."""

from collections.abc import Iterable

from ..expressions import Lit
from ..model import Model
from ..puzzle import Number


def revocable_cases(model: Model, printed: Number, possible: Iterable[int]) -> dict[int, Lit]:
    """As `Model.cases`; but while a conflict is sought and this clue is set aside, all may be false."""
    cases = model.cases(printed, possible)
    if not model.switchable:
        return cases
    model.require(in_force := model.flag())
    return {value: model.all_of([case, in_force]) for value, case in cases.items()}
