"""Remarks that change no key, and limits that only look harmless."""

import re
from functools import lru_cache

from ....solve.genre import Answer, Genre
from ..spelling import compiled
from .clauses import Paragraph, has

_SIGN = r"(?:letter|content|number|digit)"
_CLUE = r"(?:clue|letter|number|digit|sum|content)"
_OMIT = r"(?:skip|no|not (?:need )?(?:to )?(?:include|write|count)|and not|not)"
_OMITTED = (
    r"(?:not (?:to )?(?:include|write|count|of|in|to|matter)|not(?= [,)]|$)|(?:may )?skip)"
    r"(?: of| in| to| for| from)?(?: key)?"
)
_ANY = r"(?:(?:any|each|of) )*"
_OUTER = (
    rf"{_ANY}(?:outside {_CLUE}(?: {_CLUE})?|(?:given )?(?:{_CLUE} )*(?:or {_CLUE} )?(?:given |write )?"
    r"(?:outside|around)(?: of)?(?: grid)?(?! loop| unshaded| row))"
)
_GIVEN = rf"(?:given(?: (?:{_CLUE}|cell|shaded|run|circle)(?: cell)?)?|{_CLUE} given|clue(?: number| digit)?(?! cell))"
_CLUE_CELL = r"(?:(?:(?:gray|clue|numbered|given|or|and) )+cell|cell (?:with )?(?:clue|number|digit|arrow)|clue)"
_AXES = r"(?:column|row)"
_COUNTED = r"(?:two|three|four|five|six|seven|eight|nine|\d\d|<\d>)"
# The rest of a sentence, unless it goes on to give an instruction.
_REST = r"(?: (?!order\b|backwards\b|except\b)\S+)*$"

_LEAVE_TO_USE_OTHER_LETTERS = (
    rf"(?:alternatively (?:, )?|if (?:prefer|wish) (?:, )?)?may "
    rf"(?:write |substitute |swap |switch |exchange |backwards )?"
    rf"(?:(?:any|two|three|other|different|pair|of) )+{_SIGN}{_REST}",
    rf"(?:any )?(?:(?:two|three|other|different|pair of) )+{_SIGN} (?:of choice )?(?:equally )?"
    rf"(?:may|accepted|acceptable|allowed|fine|valid|ok|okay|permitted){_REST}",
    rf"^any (?:(?:two|three|other|different) )+{_SIGN}(?: if{_REST}|$)",
)
_REMARKS = (
    # Illustrations and reasons.
    r"\( [^()]* eg \)",
    r"^(?:\( )?(?:(?:run|length|cell|shaded|unshaded|of) )+1(\d) (?:cell )?(?:write )?as <\1>(?= \)|$)(?<!<0>)",
    r"eg(?: [^()\s]+| \( [^()]* \))*",
    r"because(?: [^(),\s]+)*",
    r"(?<=[,(] )(?:column )?1\d (?:write )?(?:as |= )?<[1-9]>",
    r"\( (?:<[A-Z]> (?:, )?(?:or |and )?){3,}\)|(?:<[LITS]> (?:, )?(?:or |and )?){3}<[LITS]>",
    r"\( (?:as )?(?:in )?(?:chart|table|picture|rules?|bank)[^()]*(?:\)|$)",
    *_LEAVE_TO_USE_OTHER_LETTERS,
    # Outside clues are no part of a key anyway.
    rf"{_OMIT} {_OUTER}|{_OUTER} {_OMITTED}",
    rf"^only {_CLUE} (?:inside|in) grid (?:count|include|write|matter)$|(?:only )?inside (?:of )?grid(?: only)?",
    r"(?:arrow (?:in |to )?(?:right|bottom|left|up)|(?:left|up) arrow) means (?:row |column )?(?:from )?\w+ to \w+",
    r"run (?:between )?two consecutive cell(?: centre)? (?:count )?(?:as )?length <1>",
    # What dots, arrows and column numbers are for.
    r"skip (?:of )?row(?: (?:dot|circle|each dot|cell))?(?: in)?(?= [,)]|$)|(?<=, )row(?: in)?$",
    r"(?:row (?:of dot |dot in |in )?|^(?:circle|dot|clue|gray cell|tree) )not matter"
    r"|not matter row(?: dot| circle)?(?: in)?",
    r"\( <1> for (?:first|leftmost) column(?: , <2> for second(?: column)?)?(?: ,)? \)",
    r"(?:dot|circle|arrow|letter) (?:in (?:cell|grid) )?(?:serve )?(?:(?:only|write) )+(?:for|to) (?:write )?key"
    r"(?: content| purposes?| only)*",
    r"(?<=[,(] )(?:write )?number (?:over|below|beneath|in top of) (?:grid|column)(?= [,)]|$)",
    r"^each column(?= dotted cell$| dot$)",
    r"\( (?:as )?(?:number|numbered|given)? ?(?:in|over) (?:top|column|grid)(?: of)?(?: column| grid)? \)",
    rf"(?:{_AXES} (?:numbered|count)|^number {_AXES}(?= <| from))"
    rf"(?: (?:from|start|with|in|over|of|grid|top|left|down|,|<1>(?: , <[2-9]>)*)"
    r"| to (?:right|bottom|<[N\d]>|\d+))+(?= and|$| [)])",
    r"(?<=[(,] )<1> to (?:<[4-9N]>|1\d)(?= [,)])",
    rf"(?<=^)(?:each {_AXES} )(?:and (?:each )?\w+ )?(?:two|three)(?= shaded$)",
    r"(?:(?:column|row|position) )?(?:count|numbered|start) (?:column )?(?:from |with |in )?<1>(?: , <2>.*)?"
    r"(?: (?:in|from) (?:left|top))?(?: to (?:right|<[N\d]>|\d+))?",
    r"(?:with |if )?(?:leftmost|first|left) column (?:as |= |number |column |numbered )*<1>"
    r"|<1> (?:for|=) leftmost(?: column)?",
    r"(?:with |if )?(?:top|first) row (?:as |= |number |row |numbered )*<1>|column <1> (?:in )?(?:leftmost|left)",
    r"(?:^|(?<=[(,] ))row <1> (?:means |in )?top(?: row)?(?= [,)]|$)",
    r", top left cell a1$|, with a1 in top left(?: turn| cell)?",
    r"(?:in order )?\( top row first \)",
    r"^(?:left|leftmost) column first$",
    r"(?<=[,(] )count (?:row|column) from (?:top|left)(?= \)|$)",
    r"^(?:write )?(?:column )?letter first(?= ,|$)",
    # How lengths are measured, and what a list holds.
    r"(?:\( )?(?:distance|step) between (?:centre of )?consecutive cell(?: centre)? (?:length )?<1>",
    r"\( (?:line|run) (?:between )?two consecutive cell length <1>|count in between cell centre",
    r"\( (?:outside )?grid border too \)|^edges of grid (?:as )?border(?: too)?$",
    r"^run end in (?:un)?shaded cell(?: or (?:in )?(?:of )?grid)?$",
    r"(?:^|(?<=, ))(?:cell with (?:number|clue)|numbered cell|clue cell) (?:as )?(?:of )?unshaded(?: cell)?$",
    r"\( count (?:cell )?border visit(?: \)|$)",
    r"^repeat (?:(?:region|size|number|content) as as|equal (?:region|size|number))(?= ,|$| and)(?: ,)?(?: and)?",
    r"(?<=^write )only(?= (?:digit|number|letter) (?:of|in) (?:each )?marked)",
    # Givens and clue cells count as the solution writes them.
    rf"(?<!not )include {_ANY}{_GIVEN}(?! outside| around)(?: and {_CLUE})?",
    rf"^(?:both )?(?:{_GIVEN} and(?: {_CLUE})?(?: write)?|(?:write|include) (?:both )?{_GIVEN}) (?:include|too)$",
    r"\( (?:both )?given (?:and|or)(?: write)? \)",
    r"^(?:shaded|unshaded|cell| )+ count as (?:run of )?(?:length )?<1>$"
    r"|^(?:shaded|unshaded|cell| )+ as (?:run of )?(?:length )?<1>$",
    rf"{_GIVEN} (?:include|count)(?: too)?(?= [,)]|$)",
    r"(?:if )?(?:given|numbered) or not|both given and(?: write)?(?= [,)]|$)|\( and may (?:number|clue) \)",
    r"(?:and )?not (?:as )?(?:shape|content|letter)$|\( as (?:number|digit) \)",
    rf"{_CLUE_CELL} (?:not (?:count )?(?:as )?(?:unused|shaded)|(?:count |write )?(?:as )?unshaded)(?: cell)?"
    rf"(?: too)?(?= \)|$)",
    # Letter case, and the form in which keys are typed.
    r"(?:(?:top|bottom|letter) (?:case )?(?:or |and )?)*case (?:not matter|skip|irrelevant|insensitive)",
    r"(?:key )?not case sensitive|(?:in |write )?(?:top|bottom) case(?: letter)?",
    rf"^(?:each )?key (?:of )?{_COUNTED} (?:digit|letter)(?: length| in total)?$",
    rf"\( {_COUNTED} (?:digit|letter)(?: in (?:each|total))? \)",
    r"^only(?= (?:\w+ )?(?:row|column))|only(?= (?:digit|number|letter|content) (?:of|in) (?:two )?marked)",
    r"(?:, )?in order <[A1]> (?:, |then |and )+<[B2]>(?: (?:, |then |and )+<[C-D3-4]>)*",
    r"only(?= (?:digit|letter|number|content) (?:for )?each cell$)",
)
# Only coordinates name a line by a letter.
LINES_LETTERED = rf"{_AXES} numbered(?: (?:from|in|of|grid|top|left|down|to|right|bottom|,|<[1-9A-Z]>))+(?= and|$| [)])"
# Clue cells are never shaded, so leaving them out of a count or a run of shaded cells changes nothing.
CLUES_LEFT_OUT = rf"(?<!in )(?<!in gray )(?:{_CLUE_CELL}|tree) {_OMITTED}|{_OMIT} {_ANY}(?:{_CLUE_CELL}|tree)"

_PARTS = r"(?:segment|run|block|group|section|stretch|area|region|wall)"
_LINE = r"(?:row|column)"
_ONE = r"(?:one|a single|<1>) (?:of (?:the|its|these) )?(?:digit|number|letter|character|value|cell|symbol)s?\b"
# "One letter per cell" limits nothing. Nor does "a single digit 0" for an empty line.
_UNQUALIFIED = rf"(?! (?:only )?(?:per|for|in) (?!(?:\w+ ){{0,2}}{_LINE})| \(?<.>|:)"
# These are sought in the words as printed, since they turn on a plural or on a word that is idle elsewhere.
_ONE_ENTRY = (
    rf"\b(?:only|just|exactly|at most|enter|write|give|type|submit|copy|use|(?:answer|key) (?:is|has|\w+ be)) "
    rf"{_ONE}{_UNQUALIFIED}",
    rf"\b{_ONE} (?:only\b{_UNQUALIFIED}|(?:per|for|from|of) (?:\w+ ){{0,2}}{_LINE})",
    r"\b(?:only|just) (?:enter |write |give |type )?(?:an? (?:digit|number|letter)|one)(?= *(?:[,)]|$))",
)
# What an empty line gets was said, but no letter went with it.
_UNPLACED_FILLER = r"\b(?:and|or|for) (?:row|column) (?:with|if) no\b"
_LIMITS = (
    r"\b(?:clue|numbered|gr[ae]y|outlined)(?: cells| squares|s) (?:(?!not|never)\w+ ){0,3}?(?:as|are|considered) "
    r"(?:shaded|black|wall)",
    r"\bwraps?\b|\b(?:bottom|lower|second|last) (?:\w+ ){1,3}first$",
    r"\bany order\b",
    # Words that are idle elsewhere, but here single out some of the cells or runs.
    rf"\b(?:isolated|lone|small|inner|new|(?<=number of )single) (?:\w+ )?(?:{_PARTS}|cell|square|digit|number)s\b"
    r"(?! (?:count|are|have|inside))",
    rf"\b(?:{_PARTS}|cell|square|digit|number|letter)s? (?:at|on|along|(?:that |which )?touch\w*) (?:the|both|an?) "
    r"(?:edge|side|start|end|rim)s?\b",
    r"\bhalf the\b|\b(?:seen|see) from\b|\bup to (?:two|three|four|five|<\d>)(?!\w)",
    r"\b(?:near|at|next to|beside) (?:an?|the|any) (?:\w+ )?clue\b",
    r"\bthe (?:digit|number|letter|value) in (?:the \w+ )?row\b.*\bcolumn\b",
    r"\b(?:digits|numbers|letters) (?:that |which )?you (?:have )?(?:placed?|put|enter(?:ed)?|written|wrote|filled)\b",
    rf"\b(?:enter|write|(?:length|size|digit|number|letter|content)s? (?:of|in)) (?:one|any|either) (?:of the )?"
    rf"(?:\w+ )?(?:{_PARTS}|{_LINE}|cell of)",
    r"\b(?:different|distinct|same) (?:length|size|digit|number|value|height)s?\b",
    r"\b(?:that|which) (?:also (?:appear|occur|lie)|are also)",
    r"\b(?:that|which) (?:appear|occur|are) (?:in both|(?:only |just )?once)",
    r"\bletters of the \w+ that (?:\w+ ){1,2}(?:several|multiple|more than one) cells?$",
    rf"\b{_LINE}s? (?:meet|cross|intersect)\b(?= *(?:,|$))(?<!the row meet)",
    rf"\b{_LINE}s? (?:next to|after|following|under|beside) (?:each|the|a)\b(?! arrow)",
    r"\b(?:every other|alternate) (?:digit|number|letter|row|column|cell of)",
    r"\blongest\b.*\band the longest\b|\bthen the next$|\bhalf of the (?!domino|magnet)"
    r"|(?<!many )\btimes (?:the|its|<)",
    rf"(?<!horizontal )\bloop segments (?:that )?(?:pass|go)\w* (?:through|across) (?:it\b|(?:\w+ ){{1,2}}{_LINE})",
    r"\bone <.> (?:for|per) (?:\w+ ){1,2}(?:domino|plate|magnet)",
)


@lru_cache(maxsize=32)  # each grid of a section asks
def permits_other_letters(text: str, genre: Genre) -> bool:
    """Whether the paragraph says, as in "You may use two other characters", that its letters are only an offer."""
    return any(
        has(clause.terms, leave) and not has(clause.terms, "no|not")
        for clause in Paragraph(text, genre)
        for leave in _LEAVE_TO_USE_OTHER_LETTERS
    )


def take_remarks(paragraph: Paragraph) -> None:
    if paragraph.genre.notation.outside and (including := paragraph.saying(rf"(?<!not )include {_ANY}clue(?! cell)")):
        paragraph.doubt(including, may_change_key=False)  # those round the grid may be meant
    for remark in _REMARKS:
        paragraph.take(remark)
        paragraph.take(r"\( (?:, )*\)")
    if paragraph.saying("marked|arrow"):
        paragraph.take(rf"{_OMIT} (?:dot|circle)(?= [,)]|$)")
    if paragraph.saying("shaded run|run of shaded") and not paragraph.saying("unshaded run|and unshaded"):
        paragraph.take(rf"(?:unshaded|empty) cell {_OMITTED}|{_OMIT} (?:unshaded|empty) cell")
    if paragraph.saying("shaded (?:cell )?run|run of (?:consecutive )?shaded"):
        paragraph.take(r"^(?:region )?border not (?:interrupt|separator|end|matter)(?: run)?$|skip (?:region )?border$")
    if paragraph.genre.notation.outside:
        paragraph.take(rf"{_OMIT} {_ANY}clue(?: in (?:both |each )?end)?(?= [,)]|$)|clue {_OMITTED}")
    if paragraph.genre.answer is not Answer.ARROWS:
        paragraph.take("^for each arrow", "for marked row")
    else:
        paragraph.take(r"row of arrow", "row")


def doubt_limits(paragraph: Paragraph, one_entry_a_line: bool) -> None:
    limits: tuple[str, ...] = _LIMITS if one_entry_a_line else _LIMITS + _ONE_ENTRY
    if paragraph.genre.answer is Answer.MARKED:
        limits += (r"\b(?:thick|bold) (?:line|border)s? (?:also )?(?:end|split|cut|break)",)
    for clause in paragraph:
        if re.search(_UNPLACED_FILLER, clause.terms) or any(compiled(limit).search(clause.words) for limit in limits):
            paragraph.doubt(clause)
