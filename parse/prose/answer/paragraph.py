"""Reading an Answer paragraph: each role takes its clauses in turn, and what is left says what to write."""

import re
from dataclasses import replace
from functools import lru_cache

from ....diagnostics import Code, Diagnostic, diagnose
from ....solve.genre import Answer, Genre
from ....solve.keys import parse_key_format
from ....solve.keys.program import LISTS, TOTALS, Coordinates, Heading, Picks, Projection, Reduction
from .asked import Asked
from .cells import Cells, take_cells
from .clauses import Clause, Paragraph, has, has_force, may_change_key, unknown_words
from .further_sentences import doubt_example_only, doubt_exceptions, drop_reminders, drop_small_talk
from .joining import take_joining, take_long_numbers
from .letters import Meaning, Scope, read_alphabet, read_filler, take_meanings
from .loop_order import LoopOrder, take_loop_order
from .remarks import CLUES_LEFT_OUT, LINES_LETTERED, doubt_limits, take_remarks
from .states import with_states
from .writing import PLAIN, Writing, telling_terms, terms_to_writing

_PLAIN_SENTENCE = "Enter the contents of the marked row."
_POSITIONS = frozenset({Reduction.FIRST_COLUMN, Reduction.FIRST, Reduction.LAST})
_KEY_TERMS = r"write|number|digit|letter|content|length|size|count|run|them|position|row|column|cell|region|shape|key"
_MEASURES = r"length|size|number of|position|first|last|longest|sum|coordinate|once|given"
_STATEMENT = (
    r"\W*(?!for|in|if|from|then|and|also|how|what|which)\w.*\b"
    r"(?:is|are|has|have|may|can|(?:count|end|form|contain|consist|lie|belong|stop|break|cut|start)s?)\b(?<!^count)"
)
_OF_ALPHABETS = frozenset(f"{PLAIN} loop shape arrow domino circle shaded unshaded".split())
# Besides the letters, what is printed in a cell goes into the key.
_COPIES_CLUES = (
    r"\b(?:its|their|any|the) (?:own )?(?:number|digit|value|colou?r)s?(?: for an? (?!shaded|unshaded)|$)|themselves"
)
_COORDINATES = (
    (Coordinates.ROW_COLUMN, r"\br(?:\d+|x|#)c(?:\d+|y|#)\b"),
    (Coordinates.COLUMN_LETTER, r"\bcolumn letter|\bletter (?:of|for) (?:the|its) column|\bcolumns are lettered"),
    (Coordinates.ROW_LETTER, r"\brow letter|\bletter (?:of|for) (?:the|its) row|\brows are lettered"),
)


@lru_cache(maxsize=32)  # each grid of a section asks
def read_answer_paragraph(text: str, genre: Genre) -> Asked:
    """A genre's own first sentence stands for a format. What follows it is read as it would be after a plain one."""
    first, _, rest = " ".join(text.split()).partition(". ")
    for name, pattern in genre.text.key_sentences.items():
        if re.fullmatch(pattern, first.removesuffix("."), re.IGNORECASE):
            program = parse_key_format(name)
            asked = _read(f"{_PLAIN_SENTENCE} {rest}", replace(genre, answer=Answer.VALUES))
            return replace(asked, picks=(program.picks,), writings=((program.projection, program.reduction),))
    for pattern in genre.text.key_twists:
        if found := re.search(pattern, " ".join(text.split()), re.IGNORECASE):
            template = 'in the Answer paragraph, "{clause}" asks for what no key format of {genre} gives'
            return Asked(unsaid=diagnose(Code.UNKNOWN_KEY_FORMAT, template, clause=found[0], genre=genre.name))
    return _read(text, genre)


def _read(text: str, genre: Genre) -> Asked:
    paragraph = Paragraph(text, genre)
    if not paragraph.clauses:
        return Asked(unsaid=diagnose(Code.UNKNOWN_KEY_FORMAT, "the Answer paragraph is empty"))
    drop_small_talk(paragraph)
    drop_reminders(paragraph)
    doubt_example_only(paragraph)
    take_remarks(paragraph)
    joining = take_joining(paragraph)
    if loop_order := take_loop_order(paragraph):
        asked = _loop_order_asked(loop_order, paragraph)
    else:
        asked = _cells_asked(paragraph)
    reductions = {reduction for _, reduction in asked.writings}
    # Where a part is one entry, what stands between the entries stands between the parts.
    single = bool(reductions & (TOTALS | _POSITIONS | LISTS))
    separator = joining.entries if single and joining.parts is None else joining.parts
    gap = None if single else joining.entries
    if asked.picks in ((Picks.DOTTED_CELLS,), (Picks.LETTERED_CELLS,)):
        gap = gap or separator
    return replace(asked, separator=separator, gap=gap, unread=tuple(dict.fromkeys(paragraph.unread)))


def _loop_order_asked(order: LoopOrder, paragraph: Paragraph) -> Asked:
    reductions = {
        True: (Reduction.LOOP_ORDER,),
        False: (Reduction.OPEN_LOOP_ORDER,),
        None: (Reduction.OPEN_LOOP_ORDER, Reduction.LOOP_ORDER),
    }[order.closed]
    return Asked(
        picks=(Picks.LETTERED_CELLS,),
        heading=order.heading,
        writings=tuple((Projection.KEY_LETTER, reduction) for reduction in reductions),
        letters=(order.start,) if order.start else (),
        unsaid=None if order.start and order.heading else _unsaid(paragraph, "where to start and which way to go"),
    )


def _cells_asked(paragraph: Paragraph) -> Asked:
    long_numbers = take_long_numbers(paragraph)
    coordinates = _take_coordinates(paragraph)
    paragraph.take(r"(?<!first )(?<!last )(?:each )?<[4-9]> (digit|number|cell|letter)(?= of| in)", r"\1")
    cells = take_cells(paragraph)
    meanings = take_meanings(paragraph)
    asked = Asked(cells.picks, cells.lines, cells.heading, long_numbers=long_numbers, coordinates=coordinates)
    if len({meaning.letter.upper() for meaning in meanings}) > 1:
        asked = _with_alphabet(asked, meanings, paragraph, cells)
    elif writing := _read_writing(paragraph, cells):
        asked = _with_writing(asked, writing, meanings, paragraph)
    elif meanings:
        # The example will show what is written; a filler that it never needs can only come from here.
        filler = read_filler(meanings, paragraph, "shaded|unshaded", None, "X")
        asked = replace(asked, filler=filler, filler_scope=meanings[0].scope)
    one_entry = any(reduction in TOTALS | _POSITIONS for _, reduction in asked.writings)
    doubt_limits(paragraph, one_entry)
    doubt_exceptions(paragraph, _instruction(paragraph, asked, cells))
    if asked.heading is Heading.BACKWARDS and any(reduction in TOTALS for _, reduction in asked.writings):
        paragraph.doubt(paragraph.clauses[0])  # a total has no direction, so the order of the lines is meant
    if paragraph.unread and asked.picks in ((Picks.EVERY_ROW,), (Picks.EVERY_COLUMN,)):
        asked = replace(asked, picks=(*asked.picks, Picks.MARKED_LINES))  # an unknown word may have said "marked"
    if not asked.picks:
        return replace(asked, unsaid=_unsaid(paragraph, "which cells the key comes from"))
    if not asked.writings:
        return replace(asked, unsaid=_unsaid(paragraph, "what to write for the cells"))
    return asked if asked.heading or paragraph.unread else replace(asked, heading=Heading.FORWARDS)


def _instruction(paragraph: Paragraph, asked: Asked, cells: Cells) -> list[Clause]:
    """The clauses up to the one by which it is said which cells are taken and what is written for them."""
    genre, said = paragraph.genre, frozenset[str]()
    has_cells = not cells.picks
    for count, clause in enumerate(paragraph, 1):
        said |= frozenset() if _is_aside(clause, paragraph) else telling_terms(clause.terms, genre, cells.columns_only)
        has_cells = has_cells or has(clause.terms, "row|column|each cell")
        if asked.writings and not asked.letters:
            has_writing = terms_to_writing(said, genre.answer, not cells.picks) in asked.writings
        else:
            has_writing = bool(asked.letters or said)
        if has_cells and has_writing:
            # A statement on runs that comes first may be an exception too, unless it is the borders that make them.
            of_regions = all(projection is Projection.REGION for projection, _ in asked.writings)
            statements = [each for each in paragraph if _is_aside(each, paragraph) and has(each.terms, "run")]
            return [each for each in paragraph.clauses[:count] if of_regions or each not in statements]
    return paragraph.clauses


def _take_coordinates(paragraph: Paragraph) -> Coordinates | None:
    if paragraph.saying("column letter|row letter") and not paragraph.saying("first|leftmost|last|rightmost"):
        paragraph.take("position", "coordinate")
    if not paragraph.saying("coordinate"):
        return None
    paragraph.take(LINES_LETTERED)
    words = " ".join(clause.words for clause in paragraph)
    style = next((style for style, pattern in _COORDINATES if re.search(pattern, words)), None)
    if re.search(r"number\b.*\b(?:then|followed by)\b.*\bletter", words):
        return None
    paragraph.take(
        r"(?:column|row) letter (?:first )?(?:(?:,|and|then|by) )*(?:row|column) number|(?:in |as )?r\w+c[\dy]+"
        r"|letter (?:of|for) (?:column|row) (?:(?:,|and|then|by) )*number (?:of|for) (?:row|column)"
    )
    paragraph.take(r"each row(?! (?:, )?write)")  # "row by row" gives their order
    return style


def _with_alphabet(asked: Asked, meanings: list[Meaning], paragraph: Paragraph, cells: Cells) -> Asked:
    for clause in paragraph:
        terms = telling_terms(clause.terms, paragraph.genre, cells.columns_only)
        one_state = len(terms & {"shaded", "unshaded"}) == 1 and clause is meanings[-1].clause  # left over by a letter
        if (one_state or not terms <= _OF_ALPHABETS) and not _is_aside(clause, paragraph):
            paragraph.doubt(clause, may_change_key(" ".join(terms)))
        if paragraph.genre.answer is not Answer.MAGNETS and re.search(_COPIES_CLUES, clause.words):
            paragraph.doubt(clause)
    alphabet = read_alphabet(meanings, paragraph)
    if alphabet is None:
        return asked
    projection, letters = alphabet
    takes_rest = any(each.letter.upper() == letters[-1] and has(each.terms, "other") for each in meanings)
    writings = ((projection, Reduction.EACH),)
    return replace(asked, writings=writings, letters=letters, last_letter_takes_the_rest=takes_rest)


def _read_writing(paragraph: Paragraph, cells: Cells) -> Writing | None:
    genre = paragraph.genre
    if genre.answer is not Answer.VALUES and not paragraph.saying("unshaded|each cell|empty|outside"):
        paragraph.take(CLUES_LEFT_OUT)
    whole_grid = not cells.picks and not paragraph.saying("row|column|line")
    if whole_grid and any("islands" in clause.words for clause in paragraph):
        paragraph.take("(?<=number of )unshaded(?! cell)|(?<=count )unshaded(?! cell)", "unshaded region")
    told = [(clause, telling_terms(clause.terms, genre, cells.columns_only)) for clause in paragraph]
    instructions = [(clause, terms) for clause, terms in told if not _is_aside(clause, paragraph)]
    if not any(has(clause.terms, "write") or terms for clause, terms in instructions):
        instructions = told
    # What explains is heeded only if the instructions say too little without it, as in "enter their lengths".
    for chosen in (instructions, told):
        terms = frozenset(term for _, terms in chosen for term in terms)
        if writing := terms_to_writing(terms, genre.answer, whole_grid):
            unsure = [clause for clause, _ in chosen if _is_ambiguous(clause, writing, cells, genre)]
            if _pools_two_states(writing, [clause for clause, _ in chosen], genre):
                unsure.append(chosen[-1][0])
            for clause in unsure:
                paragraph.doubt(clause, may_change_key=False)
            return None if unsure else writing
    # The clause at fault is the first that spoils what the earlier ones had said.
    said: frozenset[str] = frozenset()
    for clause, terms in instructions:
        if terms_to_writing(said | terms, genre.answer, whole_grid):
            said |= terms
        elif not terms <= set(PLAIN.split()):
            paragraph.doubt(clause, may_change_key(" ".join(terms - {"rising", "falling"} if whole_grid else terms)))
    return None


def _pools_two_states(writing: Writing, clauses: list[Clause], genre: Genre) -> bool:
    """Runs of both states are asked for side by side. Elsewhere, the other state only explains."""
    side_by_side = (
        r"(shaded|unshaded) (?:(?:cell|run|loop) )*(?:and|or) (?:(?:of|each|run|cell|length|consecutive) )*(?!\1)"
    )
    both = rf"same|{side_by_side}(?:un)?shaded|shaded unshaded|unshaded shaded"
    return writing[0] is Projection.STATE and not any(has(with_states(each.terms, genre), both) for each in clauses)


def _is_aside(clause: Clause, paragraph: Paragraph) -> bool:
    """A sentence that neither instructs nor limits: it explains, or has nothing to do with the key."""
    terms = clause.terms
    if not has(terms, _KEY_TERMS) and not has_force(terms):
        return bool(unknown_words(terms)) and len(paragraph.clauses) > 1 and not has(terms, "shaded|unshaded|empty")
    states = re.match(_STATEMENT, clause.words) and not has(terms, "write|key|them")
    measures = has(terms, _MEASURES) and (paragraph.genre.answer is Answer.LINES or not has(terms, "run|shape|region"))
    is_unknown = unknown_words(terms) and has(terms, "digit|number|length|letter|content|size")
    return bool(states and len(paragraph.clauses) > 1 and not (may_change_key(terms) or measures or is_unknown))


def _is_ambiguous(clause: Clause, writing: Writing, cells: Cells, genre: Genre) -> bool:
    """Whether the words, all known, may ask for another key than this."""
    projection, reduction = writing
    words = clause.words
    parts = r"(?:segment|run|block|group|section|stretch|area|region|wall)"
    if reduction is Reduction.RUNS:
        in_the_line = re.search(r"\b(?:in|within|along|of) (?:that|this|the|each)(?: \w+)? (?:row|column)", words)
        one_total = rf"\bnumber of (?:\w+ )?(?:cell|square)s in (?!each|every)(?:\w+ ){{0,3}}?{parts}s\b(?!.*\bleft\b)"
        beyond = re.search(r"\bsizes? of .*\bthat (?:it|the row) (?:meets|passes|visits|goes)", words)
        if not in_the_line:
            beyond = beyond or re.search(r"\bsizes? of (?:\w+ ){1,2}connected", words)
        both_states = projection is Projection.STATE and re.search(
            r"\b(?:shaded|black|white) (?:cave|island|wall)", words
        )
        groups = re.search(rf"\bnumber of (?:\w+ ){{0,2}}{parts}s\b", words) and not has(
            clause.terms, "length|size|number of (?:\\w+ )*?cell in"
        )
        # Cells that cut a line into runs are not in those runs.
        cutters = r"(?:cell|square)s (?:\w+ )?(?:split|divide|cut|chop|break|leave)\b|\b(?:cut|split)\w* (?:at|by)\b"
        between = projection in (Projection.SHADED, Projection.UNSHADED) and re.search(cutters, words)
        return bool(beyond or both_states or groups or between or re.search(one_total, words))
    if writing == (Projection.STATE, Reduction.LONGEST) and re.search(rf"\band\b.*\b{parts}s\b", words):
        return True  # the longest of each state
    if reduction in TOTALS:
        over_all_lines = has(clause.terms, "total|sum") and not re.search(r"\b(?:each|every|per)\b", words)
        # A ship or an island is several cells.
        things = r"\b(?:number of|how many|count the) (?:ships|battleships|submarines|snakes|walls|statues|islands)\b"
        return bool((cells.picks and over_all_lines) or (reduction is Reduction.COUNT and re.search(things, words)))
    if reduction in _POSITIONS:
        return cells.heading is Heading.BACKWARDS or has(
            clause.terms, "column_number" if cells.columns_only else "row_number"
        )
    if writing == (Projection.CONTENTS, Reduction.EACH):
        return (genre.coded and has(clause.terms, "letter")) or bool(genre.coded and "symbol" in words)
    return False


def _with_writing(asked: Asked, writing: Writing, meanings: list[Meaning], paragraph: Paragraph) -> Asked:
    projection, reduction = writing
    alike = [writing]
    if reduction in (Reduction.FIRST, Reduction.FIRST_COLUMN):
        alike = [(projection, Reduction.FIRST_COLUMN), (projection, Reduction.FIRST)]
        if asked.picks == (Picks.EVERY_COLUMN,) or (reduction is Reduction.FIRST and asked.picks != (Picks.EVERY_ROW,)):
            alike.reverse()
    if _writes_digits(writing, paragraph.genre) and not meanings:
        alike.append((projection, Reduction.SKIP_EMPTY))  # "the digits" may pass over the empty cells
    if projection is Projection.REGION_SHAPE and paragraph.genre.answer is Answer.REGIONS:
        alike.append((Projection.REGION_LETTER, reduction))
    filler = None
    if meanings:
        by_cell = reduction is Reduction.EACH
        absent = {Projection.UNSHADED: "shaded", Projection.SEGMENT: "vertical"}.get(projection, "unshaded")
        if projection is Projection.PRINTED_NUMBER:
            absent = "shaded"
        elif by_cell and paragraph.genre.answer is not Answer.MARKED:
            absent = "shaded|clue|unused|run"
        usual = "X" if by_cell or reduction in (Reduction.ONCE, Reduction.SKIP_EMPTY) else "0"
        filler = read_filler(meanings, paragraph, absent, Scope.CELL if by_cell else Scope.LINE, usual)
    asked = replace(asked, writings=tuple(dict.fromkeys(alike)), filler=filler)
    if reduction is Reduction.SIZES:
        asked = replace(asked, heading=Heading.BACKWARDS if paragraph.saying("falling") else Heading.FORWARDS)
    if reduction is Reduction.COORDINATES and asked.coordinates is None:
        asked = replace(asked, unsaid=_unsaid(paragraph, "how coordinates are written"))
    if not asked.picks and reduction in TOTALS | LISTS and not paragraph.saying("row|column|line"):
        asked = replace(asked, picks=(Picks.WHOLE_GRID,))
    return asked


def _writes_digits(writing: Writing, genre: Genre) -> bool:
    of_values = genre.answer is Answer.VALUES and writing == (Projection.CONTENTS, Reduction.EACH)
    return of_values or writing == (Projection.PRINTED_NUMBER, Reduction.EACH)


def _unsaid(paragraph: Paragraph, what: str) -> Diagnostic:
    template = 'in the Answer paragraph, "{clause}" does not say {missing}'
    return diagnose(Code.UNKNOWN_KEY_FORMAT, template, clause=paragraph.clauses[0].unread(False).clause, missing=what)
