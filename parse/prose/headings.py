"""Finding the headings of puzzles among a page's phrases."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...ocr.geometry import Box
from .heading_text import HeadingText, is_points, read_heading_text
from .labels import is_label
from .phrases import Phrase, overlap_across
from .titles import is_known_title

# In type sizes.
NUMBER_GAP = 5.0  # between a number and its title
LEVEL_SHIFT = 0.8  # between parts of a heading that are set in different types
NEXT_LINE = 0.7
LIST_GAP = 1.6  # between the entries of a table of contents
TEXT_BELOW = 4.0
GRID_BELOW = 7.0

LARGER = 1.13  # than the running text
SAME_SIZE = 0.1
LONGEST_HEADING = 14  # words, with its credits

_SUBTITLE = re.compile(r"\([A-Z][a-z-]+\)|\(?(?:[\w-]+ ){1,2}(?i:variant|variation)\)?")  # names a variant, in any type


@dataclass(frozen=True, eq=False)
class Heading:
    text: HeadingText
    lead: Phrase  # the one that holds the title
    phrases: tuple[Phrase, ...]
    box: Box

    @property
    def is_formal(self) -> bool:
        """Whether a number or points show that it heads a puzzle, and not just a paragraph."""
        return bool(self.text.points or self.text.announced or (self.text.numbers and self.text.punctuated))


def find_headings(phrases: Sequence[Phrase], grids: Sequence[Box], body: float | None) -> list[Heading]:
    """`body` is the size of the running text."""
    candidates = list(_candidates(phrases))
    candidates = [heading for heading in candidates if not _is_list_entry(heading, candidates, phrases)]
    sure = [heading for heading in candidates if _is_surely_heading(heading, phrases, body)]
    return [
        heading for heading in candidates if heading in sure or _looks_like_heading(heading, sure, phrases, grids, body)
    ]


def _candidates(phrases: Sequence[Phrase]) -> Iterator[Heading]:
    used: set[Phrase] = set()
    for phrase in sorted(phrases, key=lambda phrase: not _is_number_only(phrase)):
        if phrase not in used and (heading := _gather(phrase, phrases)) and used.isdisjoint(heading.phrases):
            used.update(heading.phrases)
            yield heading


def _is_number_only(phrase: Phrase) -> bool:
    if len(phrase.real_words) > 2 or not re.search(r"\d", phrase.text):
        return False
    text = read_heading_text(phrase.text)
    return bool(text.numbers) and not text.title and (text.announced or text.punctuated)


def _gather(first: Phrase, phrases: Sequence[Phrase]) -> Heading | None:
    """The heading that would start with this phrase: a number, a title, its second line, and points at the right."""
    if len(first.real_words) > LONGEST_HEADING:
        return None
    if _is_number_only(first):
        lead = _title_of_number(first, phrases)
        parts = [first, lead] if lead else []
    else:
        lead, parts = first, [first] if first.real_words or re.match(r"\d+\. \w\w", first.text) else []
    if not lead or not parts or not read_heading_text(" ".join(part.text for part in parts)).has_title:
        return None
    beside = _to_the_right(lead, phrases)
    parts += [phrase for phrase in beside[:1] if re.match(r"[(\[+]", phrase.text)]
    parts += [phrase for phrase in phrases if _is_second_line(phrase, parts, lead)][:1]
    parts += [phrase for phrase in beside[:2] if phrase not in parts and is_points(phrase.text)][:1]
    text = read_heading_text(" ".join(part.text for part in parts))
    if not text.has_title or (is_label(text.title) and not (text.numbers and (text.announced or text.points))):
        return None
    parts += [phrase for phrase in beside if re.match(r"(?i)(?:examples? |puzzles? )?(?:by|from) |author", phrase.text)]
    box = parts[0].box
    for part in parts:
        box = box.union(part.box)
    return Heading(text, lead, tuple(parts), box)


def _to_the_right(phrase: Phrase, phrases: Sequence[Phrase]) -> list[Phrase]:
    level = (
        other
        for other in phrases
        if other.box.left > phrase.box.x
        and abs(other.box.y - phrase.box.y) < LEVEL_SHIFT * max(phrase.size, other.size)
        and other.real_words
    )
    return sorted(level, key=lambda other: other.box.left)


def _title_of_number(number: Phrase, phrases: Sequence[Phrase]) -> Phrase | None:
    announced = read_heading_text(number.text).announced
    for other in _to_the_right(number, phrases)[:1]:
        is_near = other.box.left - number.box.right < NUMBER_GAP * other.size
        if (
            (announced or is_near)
            and not is_points(other.text)
            and not _is_number_only(other)
            and other.text[0].isupper()
        ):
            return other
    below = (other for other in phrases if announced and _is_just_below(other, number))
    return next((other for other in below if not other.is_sentence or other.bold), None)


def _is_just_below(lower: Phrase, upper: Phrase, reach: float = NEXT_LINE) -> bool:
    return (
        lower.box.y > upper.box.bottom
        and lower.box.top - upper.box.bottom < reach * upper.size
        and overlap_across(lower.box, upper.box) > 0
    )


def _is_second_line(phrase: Phrase, parts: Sequence[Phrase], lead: Phrase) -> bool:
    if not _is_just_below(phrase, lead) or not phrase.real_words or phrase in parts:
        return False
    text = " ".join(part.text for part in parts)
    if is_points(phrase.text) or text.count("(") > text.count(")") or re.search(r"[-–—+&/]$", text):
        return True
    if _SUBTITLE.fullmatch(phrase.text):
        return True
    below = read_heading_text(phrase.text)
    if below.numbers or is_label(phrase.text) or abs(phrase.size / lead.size - 1) > SAME_SIZE:
        return False
    return not phrase.is_sentence and (phrase.text.startswith("(") or (lead.bold and phrase.bold))


def _is_list_entry(heading: Heading, candidates: Sequence[Heading], phrases: Sequence[Phrase]) -> bool:
    """Entries of a contents list or points table follow each other with nothing between."""
    if heading.text.listed:
        return True
    return heading.is_formal and any(
        other.is_formal
        and (_is_just_below(other.lead, heading.lead, LIST_GAP) or _is_just_below(heading.lead, other.lead, LIST_GAP))
        and other.lead.bold == heading.lead.bold
        and abs(other.lead.size / heading.lead.size - 1) < 2 * SAME_SIZE
        and not _has_text_between(heading.lead, other.lead, phrases)
        for other in candidates
    )


def _has_text_between(a: Phrase, b: Phrase, phrases: Sequence[Phrase]) -> bool:
    top, bottom = min(a.box.bottom, b.box.bottom), max(a.box.top, b.box.top)
    return any(phrase.is_sentence and top < phrase.box.y < bottom for phrase in phrases)


def _stands_out(phrase: Phrase, body: float | None) -> bool:
    return phrase.bold or phrase.text.isupper() or body is None or phrase.size > LARGER * body


def _is_within_paragraph(heading: Heading, phrases: Sequence[Phrase]) -> bool:
    return any(
        phrase.is_sentence and phrase not in heading.phrases and _is_just_below(heading.lead, phrase)
        for phrase in phrases
    )


def _is_surely_heading(heading: Heading, phrases: Sequence[Phrase], body: float | None) -> bool:
    text, stands_out = heading.text, _stands_out(heading.lead, body)
    if text.numbers and text.points:
        return True
    if not stands_out and _is_within_paragraph(heading, phrases):
        return text.announced and text.punctuated
    if heading.is_formal and (text.announced or (stands_out and _is_wordy(text.title))):
        return bool(text.numbers) or is_known_title(text.title) or _has_text_below(heading, phrases)
    if text.numbers and text.punctuated and (stands_out or _is_in_title_case(text.title)):
        return is_known_title(text.title) or _has_text_below(heading, phrases)
    if text.points and _has_text_below(heading, phrases):
        return not heading.lead.is_sentence or _is_in_title_case(text.title)
    is_led_in = heading.is_formal or (
        stands_out and (heading.lead.text.endswith(":") or _has_text_below(heading, phrases))
    )
    return is_led_in and is_known_title(text.title) and not _is_within_paragraph(heading, phrases)


def _looks_like_heading(
    heading: Heading, sure: Sequence[Heading], phrases: Sequence[Phrase], grids: Sequence[Box], body: float | None
) -> bool:
    """For a bare title: it leads into text or a grid, and is set like the page's other headings."""
    lead = heading.lead
    if not _is_wordy(heading.text.title) or (_is_within_paragraph(heading, phrases) and not _stands_out(lead, body)):
        return False
    if any(_is_byline(heading, other, phrases) for other in sure):
        return False
    has_text = _has_text_below(heading, phrases)
    has_grid = any(overlap_across(g, lead.box) > 0 and 0 < g.top - lead.box.y < GRID_BELOW * lead.size for g in grids)
    if sure:
        alike = [
            other for other in sure if other.lead.bold == lead.bold and lead.size > (1 - SAME_SIZE) * other.lead.size
        ]
        if any(not other.is_formal for other in alike) and _stands_out(lead, body):
            return has_text or has_grid or (lead.bold and lead.text.endswith(":"))
        return bool(alike) and has_text and _stands_out(lead, body)
    if is_known_title(heading.text.title):
        return has_text or has_grid
    return _stands_out(lead, body) and has_text


def _is_byline(candidate: Heading, heading: Heading, phrases: Sequence[Phrase]) -> bool:
    """A name at the right of a heading, over the same line of rules."""
    return candidate.lead in _to_the_right(heading.lead, phrases) and any(
        phrase.is_sentence and all(_is_just_below(phrase, lead, TEXT_BELOW) for lead in (heading.lead, candidate.lead))
        for phrase in phrases
    )


def _has_text_below(heading: Heading, phrases: Sequence[Phrase]) -> bool:
    reach = TEXT_BELOW * heading.lead.size
    below = (
        phrase
        for phrase in phrases
        if phrase.real_words
        and 0 < phrase.box.y - heading.box.bottom < reach
        and overlap_across(phrase.box, heading.box) > 0
    )
    return next((phrase.is_sentence for phrase in below if phrase.is_sentence or not is_label(phrase.text)), False)


def _is_wordy(title: str) -> bool:
    """OCR makes short, odd words of figures."""
    letters = sum(map(len, re.findall(r"\b(?=\w*[aeiouyAEIOUY])(?:[^\W\d_][a-zà-ž]{2,}|[A-Z]{3,})", title)))
    return letters >= 4 and 2 * letters >= len(title.replace(" ", ""))


def _is_in_title_case(title: str) -> bool:
    words = re.findall(r"[^\W\d_]{4,}", title)
    return bool(words) and (len(words) <= 2 or all(word[0].isupper() for word in words))
