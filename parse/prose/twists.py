"""Signs in the rules, or in a round's introduction, that a puzzle is not the plain genre of its title."""

import re

from ...solve.genre import Genre


def twist_in_rules(rules: str, genre: Genre) -> str | None:
    """The words that give a twist away, if any do."""
    for pattern in genre.twists:
        if found := re.search(pattern, rules, re.I):
            return found[0]
    return None


def twist_in_context(context: str, genre: Genre) -> str | None:
    return twist_in_rules(context, genre) and None
