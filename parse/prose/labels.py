"""The short labels of a booklet: on paragraphs, at grids and over rounds."""

import re
from functools import lru_cache

from .model import Caption

_COLON = r"\s*[:;]\s*"
# OCR may lose the first letter of a line.
_ANSWER = r"(?:a?n ?s ?w[eco]r|a[nur]sw?er|answe)"
_KEY = (
    rf"(?:{_ANSWER}(?:\s+(?:keys?|format|string|entry|code|extraction|submission))?|solution\s+(?:code|key)|key"
    r"|how to answer|to submit|l[öo]sungscode|antwort(?:schl[üu]ssel)?)"
)
# Without a colon, it must be the whole "Answer key", or lead into an instruction.
ANSWER_LABEL = re.compile(
    rf"^\W*(?:(?i:{_KEY}s?(?:\s*\d)?){_COLON}|(?i:answer\s+(?:key|format))\s*(?:$|[-–—.]\s)"
    r"|A(?i:nswer(?:\s+(?:key|format))?)\s*[-–—.,]?\s+(?=(?:For|Enter|The|Starting)\s))"
)
EXAMPLE_ANSWER_LABEL = re.compile(
    rf"(?i)\b(?:(?:\w?xamp[l1i]e|sample)(?:['’]s)?\s*{_KEY}|{_KEY}\s+(?:for|of|in|to)\s+(?:the\s+)?example)"
    rf"(?:{_COLON}|\s*$)"
)
_PARAGRAPH_LABEL = re.compile(
    r"(?i)\W*(?:rules?|instructions?|(?:special\s+)?notes?|hints?|remarks?|points?|total|scoring|bonus|fleet|ships|shapes"
    r"|(?:shape|word)\s+(?:bank|list)|round\s+(?:information|info|notes?|rules|description|overview)"
    r"|introduction|letters|range|password|author|name|country|page(?:\s+\d.*)?)\s*(?::.*)?"
)
_CAPTIONS = (
    (
        Caption.LEGEND,
        r"(?:[\w-]+\s+){0,3}(?:clue\s+examples?|examples?\s+of\s+(?:\w+\s+)?clues?|(?:sample|example)\s+clues)|legend",
    ),
    (
        Caption.SOLUTION,
        r"(?:(?:example|sample|puzzle)(?:['’]s)?\s+)?(?:solutions?|solved)"
        r"(?:\s+(?:example|grid|\d+|(?:to|of|for).*example))?",
    ),
    (Caption.EXAMPLE, r"(?:examples?|samples?)(?:\s+(?:puzzles?|grid|problem|\d+))?"),
    (Caption.PUZZLE, r"(?:(?:competition|contest|test|main)\s+(?:puzzle|grid)s?|puzzle)(?:\s+#?\d+)?(?:\s*\(.*\))?"),
)
# "Round 3", "Finals - PART II"; but "Part 2.1" numbers a puzzle.
_ROUND = re.compile(
    r"(?:^|[-–—|,:]\s*|\s)(?:ROUND|Round|PART|Part|EPISODE|Episode)"
    r"(?:\s*[-–—#]?\s*(?=\d)|\s+)(\d{1,2}|[IVX]{1,5}|[A-Z])\b(?!\.\d)"
)
_DURATION = re.compile(r"(?i)\b\d+\s*min(?:ute)?s\b|\b\d\d?[:.]\d\d\s*[-–—]\s*\d\d?[:.]\d\d\b")


@lru_cache(maxsize=1024)
def text_to_caption(text: str) -> Caption:
    text = text.strip(" :.")
    return next((caption for caption, pattern in _CAPTIONS if re.fullmatch(pattern, text, re.I)), Caption.NONE)


def is_label(text: str) -> bool:
    """Whether the text names a paragraph or a figure, and so is no puzzle's title."""
    return bool(
        text_to_caption(text) is not Caption.NONE
        or _PARAGRAPH_LABEL.fullmatch(text)
        or ANSWER_LABEL.match(f"{text}:")
        or EXAMPLE_ANSWER_LABEL.search(text)
        or re.match(r"(?i)(?:check|see)\s+example|examples?\s+(?:by|from|of)\s", text)
    )


def opens_rules(text: str) -> bool:
    """Whether the text starts as the rules of a puzzle do."""
    return re.match(r"(?:Place|Shade|Draw|Fill|Divide|Enter|Locate|Paint|Blacken|Put|Connect) ", text) is not None


def round_number(text: str) -> str | None:
    match = _ROUND.search(text)
    return match[1] if match else None


def states_duration(text: str) -> bool:
    return _DURATION.search(text) is not None
