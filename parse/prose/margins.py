"""What stands round the puzzles: running headers and footers, and the banners of rounds."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from .heading_text import read_heading_text
from .headings import Heading
from .labels import round_number, states_duration
from .model import PageProse
from .phrases import Phrase
from .titles import is_known_title

MARGIN = 0.12  # of the page's height, at its head and foot
LOGO_SIZE = 0.05  # of the page's height
PLACE_STEP = 0.015  # of the page's height
RUNNING_SHARE = 0.4  # of the pages
LONGEST_BANNER = 12  # words
BANNER_SIZE = 1.3  # times the size of the running text
BANNER_HEIGHT = 5.0  # type sizes
BANNER_LINES = 2.0  # type sizes between the lines of a banner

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


def logo_positions(page: PageProse, pages: Sequence[PageProse], banners: Sequence[Banner]) -> set[int]:
    """The grids that are only a chequered logo: in the margin, and tiny, on many pages or beside a round's name."""
    logos = set()
    for position, grid in enumerate(page.grids):
        if grid.bottom < MARGIN * page.height or grid.top > (1 - MARGIN) * page.height:
            repeats = sum(
                any(grid.holds(other.x, other.y) and other.holds(grid.x, grid.y) for other in p.grids) for p in pages
            )
            at_banner = any(grid.top < banner.phrase.box.y < grid.bottom for banner in banners)
            is_small = max(grid.width, grid.height) < LOGO_SIZE * page.height
            if at_banner or is_small or repeats >= max(2, RUNNING_SHARE * len(pages)):
                logos.add(position)
    return logos


def banner_titles(headings: Sequence[Heading], banners: Sequence[Banner]) -> list[Heading]:
    """The headings that name a round and no puzzle: a line with the round's duration follows at once."""
    return [
        heading
        for heading in headings
        if not is_known_title(heading.text.title)
        and any(
            states_duration(banner.phrase.text)
            and 0 < banner.phrase.box.y - heading.box.top < heading.box.height + BANNER_LINES * heading.lead.size
            for banner in banners
        )
    ]


def is_in_margin(phrase: Phrase, page: PageProse) -> bool:
    return not MARGIN < phrase.box.y / page.height < 1 - MARGIN


def find_banners(phrases: Sequence[Phrase], page: PageProse, body: float | None) -> list[Banner]:
    """Short lines that give a round's number or its duration, and stand out or head the page."""
    lines = [phrase for phrase in phrases if _is_banner_line(phrase, page, body)]
    banners = []
    for line in lines:
        near = [other for other in lines if abs(other.box.y - line.box.y) < BANNER_HEIGHT * line.size]
        number = next(filter(None, (round_number(other.text) for other in (line, *near))), None)
        is_running = is_in_margin(line, page) and not any(states_duration(other.text) for other in near)
        banners.append(Banner(line, number, is_running))
    return banners


def _is_banner_line(phrase: Phrase, page: PageProse, body: float | None) -> bool:
    text = phrase.text
    if len(phrase.words) > LONGEST_BANNER or not (round_number(text) or states_duration(text)):
        return False
    if phrase.box.y > (1 - MARGIN) * page.height or re.search(
        r"(?i)\b(?:from|by|see|in|of)\b.*\b(?:round|part)\b", text
    ):
        return False
    if is_known_title(read_heading_text(text).title):
        return False
    stands_apart = phrase.bold or is_in_margin(phrase, page) or len(phrase.words) == 2
    return (body is not None and phrase.size > BANNER_SIZE * body) or (stands_apart and not phrase.is_sentence)
