"""From an Answer paragraph to a key format."""

import re
from dataclasses import dataclass

from ....solve.genre import Answer, Genre
from ....solve.keys import Detail, KeyFormat, Notation, Option, Picks, suits
from .letters import split_meanings
from .loop_order import asks_for_loop_order, read_loop_order
from .notation import choose_notation
from .vocabulary import Idea, Unaccounted
from .wording import Wording, paragraph_to_wording


@dataclass(frozen=True)
class NotUnderstood:
    reason: str


def read_answer_paragraph(text: str, genre: Genre) -> KeyFormat | NotUnderstood:
    try:
        key_format = _wording_to_format(paragraph_to_wording(text), genre)
        if key_format.fault or not suits(key_format, genre.answer):
            raise Unaccounted(f"it reads as {key_format}, which does not suit {genre.name}")
    except Unaccounted as problem:
        return NotUnderstood(str(problem))
    return key_format


def _wording_to_format(wording: Wording, genre: Genre) -> KeyFormat:
    text = " ".join(wording.sentences)
    if wording.picks is None and asks_for_loop_order(text):
        return read_loop_order(text, genre)
    main, meanings = split_meanings(wording.sentences, genre)
    if wording.picks is None:
        raise Unaccounted("it does not say which cells the key comes from")
    if not main and not meanings and not re.search(r"\b(?:enter|write|type|give|submit|copy)\b", text):
        raise Unaccounted("it gives no instruction")
    if genre.coded and genre.answer is Answer.VALUES and re.search(r"\b(?:letters|symbols)\b", text):
        raise Unaccounted("it may ask for the cipher's signs and not their digits")
    notation, letters = choose_notation(main, meanings, genre.answer)
    options = {
        Option.DOTS: wording.picks is Picks.DOTTED_CELLS,
        Option.EVERY_ROW: wording.picks is Picks.EVERY_ROW and notation is not Notation.FIRST_COLUMN,
        Option.LONGEST: Idea.LONGEST in main,
        Option.WHOLE: bool(wording.whole_numbers),
    }
    unstated = {Detail.FILLER: not letters, Detail.LONG_NUMBERS: wording.whole_numbers is None}
    key_format = KeyFormat(
        notation,
        letters,
        frozenset(option for option, applies in options.items() if applies),
        frozenset(detail for detail, applies in unstated.items() if applies),
    )
    if key_format.picks is not wording.picks:
        raise Unaccounted(f"{notation} is not read from the cells that it names")
    return key_format
