"""Telling a puzzle's title from the other large type on a newspaper's or magazine's page."""

import re

from .headings import Heading
from .titles import is_known_title, mentions_genre, names_no_puzzle

SHORTEST_HEADLINE = 3  # words

_PUZZLE_WORDS = re.compile(
    r"(?i)\b(?:grid|cells?|squares?|rows?|columns?|loop|digits?|clues?|regions?|diagram|shade)\b"
)
_FOREIGN_RULES = re.compile(
    r"(?i)\b(?:gitter|diagramm|felde?r?n?|zeile|spalte|grille|cases|ligne|colonne|casillas?|caselle|vakjes)\b"
)
# A title in capitals, with the rules run on in the same line.
_RUN_IN = re.compile(r"((?:[A-Z]{2,} ){1,3})[^\W\d_][a-zà-ž]+ (?:\S+ )?[a-z]+")


def title_of(heading: Heading, rules: str) -> str | None:
    """None for a masthead, a difficulty or the headline of an article. An unknown puzzle keeps its title."""
    title = heading.text.title
    if heading.is_formal or is_known_title(title):
        return title
    if (run_in := _RUN_IN.match(title)) and is_known_title(run_in[1]):
        return run_in[1].strip()
    if _PUZZLE_WORDS.search(rules) or mentions_genre(title):
        return title
    if names_no_puzzle(title):
        return None
    # Without rules, or with those of a puzzle that they do not name, it may be that puzzle's title.
    is_over_article = bool(rules) and not _FOREIGN_RULES.search(rules)
    is_headline = len(title.split()) >= SHORTEST_HEADLINE and (is_over_article or _names_genre(rules))
    return None if is_headline else title


def _names_genre(rules: str) -> bool:
    return any(is_known_title(word) for word in re.findall(r"\b[A-Z]\w{5,}", rules))
