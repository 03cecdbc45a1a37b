"""The words of Answer paragraphs, and the ideas that they stand for."""

import re
from enum import Enum, auto

from ....solve.genre import Answer, Genre
from ....solve.puzzle import Symbol


class Unaccounted(Exception):
    """The paragraph says something that no key format does."""


class Idea(Enum):
    CONTENT = auto()
    NUMBER = auto()
    LETTER = auto()
    EACH_CELL = auto()
    LENGTH = auto()
    SIZE = auto()
    CELL_COUNT = auto()
    COUNT = auto()
    RUN = auto()
    LONGEST = auto()
    FIRST = auto()
    COLUMN = auto()
    ONCE = auto()
    REGION = auto()
    SHAPE = auto()
    DOMINO = auto()
    BORDER = auto()
    DIFFERENT = auto()
    CIRCLE = auto()
    CLUE = auto()
    LOOP = auto()
    STRAIGHT = auto()
    TURN = auto()
    CROSSING = auto()
    ARROW = auto()
    DIAGONAL = auto()
    LEFT = auto()
    RIGHT = auto()
    HORIZONTAL = auto()
    VERTICAL = auto()
    PLUS = auto()
    MINUS = auto()
    MARKED = auto()  # the state that a solution writes as '#'
    UNMARKED = auto()
    EMPTY = auto()
    NOT = auto()
    OTHERWISE = auto()
    SKIP_EMPTY = auto()


_WORDS = {
    Idea.CONTENT: "content value entry entries symbol height skyscraper building orientation state colour color sign",
    Idea.NUMBER: "number digit figure numeral",
    Idea.LETTER: "letter character name naming label",
    Idea.LENGTH: "length width long",
    Idea.SIZE: "size",
    Idea.COUNT: "count",
    Idea.RUN: "segment run group block stretch stretches sequence section string continuous contiguous consecutive "
    "unbroken successive connected uninterrupted strip",
    Idea.LONGEST: "longest largest biggest",
    Idea.FIRST: "first leftmost",
    Idea.COLUMN: "column position",
    Idea.ONCE: "once",
    Idea.REGION: "region area polyomino polyominoes rectangle galaxy galaxies room",
    Idea.SHAPE: "pentomino pentominoes tetromino tetrominoes shape",
    Idea.DOMINO: "domino dominoes magnet plate",
    Idea.BORDER: "border boundary boundaries dividing",
    Idea.DIFFERENT: "different distinct separate same",
    Idea.CIRCLE: "circle symmetry center centre",
    Idea.CLUE: "clue numbered gray grey outlined",
    Idea.LOOP: "loop path line",
    Idea.STRAIGHT: "straight orthogonal orthogonally",
    Idea.TURN: "turn turning corner bend bending curve",
    Idea.CROSSING: "crossing cross crosses intersection intersect",
    Idea.ARROW: "arrow",
    Idea.DIAGONAL: "diagonal diagonally slanting slanted slant lean leaning tilted",
    Idea.LEFT: "left leftward",
    Idea.RIGHT: "right rightward",
    Idea.HORIZONTAL: "horizontal horizontally",
    Idea.VERTICAL: "vertical vertically",
    Idea.PLUS: "positive plus +",
    Idea.MINUS: "negative minus",
    Idea.EMPTY: "empty blank neutral vacant unfilled unlabeled unlabelled nothing",
    Idea.NOT: "not no none without non never neither nor lacking",
    Idea.OTHERWISE: "otherwise other else elsewhere rest remaining",
}
_MARKED_WORDS = (
    "shaded black blackened painted darkened dark coloured colored tent star ship battleship mine bulb "
    "lightbulb lamp snake coral wall statue removed"
)
_UNMARKED_WORDS = "unshaded white unpainted uncoloured uncolored cave island land"
_WATER_WORDS = "water sea ocean stream"
_INSIDE_WORDS = "inside internal interior enclosed"
_OUTSIDE_WORDS = "outside external exterior"
_GLUE = """a an the of for in into on at to by with within from as and or if when where whether which that this these
those it its their them they there is are be been being has have having does do each every all any one both cell square
field stone row grid diagram answer key your you should must will then please simply just only part piece
pole along
across per respectively corresponding respective also order so whose what shown written completely entirely
fully solution solved puzzle found lying goes passes occupies occupied through while whereas met put putting made
wherever whenever instead here such we can finished completed form sits held"""
_VERBS = """enter write type give list submit record use denote represent indicate mark stand mean appear occur find lie
locate place contain hold belong occupy cover go pass visit make take point follow read meet stay remain travel move
describe copy report provide input note continue divide split encounter look consist show identify
encode transcribe scan say tell work associate come"""


def _forms(words: str) -> frozenset[str]:
    return frozenset(form for word in words.split() for form in (word, f"{word}s"))


def _verb_forms(verbs: str) -> frozenset[str]:
    stems = [verb.removesuffix("e") for verb in verbs.split()]
    return _forms(verbs) | {stem + ending for stem in stems for ending in ("ing", "ed")}


_IDEAS = {form: idea for idea, words in _WORDS.items() for form in _forms(words)}
_MARKED, _UNMARKED, _WATER = _forms(_MARKED_WORDS), _forms(_UNMARKED_WORDS), _forms(_WATER_WORDS)
_INSIDE, _OUTSIDE = _forms(_INSIDE_WORDS), _forms(_OUTSIDE_WORDS)
_OF_WALLS = _forms("black white shaded unshaded dark darkened blackened wall")
_PLAIN = _forms(_GLUE) | _verb_forms(_VERBS)
KNOWN_WORDS = frozenset(_IDEAS) | _MARKED | _UNMARKED | _WATER | _INSIDE | _OUTSIDE | _PLAIN | {"unused"}

_CELLS = r"(?:cell|square)s?"
_BLANKS = r"(?:any |all |the )*(?:(?:empty|blank|black|blackened|shaded|clues?|gr[ae]y)(?: or | and | ))+"
_SKIP = r"(?:ignor\w+|skip\w*|omit\w*|leav\w+ out|exclud\w+|(?:do )?not includ\w+)"
# Turns of phrase that say more, or less, than their words. The earlier ones take their words first.
PHRASES: tuple[tuple[str, Idea | None], ...] = (
    (rf"{_SKIP} {_BLANKS}{_CELLS}", Idea.SKIP_EMPTY),
    (rf"(?:more than one|several|multiple|two or more) {_CELLS}", Idea.ONCE),
    (r"both loops", Idea.CROSSING),
    (r"alternating (?=\w+ and \w+ (?:segment|run|block|group))", None),
    (r"(?:sequence|string) of (?=digits|numbers|letters)|(?:running|(?<=loop )runs|(?<=that )runs?) (?=\w)", None),
    (r"(?:in|of) (?:the|your) final (?:grid|solution)|at all", None),
    (r"(?:before|until|up to) (?:a|the|the next|each) (?:region )?border", Idea.BORDER),
    (r"between (?:\w+ ){0,3}?(?:border|boundary|boundarie)s?(?: and the next)?", Idea.BORDER),
    (r"(?:a )?single (?=letter|character)", None),
    (r"(?:numbers? of|how many) (?:ships|battleships|snakes|walls|statues)(?! (?:cell|square|piece|part))", Idea.RUN),
    (r"horizontal(?:ly)? (?:or |and )?vertical(?:ly)?(?= (?:\w+ )?(?:segment|run|block|group))", None),
    (r"(?:in|along) (?:that|this|the|the same|the corresponding) direction", None),
    (rf"(?<=length )(?:in|number of) {_CELLS}|(?<=lengths )(?:in|number of) {_CELLS}", None),
    (rf"in {_CELLS}(?= of)", None),
    (r"(?:column )?number of the (?=first|leftmost|column)|column number", Idea.COLUMN),
    (rf"(?:total )?(?:numbers? of|how many) (?=(?:(?!of |with |in |that )\w+ ){{0,4}}?{_CELLS})", Idea.CELL_COUNT),
    (r"(?:total )?(?:numbers? of|how many)", Idea.COUNT),
    (r"areas? of", Idea.SIZE),
    (rf"(?:each|every|that) {_CELLS}|cell by cell|per cell", Idea.EACH_CELL),
    (r"(?:a )?(?:90 degree|right angle)", None),
    (r"(?:ship|snake) (?:segment|part)s?(?= appear| is| occur|$)", Idea.MARKED),
    (r"light (?=bulb)|(?<=black )circles?|(?<=white )circles?|(?<=of the )circles(?= in|$)", None),
    (r"inside (?=the circle|its circle|the grid|the region)", None),
)


def text_to_ideas(text: str, genre: Genre) -> frozenset[Idea]:
    """Raises Unaccounted at a word that is not known."""
    ideas: set[Idea] = set()
    text = " ".join(re.findall(r"[\w+]+", re.sub(r"(?<=\w)/(?=\w)", " or ", text)))
    for pattern, idea in PHRASES:
        text, found = re.subn(rf"\b(?:{pattern})\b", " ", text)
        ideas |= {idea} if found and idea else set()
    words = text.split()
    for word in words:
        if word not in KNOWN_WORDS:
            raise Unaccounted(f"the word '{word}' is not understood")
    ideas |= {_IDEAS[word] for word in words if word in _IDEAS} - {Idea.NOT}
    return frozenset(ideas | _states(words, genre))


def _states(words: list[str], genre: Genre) -> set[Idea]:
    """Which of the two states the words speak of. A negation or 'outside' reverses the next, or else stays."""
    states: set[Idea] = set()
    reverse = False
    for index, word in enumerate(words):
        marked = _is_marked(word, words[index + 1 :], genre)
        if marked is not None:
            states.add(Idea.MARKED if marked != reverse else Idea.UNMARKED)
            reverse = False
        elif _IDEAS.get(word) is Idea.NOT or word in _OUTSIDE:
            reverse = not reverse
    if len(states) > 1 and {"and", "or"}.isdisjoint(words):
        raise Unaccounted("it calls the same cells shaded and unshaded")
    return states | {Idea.NOT} if reverse else states


def _is_marked(word: str, following: list[str], genre: Genre) -> bool | None:
    if word in _OF_WALLS and genre.answer is Answer.MARKED and genre.layout.written_on == (Symbol.BLOCK,):
        raise Unaccounted(f"in {genre.name}, '{word}' may speak of the printed cells and not of the solution")
    if word in _MARKED or word in _UNMARKED:
        return word in _MARKED
    if word == "unused":  # by a loop, which shades them, or by placed shapes
        return genre.answer is Answer.LINES
    if word in _WATER:
        return "fleet" not in genre.accepts
    if word in _INSIDE or word in _OUTSIDE:
        if genre.answer not in (Answer.INSIDE, Answer.MARKED):
            raise Unaccounted(f"'{word}' does not suit {genre.name}")
        if (_MARKED | _UNMARKED).isdisjoint(following[:2]):
            # Where shading is described by a loop round it, the loop holds the unshaded cells.
            return (word in _INSIDE) == (genre.answer is Answer.INSIDE)
    return None
