"""Bringing an Answer paragraph into a regular form, and taking out what has one fixed meaning."""

import re
from dataclasses import dataclass

from ....solve.keys import Picks
from ..spelling import mend_word, plain_punctuation
from .vocabulary import KNOWN_WORDS, PHRASES, Unaccounted

SHORTEST_MENDED = 6  # letters; shorter words are too like each other

_SIGN = r"[A-Za-z0-9|#*+.-]"
_QUOTED_LETTER = re.compile(
    rf"(?<!\w)'\s?({_SIGN})(?i:\1)?\s?'|(?<!\w)'([A-Za-z0-9|])(?i:\2)?(?![\w])|(?<![\w'])([A-Z0-9|])'(?!\w)"
)
_BARE_LETTER = re.compile(r"(?<![\w<'-])([A-Z0-9|]|[xol])(?![\w>']|-\w)")

_LINES = r"(?:rows?|columns?|lines?)(?:(?: ?/ ?| or | and | and/or )(?:the )?(?:marked )?(?:rows?|columns?))?"
_POINTED = r"(?:designated|marked|indicated|highlighted|specified|arrowed|selected|labell?ed|lettered|chosen|flagged)"
_PICKS = (
    (
        Picks.MARKED_LINES,
        rf"(?:two )?{_POINTED} (?:{_LINES}|directions?|arrows?)|(?:in the direction of|along) (?:the|each) arrows?"
        rf"|{_LINES} (?:that (?:is|are) )?(?:{_POINTED}|pointed (?:at|to))(?: (?:by|with) (?:an? |the )?(?:arrow|marker)s?)?"
        rf"|{_LINES} (?:with|that has|having) (?:an? )?(?:arrow|marker)s?",
    ),
    (
        Picks.DOTTED_CELLS,
        r"(?:dotted|circled|marked) (?:cell|square)s?|(?:cell|square)s? (?:marked )?(?:with|containing) (?:an? )?dots?"
        r"|(?:each|every) dot\b|the dots",
    ),
    (Picks.EVERY_ROW, r"(?:each|every|all(?: the)?) rows?|row by row"),
)
_LEFT_TO_RIGHT = r"(?:from )?(?:the )?left to (?:the )?right|(?:starting |counting |counted )?from the left"
_TOP_TO_BOTTOM = r"(?:from )?(?:the )?top to (?:the )?bottom|(?:starting )?(?:from|at) the top(?: down)?|downwards?"

_LONG = r"(?:(?:two|2|double|multi|multiple) digit \w+|\w+ (?:of|over|above|(?:greater|larger|more) than) (?:9|10|<9>|nine|ten)(?: or (?:more|greater|larger))?)"
_LAST_DIGIT = r"(?:last|final|units?|unit's|ones|rightmost) (?:place )?digits?"
_WHOLE_NUMBERS = r"(?:both|all(?: the| its)?) digits|in full"
_NUMBER_RULE_WORDS = rf"{_LONG}|\b(?:for|of|in|case|if|a|an|any|each|the|its|their|is|has|are|use|using|enter|write|give|take|only|just|number|length|size|two|digits?)\b"

_CLUES = r"(?:letters|numbers|clues|digits|hints)(?: or \w+)?"
_LEAVE_OUT = r"(?:do not (?:include|enter|count)|ignor(?:e|ing)|exclud(?:e|ing)|leav(?:e|ing) out|not including|without|omit(?:ting)?)"
# Remarks that change no key.
_ASIDES = (
    r"(?:alternatively,? )?you (?:may|can) (?:also )?(?:use|choose|substitute) [^.]*\b(?:other|any|different|own)\b[^.]*",
    r"(?:any )?(?:two |three )?other (?:distinct )?(?:letters|characters|symbols) (?:are|will be|may be) (?:also )?(?:accepted|used)[^.]*",
    r"\b(?:eg|for example|for instance)\b[^.)]*",
    r"\bbecause [^.,)]*",
    rf"{_LEAVE_OUT} (?:any |the |all )*(?:of the )?(?:{_CLUES} (?:that are |given )?(?:outside|around|beside)(?: of)?(?: (?:the grid|it))?|(?:outside|outer|external) {_CLUES})",
    r"(?:ignor(?:e|ing)|regardless of|no matter|whatever|irrespective of) (?:which |what |the |their )*rows?(?: (?:the dots|they|it|each dot) (?:are|is) in)?",
    r"\((?:the |as )?number\w* (?:is )?(?:on|at|above)[^()]*(?:column|grid|diagram)\)",
    r"includ(?:ing|ed?) (?:any|the|all|those) ?(?:\w+ ){0,4}?givens?(?: (?:for|to) you| (?:ones|numbers|digits|letters|cells))?|including givens",
    r"(?:outlined|gr[ae]y|clue|numbered)(?: gr[ae]y)? cells (?:are not|do not count as) (?:considered )?(?:unused|shaded|blackened)",
    r"(?:(?:clue|numbered) cells|cells with (?:numbers|clues)) (?:are|count as) (?:considered )?(?:unshaded|white)",
    r"separat(?:e|ed|ing) [^.]*\bcommas?",
    r"\bin (?:upper|lower) case|\bcapital(?= letter)",
)
_LOOP_ORDER_WORDS = (
    "starting beginning heading moving travelling traveling clockwise anticlockwise counterclockwise encounters"
)
_PATTERNS = (*_ASIDES, *(pattern for _, pattern in _PICKS), *(pattern for pattern, _ in PHRASES))
_PATTERNS += (_LEFT_TO_RIGHT, _TOP_TO_BOTTOM, _LONG, _LAST_DIGIT, _LOOP_ORDER_WORDS)
_SPELLINGS = KNOWN_WORDS | {word for pattern in _PATTERNS for word in re.findall(r"(?<![\\a-z])[a-z]{2,}", pattern)}


@dataclass(frozen=True)
class Wording:
    sentences: tuple[str, ...]  # in lower case, with each letter of the key written as <X>
    picks: Picks | None
    whole_numbers: bool | None  # None where the paragraph does not say


def paragraph_to_wording(paragraph: str) -> Wording:
    text = _mend_spelling(_mark_letters(plain_punctuation(paragraph)))
    for aside in _ASIDES:
        text = re.sub(aside, " ", text)
    text, whole_numbers = _take_number_rule(text)
    text, picks = _take_picks(text)
    text, rightwards = re.subn(_LEFT_TO_RIGHT, " ", text)
    text, downwards = re.subn(_TOP_TO_BOTTOM, " ", text)
    if picks is Picks.DOTTED_CELLS and (downwards or not rightwards or "row by row" in text):
        raise Unaccounted("the dots are not said to be read from left to right")
    text = re.sub(
        r"\b(?:for|in) (?:the |a )?(?:rows?|columns?)(?= *(?:[,.)/]|or\b|and\b|$))|\b(?:that|the) row (?:or|/) column",
        " ",
        text,
    )
    sentences = (" ".join(sentence.split()) for sentence in re.split(r"\.(?!>)", text))
    return Wording(tuple(sentence for sentence in sentences if re.search(r"\w", sentence)), picks, whole_numbers)


def _mark_letters(text: str) -> str:
    text = re.sub(r"(?i)\be\. ?g\b\.?", "eg", text)
    text = re.sub(r"(?i)\bi\. ?e\b\.?|\(s\)|(?<=\w\w)'s\b(?! (?:place )?digit)", "", text)
    text = re.sub(r"\( ?'?([+-])'? ?\)", lambda sign: " plus " if sign[1] == "+" else " minus ", text)
    text = re.sub(r"(?<=for )(?:an? )?'?([+-])'?(?!\w)", lambda sign: "plus" if sign[1] == "+" else "minus", text)
    text = re.sub(r"(^|\. )A (?!(?:for|if|when)\b)(?=[a-z])", r"\1a ", text)
    text = re.sub(r"\b(?:a )?zero\b(?! ?\(?'?0)", "0", text)
    text = _QUOTED_LETTER.sub(lambda letter: f" <{letter[1] or letter[2] or letter[3]}> ", text)
    text = _BARE_LETTER.sub(r"<\1>", text)
    parts = re.split(r"(<.>)", text)
    parts[::2] = [re.sub(r"(?<=\w)-(?=\w)|[*']", " ", part.lower().replace("n't", " not")) for part in parts[::2]]
    return re.sub(r"\b(left|right|upper) most\b", r"\1most", " ".join("".join(parts).split()))


def _mend_spelling(text: str) -> str:
    return re.sub(
        r"(?<!<)\b[a-z0-9]*[a-z][a-z0-9]*\b", lambda word: mend_word(word[0], _SPELLINGS, SHORTEST_MENDED), text
    )


def _take_number_rule(text: str) -> tuple[str, bool | None]:
    """The rule for numbers over nine fills a clause of its own."""
    for rule, whole in ((_LAST_DIGIT, False), (_WHOLE_NUMBERS, True)):
        clause = re.search(rf"(?:(?:{_NUMBER_RULE_WORDS}),? )*(?:{rule})(?: (?:{_NUMBER_RULE_WORDS}))*", text)
        if clause and (not whole or re.search(_LONG, clause[0])):
            return f"{text[: clause.start()]} {text[clause.end() :]}", whole
    return text, None


def _take_picks(text: str) -> tuple[str, Picks | None]:
    for picks, pattern in _PICKS:
        rest, found = re.subn(rf"\b(?:{pattern})", " each cell " if picks is Picks.DOTTED_CELLS else " ", text)
        if found:
            return rest, picks
    return text, None
