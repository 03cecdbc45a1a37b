"""An Answer paragraph as a list of clauses, from which each role takes its part."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from ....diagnostics import Code, Diagnostic, diagnose
from ....solve.genre import Genre
from ..spelling import plain_punctuation
from .ocr_corrections import mark_letters, mend_punctuation, mend_spelling
from .vocabulary import EVIDENT, FORCEFUL, SPELLINGS, TERMS, words_to_terms

_STOP = r"(?<!')[.?!;]\)?(?=\s|$)|(?<=\S')[.?!;]\)?(?=\s|$)"


@dataclass(frozen=True)
class Unread:
    """A clause that was not understood."""

    clause: str
    may_change_key: bool  # in a way that an example could miss

    @property
    def reason(self) -> Diagnostic:
        fault = "may change the key in a way that is not understood" if self.may_change_key else "is not understood"
        return diagnose(Code.UNKNOWN_KEY_FORMAT, 'in the Answer paragraph, "{clause}" ' + fault, clause=self.clause)


@dataclass
class Clause:
    printed: str
    words: str  # in lower case and mended, with each letter of the key written as <X>
    terms: str  # what no role has taken yet
    all_terms: str = field(init=False)

    def __post_init__(self) -> None:
        self.all_terms = self.terms

    def take(self, pattern: str, leave: str = "") -> list[re.Match[str]]:
        whole_terms = _as_whole_terms(pattern)
        found = list(whole_terms.finditer(self.terms))
        if found:
            self.terms = " ".join(whole_terms.sub(f" {leave} ", self.terms).split())
        return found

    def unread(self, may_change_key: bool) -> Unread:
        printed = self.printed.strip(" ,")
        lone_bracket = printed.count("(") - printed.count(")")
        if lone_bracket:
            printed = printed[1:] if printed.startswith("(") else printed + ")" * lone_bracket
        return Unread(printed, may_change_key)


class Paragraph:
    def __init__(self, text: str, genre: Genre) -> None:
        self.genre = genre
        self.clauses: list[Clause] = []
        self.unread: list[Unread] = []
        for printed in re.split(_STOP, mend_punctuation(plain_punctuation(text))):
            if re.search(r"\w", printed):
                words = mend_spelling(mark_letters(printed.strip()), SPELLINGS)
                self.clauses.append(Clause(printed, words, words_to_terms(words, genre)))

    def __iter__(self) -> Iterator[Clause]:
        return iter(self.clauses)

    def take(self, pattern: str, leave: str = "") -> list[re.Match[str]]:
        return [found for clause in self for found in clause.take(pattern, leave)]

    def saying(self, pattern: str) -> Clause | None:
        return next((clause for clause in self if has(clause.terms, pattern)), None)

    def doubt(self, clause: Clause, may_change_key: bool = True) -> None:
        self.unread.append(clause.unread(may_change_key))


def has(terms: str, pattern: str) -> bool:
    return _as_whole_terms(pattern).search(terms) is not None


@lru_cache(maxsize=4096)
def _as_whole_terms(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")


def unknown_words(terms: str) -> list[str]:
    return [word for word in re.findall(r"(?<!<)\b\w+", terms) if word not in TERMS]


def may_change_key(terms: str) -> bool:
    """An example shows which cells are measured and how, but may never meet an exception or a limit."""
    return has_force(" ".join(term for term in terms.split() if term not in EVIDENT)) or has(
        terms, r"first (?:two|three|four|five|six)"
    )


def has_force(terms: str) -> bool:
    return not FORCEFUL.isdisjoint(terms.split()) or re.search(r"<|\b\d", terms) is not None
