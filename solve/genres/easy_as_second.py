"""Easy As (Second): as Easy As, but a letter outside is the second one seen from there."""

from dataclasses import replace

from .. import twists
from ..answers import Unknowns
from ..model import Model
from ..puzzle import Puzzle
from . import easy_as


def rules(model: Model, puzzle: Puzzle) -> Unknowns:
    return easy_as.rules(model, puzzle, letters_before_clue=1)


GENRE = replace(
    easy_as.GENRE,
    id="easy-as-second",
    name="Easy As (Second)",
    titles=("Easy As ABC (Second)", "Easy As ABCD (Second)", "Second Seen Easy As", "Second End View"),
    loose_titles=(),
    cues=(r"\bsecond\b", r"\brows?\b", r"\bonce\b|exactly one"),
    twists=(r"\bfirst or (the )?second\b", r"diagonal", twists.affirmed(r"\btwice\b")),
    rules=rules,
)
