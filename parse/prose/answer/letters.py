"""The letters that an Answer paragraph names, each with what it stands for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from ....solve.genre import Genre
from .vocabulary import Idea, Unaccounted, text_to_ideas

_LETTER = re.compile(r"(?:\b(?:an? |the )?(?:single )?(?:letter|digit|number|character|symbol) |\bsingle )?<(.)>")
_LINK = re.compile(
    r"\s*(?:[=:(-]|(?:(?:is )?(?:used )?for|if|when(?:ever)?|where(?:ver)?|otherwise|to"
    r"|(?:stand|mean|denot|represent|mark|indicat)(?:e?s|ing))\b)"
)
_OTHERWISE = re.compile(r"\b(?:otherwise|else|if not),? (?:(?:enter|write|use|type|put) )?(?:an? )?$")
_CONDITION = re.compile(r"[\s(]*(?:if|when|where|in case)\b")
_LINE = re.compile(r"\b(?:row|column)s?\b")
_PART = re.compile(r"\b(?:cell|square|segment|run|block|group)s?\b")
# "If no cell is shaded" and "if all cells are empty" speak of cells, but describe a line.
_ALL_OR_NONE = re.compile(r"\b(?:no|none|not|without|only|(?:if|when|where) (?:all|every))\b")


class Scope(StrEnum):
    """What one letter is written for."""

    LINE = "a whole line"
    PART = "a part of a line"


@dataclass(frozen=True)
class Meaning:
    letter: str
    ideas: frozenset[Idea]
    scope: Scope | None  # None where the wording leaves it to the notation


def split_meanings(sentences: Sequence[str], genre: Genre) -> tuple[frozenset[Idea], list[Meaning]]:
    """The ideas of the main instruction, and the letters' meanings."""
    main: set[Idea] = set()
    meanings: list[Meaning] = []
    for sentence in sentences:
        for letter, text in _sentence_to_parts(sentence):
            ideas = text_to_ideas(text, genre)
            if letter is None:
                main |= ideas
            else:
                meanings.append(Meaning(letter, ideas, _scope(text)))
    return frozenset(main), meanings


def _scope(description: str) -> Scope | None:
    part = _PART.search(description)
    lead = description[: part.start()] if part else description
    names_line = _LINE.search(lead)
    if part and not _ALL_OR_NONE.search(lead):
        return None if names_line else Scope.PART
    return Scope.LINE if names_line else None


def _sentence_to_parts(sentence: str) -> Iterator[tuple[str | None, str]]:
    """Each letter with its description, which follows it ("X for ...") or leads to it ("if ..., enter X")."""
    pieces = _LETTER.split(sentence)
    texts, letters = pieces[::2], pieces[1::2]
    if not letters:
        yield None, sentence
    elif len(letters) == 1 and _CONDITION.match(sentence):
        yield letters[0], " ".join(texts)
    elif _LINK.match(texts[1]) and not re.search(r"\b(?:if|when)\b", texts[0]):
        yield None, texts[0]
        if ending := _OTHERWISE.search(texts[-2]):
            texts[-2:] = texts[-2][: ending.start()], f"otherwise {texts[-1]}"
        for letter, text in zip(letters, texts[1:], strict=True):
            description, rest = _cut_at_bracket(text)
            yield letter, description
            yield None, rest
    else:
        main, first = _cut_before_clause(texts[0])
        yield None, f"{main} {texts[-1]}"
        yield from zip(letters, [first, *texts[1:-1]], strict=True)


def _cut_at_bracket(text: str) -> tuple[str, str]:
    """A description in brackets ends with them."""
    depth = 0
    for index, character in enumerate(text):
        depth += (character == "(") - (character == ")")
        if depth < 0:
            return text[:index], text[index + 1 :]
    return text, ""


def _cut_before_clause(text: str) -> tuple[str, str]:
    clause = re.fullmatch(r"(.*)[,;:(](?! *(?:enter|write|use|type|put)\W*$)(.*)", text)
    return (clause[1], clause[2]) if clause else ("", text)


def letters_in_order(found: Sequence[tuple[int, str]], count: int) -> str:
    """From (place, letter) pairs, the letter of each of `count` places. Every place needs one, and only one."""
    letters = [{letter for place, letter in found if place == wanted} for wanted in range(count)]
    if any(len({letter.upper() for letter in choice}) != 1 for choice in letters):
        raise Unaccounted("it does not name one letter for each kind of cell")
    return "".join(choice.pop() for choice in letters)


def mend_letters(letters: str, usual: str) -> str:
    """OCR confuses O with 0 and I with l or 1, so go by the other letters, and by the usual ones."""
    could_be_digits = all(letter in "0123456789Oo|l" for letter in letters) and any(map(str.isdigit, letters))
    among_digits = could_be_digits if len(letters) > 1 else usual.isdigit()
    mended = ""
    for letter, expected in zip(letters, usual, strict=True):
        if letter in "Oo0" and ("O" in usual or among_digits):
            letter = "0" if among_digits else "O"
        elif letter in "1|l" and len(letters) > 1 and not (letter == "l" and expected == "L"):
            letter = "1" if among_digits else "I"
        mended += letter.upper()
    if usual.startswith("IL") and mended.startswith("TL"):  # an I with its quotes looks like a T
        mended = f"I{mended[1:]}"
    if re.fullmatch(r"[2-9QD]" if usual == "0" else r"X[Q2-9]|[Q2-9]X", mended):
        raise Unaccounted(f"'{mended}' may be a misreading")
    if len(set(mended)) < len(mended):
        raise Unaccounted("it names one letter for two kinds of cell")
    return mended
