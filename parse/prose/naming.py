"""Naming a section's genre: the title proposes, and the rules may object."""

import re
from dataclasses import dataclass

from ...solve.genre import Genre
from .model import Section
from .spelling import plain_punctuation
from .titles import TitleMatch, title_matches
from .twists import twist_in_context, twist_in_rules


@dataclass(frozen=True)
class Naming:
    """A genre, or else the reason why there is none."""

    genre: Genre | None
    reason: str | None = None


def name_genre(section: Section) -> Naming:
    if section.title is None:
        return Naming(None, "no heading names its genre")
    matches = title_matches(section.title)
    if not matches:
        return Naming(None, f"'{section.title}' is not a genre or variant that gridkey knows")
    objections = [_objection(match, section) for match in matches]
    for match, objection in zip(matches, objections, strict=True):
        if objection is None:
            return Naming(match.genre)
    return Naming(None, objections[0])


def _objection(match: TitleMatch, section: Section) -> str | None:
    genre, rules = match.genre, plain_punctuation(section.rules)
    if twist := twist_in_rules(rules, genre):
        return f"its rules differ from those of {genre.name}: '{twist}'"
    if twist := twist_in_context(plain_punctuation(section.context), genre):
        return f"its round changes the rules of {genre.name}: '{twist}'"
    if match.loose and not all(re.search(cue, rules, re.I) for cue in genre.cues):
        return f"'{section.title}' names several puzzles, and its rules are not those of {genre.name}"
    return None
