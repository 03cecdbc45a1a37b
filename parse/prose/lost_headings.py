"""Noticing a puzzle whose heading could not be read, so that its grids do not pass for the previous puzzle's."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...ocr.geometry import Box
from .headings import Heading
from .labels import ANSWER_LABEL, EXAMPLE_ANSWER_LABEL, opens_rules
from .passages import LostHeading, Passage, grid_anchor
from .phrases import Phrase

# In type sizes.
PARAGRAPH_GAP = 1.5
HEADING_ROOM = 2.0


@dataclass(frozen=True)
class Progress:
    """What a section has had before this passage."""

    answered: bool  # an Answer paragraph
    illustrated: bool  # a heading, rules and a grid


def split_at_lost_heading(passage: Passage, grids: Sequence[Box], progress: Progress) -> list[Passage]:
    if any(ANSWER_LABEL.match(phrase.text) for phrase in passage.phrases):
        first = _rules_between_answers(passage.phrases, progress.answered)
    else:
        first = _rules_between_grids(passage, [grids[position] for position in passage.grids], progress.illustrated)
    if first is None:
        return [passage]
    top = first.box.top - HEADING_ROOM * first.size
    before, after = Passage(passage.opener), Passage(LostHeading())
    for phrase in passage.phrases:
        (before if phrase.box.y < top else after).phrases.append(phrase)
    for position in passage.grids:
        (before if grid_anchor(grids[position]) < top else after).grids.append(position)
    return [before, after]


def _rules_between_answers(phrases: Sequence[Phrase], answered: bool) -> Phrase | None:
    """The first line of rules that follow one Answer paragraph and lead to another."""
    answer_bottom: float | None = None
    rules: list[Phrase] = []
    for phrase in phrases:
        if ANSWER_LABEL.match(phrase.text):
            if len(rules) >= 2:
                return rules[0]
            answered, answer_bottom, rules = True, phrase.box.bottom, []
        elif EXAMPLE_ANSWER_LABEL.match(phrase.text):
            answer_bottom, rules = None, []
        elif answer_bottom is not None and phrase.box.top - answer_bottom < PARAGRAPH_GAP * phrase.size:
            answer_bottom = phrase.box.bottom if phrase.real_words else answer_bottom
        elif answered and phrase.is_sentence:
            rules.append(phrase)
    return None


def _rules_between_grids(passage: Passage, grids: Sequence[Box], illustrated: bool) -> Phrase | None:
    """The first line of new rules that come after rules and their grid, with room for a heading above them."""
    lines = [phrase for phrase in passage.phrases if phrase.is_sentence]
    for index, line in enumerate(lines):
        top = line.box.top - HEADING_ROOM * line.size
        above = [grid for grid in grids if grid_anchor(grid) < top]
        follows_puzzle = illustrated or (isinstance(passage.opener, Heading) and index > 0 and bool(above))
        has_room = all(box.bottom < top for box in (*above, *(other.box for other in lines[:index])))
        if follows_puzzle and has_room and opens_rules(line.text) and len(above) < len(grids):
            return line
    return None
