"""Authors' names in round brackets, which only a whole booklet can tell from the names of variants."""

import re
from collections.abc import Sequence
from dataclasses import replace

from .model import Section
from .titles import is_known_title

CREDITED_SHARE = 0.75  # of the numbered headings
FEWEST_CREDITED = 5

_NAME = re.compile(r" \(((?:[A-ZÀ-Ž][\w.'’-]+ ){1,2}[A-ZÀ-Ž][\w'’-]+)\)$")


def without_authors(sections: Sequence[Section]) -> list[Section]:
    """Takes off the names if nearly every heading ends in one, and none of them makes a known variant."""
    titles = [section.title for section in sections if section.title and section.numbers]
    credited = [title for title in titles if _NAME.search(title)]
    if len(credited) < max(FEWEST_CREDITED, CREDITED_SHARE * len(titles)) or any(map(is_known_title, credited)):
        return list(sections)
    names = [_NAME.findall(title)[0] for title in credited]
    # Authors come back with other puzzles, while a round of one variant has no second name.
    if not 1 < len(set(names)) < len(names):
        return list(sections)
    return [replace(section, title=section.title and _NAME.sub("", section.title)) for section in sections]
