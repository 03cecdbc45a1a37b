"""Headings that share a line with their rules: "1. Tapa: Shade some cells"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from ...ocr.geometry import Box
from .heading_text import read_heading_text
from .headings import LARGER, Heading
from .labels import is_label, opens_rules
from .passages import grid_anchor
from .phrases import Phrase, overlap_across
from .titles import is_known_title

LONGEST_RUN_IN = 8  # words, with its number and points


def with_run_ins(
    headings: list[Heading], phrases: list[Phrase], grids: Sequence[Box], body: float | None
) -> tuple[list[Heading], list[Phrase]]:
    """The headings with those that run in, and the phrases with those cut off.

    The rules of a hybrid may list its genres in the same form, and must stay whole. So lines count only on a page
    that heads no puzzle in another way, and only if grids part them.
    """
    cuts = {line: cut for line in phrases if (cut := _cut_line(line, body))}
    others = [heading for heading in headings if cuts.keys().isdisjoint(heading.phrases)]
    if (
        not cuts
        or any(heading.is_formal or is_known_title(heading.text.title) for heading in others)
        or not _grids_part([line.box for line in cuts], grids)
        or not any(is_known_title(heading.text.title) or opens_rules(rules.text) for heading, rules in cuts.values())
    ):
        return headings, phrases
    run_ins = [heading for heading, _ in cuts.values()]
    return [*others, *run_ins], [cuts[line][1] if line in cuts else line for line in phrases]


def _cut_line(line: Phrase, body: float | None) -> tuple[Heading, Phrase] | None:
    """A numbered heading up to the first colon, and the running text after it."""
    ends = (count for count, word in enumerate(line.words[:LONGEST_RUN_IN], 1) if word.text.endswith(":"))
    count = next(ends, len(line.words))
    if body is None or count == len(line.words):
        return None
    lead, (first, *later) = Phrase(line.words[:count]), line.words[count:]
    # The rules keep the line's left edge, so that a short second line still stands under them.
    rules = Phrase((replace(first, box=first.box._replace(left=line.box.left)), *later))
    is_running_text = rules.is_sentence and not rules.bold and rules.size <= LARGER * body
    if not is_running_text or not first.text[0].isupper():
        return None
    text = read_heading_text(lead.text)
    heading = Heading(text, lead, (lead,), lead.box)
    is_heading = text.numbers and heading.is_formal and text.has_title and not is_label(text.title)
    return (heading, rules) if is_heading else None


def _grids_part(lines: Sequence[Box], grids: Sequence[Box]) -> bool:
    """Whether there is a grid between any two lines of one column."""
    return all(
        any(upper.y < grid_anchor(grid) < lower.y for grid in grids)
        for upper, lower in permutations(lines, 2)
        if upper.y < lower.y and overlap_across(upper, lower) > 0
    )
