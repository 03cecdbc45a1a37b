"""The many words of Answer paragraphs, each brought to one of a few terms."""

import re
from functools import cache, lru_cache

from ....solve.genre import Answer, Genre
from ....solve.puzzle import Symbol
from .paraphrases import ORDINALS, PARAPHRASES
from .stroke_words import STROKE_SPELLINGS, STROKE_TERMS, with_stroke_words

NUMERALS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

# Plurals, and the endings of verbs, are added.
_NOUNS = {
    "row": "row rank",
    "column": "column col",
    "line": "line",
    "cell": "cell square box field space tile spot",
    "grid": "grid diagram board puzzle solution frame",
    "key": "key answer code submission result response",
    "arrow": "arrow marker triangle pointer arrowhead chevron",
    "dot": "dot",
    "circle": "circle disc disk",
    "content": "content value entry symbol height skyscraper building tower orientation state status colour color sign "
    "shading pattern polarity charge type kind behaviour behavior",
    "number": "number numeral figure integer",
    "digit": "digit",
    "letter": "letter character name label initial identifier",
    "length": "length width extent long wide",
    "size": "size big large",
    "run": "run segment group block stretch sequence section string strip streak chunk cluster span series chain bar "
    "portion interval clump",
    "region": "region area polyomino rectangle galaxy room territory zone component",
    "shape": "shape pentomino tetromino",
    "domino": "domino magnet plate",
    "border": "border boundary divider",
    "centre": "centre center symmetry midpoint",
    "clue": "clue hint",
    "tree": "tree",
    "loop": "loop path route track trail circuit fence connection",
    "turn": "corner elbow",
    "crossing": "crossing intersection crossroad",
    "position": "position index place",
    "coordinate": "coordinate location address reference",
    "diagonal": "diagonal",
    "plus": "plus positive",
    "minus": "minus negative",
    "empty": "empty blank neutral vacant unfilled unlabeled unlabelled unoccupied uncovered gap bare free unnumbered",
    "comma": "comma",
    "semicolon": "semicolon",
    "slash": "slash",
    "colon": "colon",
    "separator": "separator delimiter punctuation separation break spacing",
    "given": "given prefilled preprinted",
    "sum": "sum",
    "total": "total altogether overall",
    "top": "top upper topmost uppermost north",
    "bottom": "bottom lower lowest bottommost lowermost",
    "left": "left leftward west",
    "right": "right rightward east",
    "down": "down downward south",
    "up": "up upward",
    "direction": "direction way",
}
_VERBS = {
    "write": "write written enter give list submit record use describe copy report provide input note encode "
    "transcribe put putting submitting key typing supply send express insert jot spell output replace tell "
    "post rewrite email replacing translate convert append state denoted represented coded",
    "means": "mean denote represent signify stand indicate",
    "skip": "skip skipped skipping ignore omit omitted omitting exclude disregard drop dropped dropping discard "
    "neglect suppress exempt trim trimmed forbid forbidden",
    "include": "include",
    "count": "count tally",
    "separate": "separate delimit",
    "joined": "concatenate",
    "turn": "turn bend bent curve",
    "slant": "slant lean tilt slope diagonally",
    "start": "start begin beginning",
    "end": "end finish stop stopping terminate return",
    "sort": "sort arrange",
    "visit": "visit pass meet met occupied encounter reach cross traverse hit occupy cover touch intersect",
}
_OTHERS = {
    "marked": "marked designated indicated highlighted specified arrowed selected labeled labelled lettered chosen "
    "flagged tagged target signposted",
    "dotted": "dotted circled ringed",
    "each": "each every all per",
    "consecutive": "consecutive continuous contiguous unbroken successive uninterrupted adjacent adjoining maximal "
    "neighbouring neighboring",
    "connected": "connected",
    "longest": "longest largest biggest widest greatest maximum",
    "shortest": "shortest smallest minimum least",
    "first": "first 1st earliest",
    "leftmost": "leftmost",
    "rightmost": "rightmost",
    "last": "last final",
    "different": "different distinct individual",
    "straight": "straight orthogonal orthogonally",
    "horizontal": "horizontal horizontally sideways",
    "vertical": "vertical vertically upright",
    "filled": "filled nonempty",
    "no": "no none without neither nor nothing lacking lacks lack devoid absent",
    "not": "not non never cannot",
    "only": "only just merely solely",
    "except": "except unless apart aside besides",
    "other": "other otherwise else elsewhere rest remaining remainder",
    "if": "if when where whenever wherever whether",
    "then": "then next followed afterwards finally subsequently",
    "and": "and but while whereas",
    "in": "in on at within along across into through throughout among onto",
    "whole": "whole entire entirely completely fully full wholly totally complete",
    "rising": "increasing ascending nondecreasing",
    "falling": "decreasing descending nonincreasing",
    "backwards": "backwards backward reverse reversed",
    "anticlockwise": "anticlockwise counterclockwise",
    "inside": "inside internal interior enclosed inner",
    "outside": "outside external exterior outer",
    "gray": "gray grey outlined",
    "may": "may can",
    "around": "around round beside beyond surrounding",
    "over": "over above exceeds exceed exceeding",
    "more": "more greater larger longer higher bigger",
    **{word: f"{word} {at}{'nd' if at == 2 else 'rd' if at == 3 else 'th'}" for at, word in enumerate(ORDINALS[1:], 2)},
    **{word: word for word in NUMERALS[1:]},
    "10": "ten",
    **{
        word: word
        for word in re.findall(
            r"\w+",
            """of for from to as by with or any both between once order clockwise same again numbered than them
            respectively main unused case eg matter too back before after repeat""",
        )
    },
}
# Words for the two states of a cell. "Shaded" is whatever the solution writes as '#'.
_COLOURED = "shaded black blackened painted darkened dark coloured colored inked shade wall blacked blacken paint solid"
_OBJECTS = "tent star ship battleship mine bulb lightbulb lamp light snake coral statue removed deleted erased fleet"
_OBJECTS += " vessel boat bomb object submarine"
_UNCOLOURED = "unshaded white unpainted uncoloured uncolored unblackened"
_OPEN = "cave island land grass kept surviving safe clear"
_WATER = "water sea ocean stream river"

# Words that say nothing of the key.
_IDLE_VERBS = """appear occur find lie locate contain hold belong go make take point follow read stay remain travel move
continue divide split look consist show identify scan say work associate come do form sit see need want get become keep
proceed head trace walk determine consider examine check inspect run print draw measure correspond solve treat cut
resemble name carry extend fall leave call mark obtain produce yield create build happen exist ask require expect
compute calculate observe pick select choose notice remember enclose partition lay solve serve act tend try help view
watch sweep step gather collect capture extract
retrieve derive establish assemble construct compose comprise constitute lead flow wind enclose
house host accommodate own receive assign attach refer relate apply match bear feature display fill join"""
_IDLE = """a an the its their it they there this that these those which whose what who is are be been being was were
has have had having does did done you your we our should must will shall would might please simply so also
one ones here such instead now thus hence therefore well very itself part parts piece pieces pole poles stone stones
half
found lying goes gone made held taken seen shown drawn printed placed sitting running cutting getting respective
corresponding finished completed solved exactly actual actually single plain usual standard normal appropriate relevant
resulting together directly immediately far edge side margin small little capital uppercase lowercase ahead
thing things something anything everything whatever whichever how about like either own time times under
according depending based themselves ever actually clearly carefully say typical either
ordinary customary conventional familiar pieces lot bit kindly good luck fun enjoy thanks
us me often hand lone isolated nonogram style normally usually naturally obviously course sure careful
correct correctly proper unchanged themselves yours own new original originally initially eventually
successful successfully precisely specifically particular particularly accordingly likewise similarly
alone somewhere anywhere everywhere near nearby consecutively sequentially individually separately
continuously simple easy required desired requested wanted concerned contributes question online website form sheet page
contest competition solver solvers competitor team points credit click button keyboard moving walking
decoded deciphered decrypted alternating alternate maybe always still already body present out off
following follows format manner fashion ie namely possible necessary needed applicable english"""
# Words that may change a key wherever they stand.
FORCEFUL = frozenset(
    re.findall(
        r"\w+",
        """halved interleave interleaved shuffle shuffled rotate rotated increase increased decrease decreased
        rotated transposed differently bridged merge merged merges pad padded cap capped truncated zigzag
        cyclic identical share divisible parity hexadecimal
        words not no only except skip shortest longest last backwards rising falling
sort sum than more over between same
        odd even prime twice double doubled triple halve multiply multiplied product subtract difference add added
        average alphabetical alphabetically swap swapped mirror mirrored flip invert opposite below beneath visible
        missing yourself middle central fewer less smaller shorter most limit maximum until some roman squared
        before after repeat repeated duplicate duplicates unique tree given long lastdigit 10 rightmost""",
    )
) | {*ORDINALS[1:], *NUMERALS[1:]}
# Of those, the ones whose effect any example would show.
EVIDENT = frozenset(
    re.findall(r"\w+", "longest last rightmost sum same between before after repeat repeated given until over add most")
) | {*ORDINALS[1:], *NUMERALS[1:]}


def _with_endings(word: str, endings: tuple[str, ...]) -> set[str]:
    plural = word[:-1] + "ies" if re.search("[^aeo]y$", word) else word + "es" * word.endswith(("o", "x", "h", "s"))
    return {word, f"{word}s", plural} | {word.removesuffix("e") + ending for ending in endings}


def _forms(table: dict[str, str], *endings: str) -> dict[str, str]:
    return {
        form: term for term, words in table.items() for word in words.split() for form in _with_endings(word, endings)
    }


_TERMS = {
    **_forms({"": _IDLE_VERBS}, "ing", "ed"),
    **dict.fromkeys(_IDLE.split(), ""),
    **_forms(_VERBS, "ing", "ed"),
    **_forms(_NOUNS),
    **_forms({"black": _COLOURED, "object": _OBJECTS, "white": _UNCOLOURED, "open": _OPEN, "water": _WATER}),
    **{word: term for term, words in _OTHERS.items() for word in words.split()},
    **{
        "indices": "position",
        "state": "content",
        "long_": "long",
        "arrow_": "arrow",
        "indicating": "means",
        "spelling": "",
    },
    **{word: word for word in ("lastdigit", "wholedigits", "blankspace", *STROKE_TERMS)},
}
TERMS = frozenset(_TERMS.values()) | {"shaded", "unshaded"}
# The words towards which slips of OCR are mended.
SPELLINGS = frozenset(
    {*_TERMS, *FORCEFUL, *STROKE_SPELLINGS}
    | {word for phrase, _ in PARAPHRASES for word in re.findall(r"(?<![a-z\\\]])[a-z]{4,}(?=[ |)]|$)", phrase)}
    | set(
        re.findall(r"\w+", "many units unit ones tens anti counter example alternatively choice fine sensitive degree")
    )
)


def words_to_terms(text: str, genre: Genre) -> str:
    """Idle words are dropped, and unknown ones stay as they are."""
    text = " ".join(re.sub(r"(?<!<)[():=]|(?<=\()", lambda mark: f" {mark[0]} ", text).replace("/", " or ").split())
    text = _in_plain_words(with_stroke_words(text, genre.answer))
    own = _genre_terms(genre)
    terms = (_TERMS.get(word, word) for word in re.findall(r"<.>|\w+|[(),:=]|(?<= )-(?= )", text))
    return " ".join(own.get(term, term) for term in terms if term)


@lru_cache(maxsize=256)  # a booklet's sections have many clauses in common
def _in_plain_words(text: str) -> str:
    text = _tidied(text)
    for whole_words, plain in _paraphrases():
        if whole_words.search(text):
            text = _tidied(whole_words.sub(f"{plain} ", text))
    return text


@cache
def _paraphrases() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(rf"(?<!\w)(?:{phrase})(?:(?<= )|(?!\w))"), plain) for phrase, plain in PARAPHRASES]


def _tidied(text: str) -> str:
    return " ".join(text.split()).replace(" ,", ",")


def _genre_terms(genre: Genre) -> dict[str, str]:
    terms = {"black": "shaded", "object": "shaded", "white": "unshaded", "open": "unshaded"}
    terms["water"] = "unshaded" if "fleet" in genre.accepts else "shaded"
    if genre.answer is Answer.MARKED and genre.notation.written_on == (Symbol.BLOCK,):
        terms |= {"black": "printed_black", "white": "printed_white"}  # the walls of the puzzle, and not its solution
    if genre.answer is not Answer.LINES:
        terms["unused"] = "empty"
    return terms
