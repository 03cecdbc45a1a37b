"""What stands round the puzzles: running headers and footers, and the banners of rounds."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from .labels import round_number, states_duration
from .model import PageProse
from .phrases import Phrase

MARGIN = 0.12  # of the page's height, at its head and foot
PLACE_STEP = 0.015  # of the page's height
RUNNING_SHARE = 0.4  # of the pages
LONGEST_BANNER = 12  # words
BANNER_SIZE = 1.3  # times the size of the headings

_FOLIO = re.compile(r"(?i)page\s*\d+(?:\s*(?:of|/)\s*\d+)?")


@dataclass(frozen=True, eq=False)
class Banner:
    """A line that names a round."""

    phrase: Phrase
    number: str | None
    is_running: bool  # it could be a running header: a round's number in the page's head


def running_phrases(pages: Sequence[PageProse], phrases: Sequence[Sequence[Phrase]]) -> set[Phrase]:
    """Page numbers, and what many pages repeat at the same height of their head or foot."""
    running: set[Phrase] = set()
    places: dict[str, list[tuple[int, float, Phrase]]] = defaultdict(list)
    for page, on_page in zip(pages, phrases, strict=True):
        for phrase in (phrase for phrase in on_page if is_in_margin(phrase, page) and phrase.real_words):
            if _FOLIO.fullmatch(phrase.text):
                running.add(phrase)
            elif not re.search(r"(?i)\bp(?:oin)?ts?\b", phrase.text):
                wording = re.sub(r"\d+$|^\d+\s", "", phrase.text).strip()
                places[wording].append((page.number, phrase.box.y / page.height, phrase))
    enough = max(3, RUNNING_SHARE * len(pages))
    for repeats in (repeats for repeats in places.values() if len(repeats) >= enough):
        for _, height, phrase in repeats:
            if len({number for number, other, _ in repeats if abs(other - height) < PLACE_STEP}) >= enough:
                running.add(phrase)
    return running


def is_in_margin(phrase: Phrase, page: PageProse) -> bool:
    return not MARGIN < phrase.box.y / page.height < 1 - MARGIN


def find_banners(phrases: Sequence[Phrase], page: PageProse, body: float | None) -> list[Banner]:
    """Short lines that give a round's number or its duration, and stand out or head the page."""
    return [
        Banner(phrase, round_number(phrase.text), is_in_margin(phrase, page) and not states_duration(phrase.text))
        for phrase in phrases
        if (round_number(phrase.text) or states_duration(phrase.text))
        and len(phrase.words) <= LONGEST_BANNER
        and phrase.box.y < (1 - MARGIN) * page.height
        and not re.search(r"(?i)\b(?:from|by|see|in|of)\b.*\b(?:round|part)\b", phrase.text)
        and (
            (body is not None and phrase.size > BANNER_SIZE * body)
            or (not phrase.is_sentence and (phrase.bold or is_in_margin(phrase, page)))
        )
    ]
