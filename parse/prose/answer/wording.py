"""Bringing an Answer paragraph into a regular form, and taking out what has one fixed meaning."""

import re
from dataclasses import dataclass

from ....solve.keys import Picks
from ..spelling import mend_word, plain_punctuation
from .vocabulary import KNOWN_WORDS, Unaccounted

SHORTEST_MENDED = 6  # letters; shorter words are too like each other

# OCR may double a letter, or lose one of its quotes.
_QUOTED_LETTER = re.compile(
    r"(?<!\w)'\s?([A-Za-z0-9|#*+.-])(?i:\1)?\s?'|(?<!\w)'([A-Za-z0-9|])(?i:\2)?(?!\w)|(?<![\w'])([A-Z0-9|])'(?!\w)"
)
_BARE_LETTER = re.compile(r"(?<![\w<'-])([A-Z0-9|]|[xol])(?![\w>']|-\w)")

_LINES = r"(?:rows?|columns?|lines?)(?:(?: ?/ ?| or | and | and/or )(?:the )?(?:marked )?(?:rows?|columns?))?"
_POINTED = r"(?:designated|marked|indicated|highlighted|specified|arrowed|selected|labell?ed|lettered|chosen|flagged)"
_MARKED_LINES = re.compile(
    rf"\b(?:two )?{_POINTED} (?:{_LINES}|directions?|arrows?)|(?:in the direction of|along) (?:the|each) arrows?"
    rf"|{_LINES} (?:that (?:is|are) )?(?:{_POINTED}|pointed (?:at|to))"
    r"(?: (?:by|with) (?:an? |the )?(?:arrow|marker)s?)?"
    rf"|{_LINES} (?:with|that has|having) (?:an? )?(?:arrow|marker)s?"
)
_DOTTED_CELLS = re.compile(
    r"\b(?:dotted|circled|marked) (?:cell|square)s?|(?:cell|square)s? (?:marked )?(?:with|containing) (?:an? )?dots?"
    r"|(?:each|every) dot\b|the dots"
)
_EVERY_ROW = re.compile(r"\b(?:each|every|all(?: the)?) rows?|row by row")
_CROSSWISE = {"vertical": "horizontal", "horizontal": "vertical"}
_LEFT_TO_RIGHT = r"(?:from )?(?:the )?left to (?:the )?right|(?:starting |counting |counted )?from the left"
_TOP_TO_BOTTOM = r"(?:from )?(?:the )?top to (?:the )?bottom|(?:starting )?(?:from|at) the top(?: down)?|downwards?"

_LONG = (
    r"(?:(?:two|<2>|double|multi|multiple) digits?(?: (?:numbers?|values?|lengths?|sizes?|areas?|columns?|answers?))?"
    r"|(?:\w+ )?(?:over|above|(?:greater|larger|more) than) (?:<9>|nine)|(?:\w+ of )?(?:10|ten) or (?:more|greater))"
)
_LAST_DIGIT = r"(?:last|final|units?|unit s|ones|rightmost) (?:place )?digits?"
_WHOLE_NUMBERS = r"(?:both|all(?: the| its)?) digits|in full"
_NUMBER_RULE_WORDS = (
    rf"{_LONG}|\b(?:for|of|in|by|case|if|a|an|any|each|the|its|their|is|has|are|use|using|enter|entered|write|written"
    r"|give|take|only|just|number|length|size|digits?)\b"
)
_TEN_IS_ZERO = r"for (?:column )?10,? (?:enter|use|write) <[0O]>|(?:enter|use|write) <[0O]> for (?:column )?10"

_CLUES = r"(?:letters|numbers|clues|digits|hints)(?: or \w+)?"
_LEAVE_OUT = r"(?:do not (?:include|enter|count)|(?:ignor|exclud)(?:e|ing)|leav(?:e|ing) out|not including|without)"
_SIGNS = r"(?:letters|characters|symbols|numbers|digits)"
# Remarks that change no key.
_ASIDES = (
    rf"(?:alternatively,? )?you (?:may|can) (?:also )?(?:use|choose|substitute|swap|reverse) [^.]*\b{_SIGNS}\b[^.]*",
    rf"(?:any )?(?:two |three )?other (?:distinct )?{_SIGNS} (?:are|will be|may be) (?:also )?(?:accepted|used)[^.]*",
    r"\b(?:eg|for example|for instance)\b[^.)]*",
    r"\bbecause [^.,)]*",
    rf"{_LEAVE_OUT} (?:any |the |all )*(?:of the )?(?:outside|outer|external) {_CLUES}",
    rf"{_LEAVE_OUT} (?:any |the |all )*(?:of the )?(?:{_CLUES}|those|ones|anything) (?:that are |given |printed )?"
    r"(?:outside|around|beside)(?: of)?(?: (?:the grid|it))?",
    r"(?:ignor(?:e|ing)|regardless of|no matter|whatever|irrespective of) (?:which |what |the |their )*rows?"
    r"(?: (?:the dots|they|it|each dot) (?:are|is) in)?",
    r"\((?:the |as )?number\w* (?:is )?(?:on|at|above)[^()]*(?:column|grid|diagram)\)",
    r"includ(?:ing|ed?) (?:(?:any|the|all|those) (?:\w+ ){0,4}?)?givens?"
    r"(?: (?:for|to) you| (?:ones|numbers|digits|letters|cells))?",
    r"(?:outlined|gr[ae]y|clue|numbered)(?: gr[ae]y)? cells (?:are not|do not count as) (?:considered )?"
    r"(?:unused|shaded|blackened)",
    r"(?:(?:clue|numbered) cells|cells with (?:numbers|clues)) (?:are|count as) (?:considered )?(?:unshaded|white)",
    r"separat(?:e|ed|ing) [^.]*\bcommas?",
    r"\bin (?:upper|lower) case|\bcapital(?= letter)",
)
_SPELLINGS = KNOWN_WORDS | frozenset(
    re.findall(
        r"\w+",
        """alternatively choose distinct example instance because include includes included including ignore ignoring
        exclude excluding leaving omitting around beside regardless matter whatever irrespective diagram givens
        considered separated separating commas capital designated marked indicated highlighted specified arrowed
        selected labeled labelled lettered chosen flagged pointed direction directions marker markers dotted circled
        bottom starting counting counted downward downwards double multiple greater larger rightmost several degree
        beginning heading moving travelling traveling clockwise anticlockwise counterclockwise encounters ending
        instead accepted provided return repeat finish reaches""",
    )
)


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
    text = re.sub(r" [.|_~] (?=[a-z]{3})(?!for|if|when)", " ", text)  # specks
    text = re.sub(r"\b(a|an|and|use|enter)'(?=\w')", r"\1 '", text)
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
    text, tens = re.subn(_TEN_IS_ZERO, " ", text)
    for rule, whole in ((_LAST_DIGIT, False), (_WHOLE_NUMBERS, True)):
        clause = re.search(rf"(?:(?:{_NUMBER_RULE_WORDS}),? )*(?:{rule})(?: (?:{_NUMBER_RULE_WORDS}))*", text)
        if clause and (not whole or re.search(_LONG, clause[0])):
            return f"{text[: clause.start()]} {text[clause.end() :]}", whole
    return text, False if tens else None


def _take_picks(text: str) -> tuple[str, Picks | None]:
    if marked := " ".join(_MARKED_LINES.findall(text)):
        if _DOTTED_CELLS.search(text) or re.search(r"\bcolumns?\b.*\b(?:then|followed)\b.*\brows?\b", text):
            raise Unaccounted("it asks for more than marked rows and then marked columns")
        if "column" in marked and "row" not in marked:
            # Along a column, "vertical" says what "horizontal" says along a row.
            text = re.sub(r"(vertical|horizontal)(?= (?:\w+ )?segment)", lambda word: _CROSSWISE[word[1]], text)
        return _MARKED_LINES.sub(" ", text), Picks.MARKED_LINES
    if _DOTTED_CELLS.search(text):
        return _DOTTED_CELLS.sub(" each cell ", text), Picks.DOTTED_CELLS
    return (_EVERY_ROW.sub(" ", text), Picks.EVERY_ROW) if _EVERY_ROW.search(text) else (text, None)
