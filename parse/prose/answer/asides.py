"""Remarks that change no key, and other ways of saying what the reader knows in one way."""

import re
from collections.abc import Iterable

_CELLS = r"(?:cell|square)s?"
_CLUES = r"(?:letters|numbers|clues|digits|hints|sums)(?: or \w+)?"
_LEAVE_OUT = (
    r"(?:(?:do not|never) (?:include|enter|count|copy|write|type)|(?:ignor|exclud)(?:e|ing)|(?:omit|skip|disregard)\w*"
    r"|leav(?:e|ing) out|not (?:including|counting)|without|(?:but|and) not)"
)
_LEFT_OUT = (
    r"(?:(?:are|is|(?:should|must|need|do|does|will)) not (?:to )?(?:be )?"
    r"(?:included|entered|count(?:ed)?|needed|used|part|belong)|(?:are|is|(?:should|must|can) be) "
    r"(?:ignored|left out|omitted|excluded))(?: (?:of|in|to|for) (?:the|your) (?:answer|key)(?: key)?)?"
)
_ANY = r"(?:any |the |all )*(?:of the )?"
_OUTER_CLUES = (
    rf"{_ANY}(?:(?:outside|outer|external|exterior) {_CLUES}|(?:(?:given )?{_CLUES}|those|ones|anything|what is) "
    r"(?:that (?:are|lie|stand) |given |printed |written )?(?:outside|around|beside|beyond)(?: of)?"
    r"(?: (?:the (?:grid|diagram|frame)|it))?)"
)
_GIVENS = r"(?:givens?|pre ?(?:filled|printed))(?: (?:for|to) you| (?:ones|numbers|digits|letters|cells|clues|pieces))?"
_SIGNS = r"(?:letters|characters|symbols|numbers|digits)"
_FINE = r"(?:accepted|acceptable|allowed|used|fine|valid|ok|okay|permitted|substituted|chosen|do|work)"
# The rest of a sentence, unless it goes on to give an instruction.
_REST = r"(?:(?!\b(?:but|however|order|backwards?|except)\b)[^.])*(?=\.|$)"
_SEPARATORS = r"(?:spaces?|separators?|commas?|punctuation)"

_ASIDES = (
    # Leave to use other letters.
    rf"(?:alternatively,? |if you (?:like|prefer|wish),? )?(?:you (?:may|can|are free to)|feel free to) (?:also )?"
    rf"(?:use|choose|pick|substitute|swap|switch|exchange|reverse) [^.]*?\b{_SIGNS}\b{_REST}",
    rf"(?:any )?(?:(?:two|three|other|distinct|different|pair of) )+{_SIGNS} (?:of your choice )?"
    rf"(?:are|is|(?:will|may|can)(?: also)?(?: be)?) (?:also |equally )?{_FINE}\b{_REST}",
    # Illustrations and reasons.
    r"\b(?:eg|for example|for instance)\b[^.)]*",
    r"\bso (?:that )?(?:a |column )?1\d (?:becomes|is(?: entered as| written as)?) <[\dO]>",
    r"\bbecause [^.,)]*",
    # Outside clues are no part of a key anyway.
    rf"{_LEAVE_OUT} {_OUTER_CLUES}|{_OUTER_CLUES} {_LEFT_OUT}",
    # What dots and column numbers are for.
    r"(?:ignor(?:e|ing)|regardless of|no matter|whatever|whichever|irrespective of|paying no attention to) "
    r"(?:which |what |the |their )*rows?"
    r"(?: (?:the dots|the circles|they|it|each dot) (?:are|is|lies?) in)?",
    r"(?:(?:the|their|which) )?rows?(?: (?:of the dots|(?:the dots|they) are in))? "
    r"(?:do(?:es)? not matter|(?:is|are) irrelevant)",
    r"the (?:dots|circles) (?:in (?:the )?cells )?(?:are|serve) (?:(?:only|just|used) )+"
    r"for (?:entering )?(?:the |your )?answers?(?: (?:entry|key|purposes))?",
    r"\((?:the |as )?(?:number\w*|shown|printed|given) (?:is )?(?:on|at|above)[^()]*(?:column|grid|diagram)\)",
    # Givens and clue cells count as the solution writes them, and a cipher as its digits.
    rf"includ(?:ing|ed?) (?:(?:any|the|all|those) (?:\w+ ){{0,4}}?)?{_GIVENS}",
    rf"\b(?:the )?{_GIVENS} (?:are |should be |must be )?(?:also )?(?:included|count)(?: too| as well)?",
    r"(?:whether )?given or not|\(but may (?:contain|have|hold) a (?:number|clue)\)|\(see [^()]*\)",
    r"\b(?:the )?columns are numbered (?:along|at|on|above) the (?:top|grid)",
    r",? (?:and |but )?not (?:as |the )*(?:shapes|symbols|letters)(?=\.|$)|\b(?:decoded|deciphered|decrypted|actual)\b",
    r"(?:written )?one after (?:another|the other)|(?:using|with|in) the following code",
    r"(?:outlined|gr[ae]y|clue|numbered)(?: gr[ae]y)? cells (?:are (?:not|never)|(?:do not|never) count as) "
    r"(?:considered )?(?:unused|shaded|blackened)",
    r"(?:(?:clue|numbered) cells|cells with (?:numbers|clues)|clues) (?:are|count as) (?:considered |treated as )?"
    r"(?:unshaded|white)",
    # Separators and letter case.
    r"separat(?:e|ed|ing) [^.]*\bcommas?",
    r"(?:followed by|with|put|use) a comma(?: between (?:them|(?:the )?(?:two )?rows))?",
    rf"(?:do not (?:put|use|enter|type|add|leave)|without|with no|no) (?:any )?{_SEPARATORS}(?: or {_SEPARATORS})?"
    rf"(?: (?:are|is) (?:needed|necessary))?(?: (?:in )?between(?: (?:them|(?:the )?{_SIGNS}))?)?",
    r"(?:(?:upper|lower|letter) (?:case )?(?:or |and )?)*case (?:does not matter|is (?:ignored|irrelevant))",
    r"\b(?:not case sensitive|case insensitive)|\bin (?:upper|lower) case|\bcapital(?= letter)",
    # Fillers.
    r"(?:exactly )?as they appear|\bin (?:this|that|the same) way|\bas follows",
    r"\b(?:in)?to the answer (?:form|box|field)",
)
_MOVING = r"(?:going|moving|working|reading|proceeding)"
# Each wording with the plain one that replaces it, in this order.
_PARAPHRASES = (
    (r"\b(left|right|upper) most\b", r"\1most"),
    (r"\b(write|note|jot|put|read|list|type)(?:s|ing)? (?:down|off|out)\b", r"\1"),
    (
        r"\b(\w+(?: (?:cell|square|piece|segment|part))?) "
        r"(?:that (?:is|lies) )?(?:f[au]rthest|most) (?:to the )?left",
        r"leftmost \1",
    ),
    # Which lines are taken, and in which direction.
    (r"\b(?:first|1st) (\w+ (?:row|column))\b([^.]*?)(?:followed by|then|and) the (?:second|2nd) \1", r"\1 \2"),
    (r"\b(?:the )?(?:two|both) (?=rows|columns)", "the "),
    (r"\ball (?:six|seven|eight|nine|<[4-9]>) (?=digits|numbers|cells)", "the "),
    (rf"(?:{_MOVING} )?from the (?:top|first) row (?:down )?to the (?:bottom|last)(?: row| one)?", "every row"),
    (
        rf"(?:starting|beginning) (?:with|from|at) the top(?:most)?(?: row| one)?|{_MOVING} down(?: the grid)?",
        "downwards",
    ),
    (r"(?:starting|beginning) (?:at|on) the left|left to right order", "from the left"),
    (
        r"\b(?:the )?number (?:printed |written |shown )?(?:above|on top of|over) (?:its|that|the) column",
        "column number",
    ),
    (r"\bcolumn (?:index|indices)", "column number"),
    (r"from (?:its|the) left end to (?:its|the) right end", "from the left"),
    (r"\b(rows?|columns?) (?:that|which) (?:an|the) arrows? points? (?:to|at)", r"marked \1"),
    # Numbers over nine.
    (r"\b(?:drop|ignore|omit) the tens digit|\b(?:taken )?mod(?:ulo)? 10", "last digit"),
    (r"\b(?:an? )?(?:length|number) (?:has|with) two digits", "two digit number"),
    (r"\b(two digit \w+,? (?:\w+ ){1,3})(?:last one|second digit)", r"\1last digit"),
    # What is in a cell or a line.
    (r"\b(?:crosses|passes|goes) (?:through )?without (?:turning|a turn)", "goes straight"),
    (r"\b(?:unvisited|missed|misses|skips|avoids)\b", "not visited"),
    (r"\b(takes?) up\b", r"\1"),
    (r"\binside (?=(?:the|that|this|each) (?:\w+ )?(?:row|column))", "in "),
    (r"\bup to and including the (?:final|last)", "ending at"),
    (r"\b(?:each|every) column has (?:one|a) (?=dot)", ""),
    (r"\bthe rows from top to bottom", "every row"),
    (r"\b(cover\w*|contain\w*|occup\w+) the dot\b", r"\1 each dot"),
    (r"\b(letter (?:in|inside|of) the) dot\b", r"\1 circle"),
    (r"(<.> (?:for|to denote) an?) block\b(?! of)", r"\1 black cell"),
    (r"\bnumbers of the (?=\w+ (?:cell|square)s)", "numbers in the "),
    (r"\bhow (?:long|wide)\b", "length"),
    (r"\bwidths? of (?:the|each) rectangles?", "lengths of the region segments"),
    (rf"counting only (?:the )?{_CELLS} (?:in|of|within) (?:that|the|this) row", "consecutive"),
    (r"\b(?:straight )?up (?:or|and) down\b", "vertical"),
    (r"\bnon ?magnetic\b", "neutral"),
    (r"\b(?:any|every)thing else\b", "otherwise"),
    (r"\bcounts? as\b", "is"),
    (r"\bleft (?=empty|blank|white|unshaded|unused)", ""),
    (
        rf"\b((?:unshaded|white|other|remaining) {_CELLS}|not (?:part of|on|in|used by) the loop),? "
        rf"\(?including {_ANY}"
        rf"(?:(?:clue|numbered) {_CELLS}|clues|(?:those|{_CELLS}) with (?:numbers|clues))\)?",
        r"\1",
    ),
)

# In a pattern's source: letters that no class, group or \w goes on from, with the ? that makes the last one optional.
_WHOLE_WORD = r"(?<![a-z\]])[a-z]{3,}(?![a-z\[]|\(\?:[a-z]|\\w)\??"


def _patterns_to_words(patterns: Iterable[str]) -> frozenset[str]:
    """The words that the patterns spell out; `rows?` gives "rows" and "row"."""
    words: set[str] = set()
    for pattern in patterns:
        for word in re.findall(_WHOLE_WORD, pattern.replace(r"\b", " ")):
            words.update((word[:-1], word[:-2]) if word.endswith("?") else (word,))
    return frozenset(words - {"ing"})


ASIDE_WORDS = _patterns_to_words([*_ASIDES, *(pattern for pattern, _ in _PARAPHRASES)])


def without_asides(text: str) -> str:
    for aside in _ASIDES:
        text = re.sub(aside, " ", text)
    text = " ".join(text.split())
    for pattern, plain in _PARAPHRASES:
        text = re.sub(pattern, plain, text)
    return text
