"""Paragraphs that ask for letters in the order of the loop."""

import re

from ....solve.genre import Genre
from ....solve.keys import KeyFormat, Notation, Option
from .vocabulary import Idea, Unaccounted, text_to_ideas

_LETTER = r"(?:the )?(?:letter |cell )?<(.)>"
_START = re.compile(
    rf"\b(?:(?:start|begin)\w* (?:at|from|with|on|in)|from) {_LETTER}(?: (?:in|at) the (?:upper|top) left(?: corner)?)?"
)
_ENDING = r"(?:end|finish)\w*(?: back)? (?:at|in|with|on)"
_RETURNING = r"(?:until you )?(?:return\w*|(?:get\w*|com\w*|are|arrive) back|back) (?:to|at)"
_END = re.compile(rf"\b(?:{_ENDING}|{_RETURNING}) {_LETTER}")
_NO_REPEAT = re.compile(rf"(?:do not repeat|without repeating) {_LETTER}(?: at the end)?")
_MOVING = r"(?:(?:head|mov|go|travell?|proceed|continu)\w* )?(?:first )?(?:in (?:a|the) )?"
_HEADINGS = (
    (Option.ANTICLOCKWISE, r"(?:anti|counter) ?clockwise(?: direction)?"),
    (Option.CLOCKWISE, r"clockwise(?: direction)?"),
    (Option.DOWN, r"(?:down|south)"),
    (None, r"(?:(?:to|towards?) the )?(?:right(?:wards?)?|east)"),
)
_FILLERS = r"\b(?:again|encounter\w*|reach\w*|around|round)\b"


def asks_for_loop_order(text: str) -> bool:
    return _START.search(text) is not None


def read_loop_order(text: str, genre: Genre) -> KeyFormat:
    named = set(re.findall("<(.)>", text))
    text = re.sub(r"\b(?:start|begin)s? and (?=end|finish)", " ", text)
    text, ends = _END.subn(" ", _START.sub(" ", text))
    text = _NO_REPEAT.sub(" ", text)
    headings = []
    for option, pattern in _HEADINGS:
        text, found = re.subn(rf"\b{_MOVING}{pattern}\b", " ", text)
        headings += [option] if found else []
    ideas = text_to_ideas(re.sub(_FILLERS, " ", text), genre)
    if len(named) != 1 or len(headings) != 1 or "<" in text or ideas - {Idea.LOOP} != {Idea.LETTER}:
        raise Unaccounted("it does not give one letter to start from and one direction along the loop")
    options = {option for option in headings if option} | (set() if ends else {Option.OPEN})
    return KeyFormat(Notation.LOOP_ORDER, named.pop().upper(), frozenset(options))
