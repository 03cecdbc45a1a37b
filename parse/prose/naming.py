"""Naming a section's genre: the title proposes, and the rules may object."""

import re
from dataclasses import dataclass

from ...solve.genre import Genre
from ...solve.registry import all_genres
from .model import Section
from .spelling import plain_punctuation
from .titles import TitleMatch, title_matches
from .twists import joins_puzzles, twist_in_context, twist_in_rules

FULL_RULES = 15  # words
TELLING_CUES = 3  # fewer can match by chance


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
        return Naming(None, f"gridkey knows no genre or variant called '{section.title}'")
    objections = [_objection(match, section) for match in matches]
    for match, objection in zip(matches, objections, strict=True):
        if objection is None:
            return Naming(match.genre)
    return Naming(None, objections[0])


def _objection(match: TitleMatch, section: Section) -> str | None:
    genre, rules = match.genre, plain_punctuation(section.rules)
    if twist := twist_in_rules(rules, genre):
        return f"its rules differ from those of {genre.name}: '{twist}'"
    if twist := twist_in_context("\n".join(map(plain_punctuation, section.context.split("\n"))), genre):
        return f"its round changes the rules of {genre.name}: '{twist}'"
    if not rules and (link := joins_puzzles(section.context)):
        return f"it has no rules of its own, and its round changes those of {genre.name}: '{link}'"
    if match.loose and _share_of_cues(genre, rules) < 1:
        return f"'{section.title}' can name other puzzles too, and its rules do not show it to be {genre.name}"
    if _describe_another_puzzle(rules, genre):
        return f"its rules are not those of {genre.name}"
    return None


def _share_of_cues(genre: Genre, rules: str) -> float:
    return sum(re.search(cue, rules, re.I) is not None for cue in genre.cues) / len(genre.cues) if genre.cues else 1


def _describe_another_puzzle(rules: str, genre: Genre) -> bool:
    """Wordings differ so much that a missing cue means little. Short or foreign rules say nothing at all."""
    if len(rules.split()) < FULL_RULES or not re.search(r"(?i)\b(?:the|each)\b", rules) or "rules" in rules:
        return False
    share = _share_of_cues(genre, rules)
    if share == 0:
        return not (genre.layout.square and re.search(r"(?i)\brows?\b.*\bcolumns?\b", rules))
    rivals = (other for other in all_genres() if other.answer is not genre.answer and len(other.cues) >= TELLING_CUES)
    return share < 1 / 2 and any(_share_of_cues(other, rules) == 1 for other in rivals)
