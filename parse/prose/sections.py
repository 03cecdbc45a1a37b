"""Splitting a booklet's prose into sections, and giving each its grids."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from ...ocr.geometry import Box
from .authors import without_authors
from .body import boxed_points, paragraphs_to_body, phrases_to_paragraphs
from .captions import caption_grids
from .columns import page_to_columns
from .headings import Heading, find_headings
from .headlines import title_of
from .labels import ANSWER_LABEL
from .letter_spacing import close_up_headings
from .lost_headings import Progress, split_at_lost_heading
from .margins import Banner, banner_titles, find_banners, logo_positions, running_phrases
from .model import NOWHERE, GridRef, PageProse, Section
from .passages import LostHeading, Passage, areas_to_passages
from .phrases import body_size, page_to_phrases
from .run_ins import with_run_ins
from .titles import is_known_title


@dataclass
class _Draft:
    """A section while its pages are read."""

    heading: Heading | None
    page: int
    context: str
    box: Box | None = None
    is_lost: bool = False  # a puzzle whose heading was not read, as against a round's introduction
    paragraphs: list[str] = field(default_factory=list)
    points: tuple[int, ...] = ()
    grids: list[GridRef] = field(default_factory=list)

    @property
    def progress(self) -> Progress:
        answered = any(map(ANSWER_LABEL.match, self.paragraphs))
        return Progress(answered, illustrated=bool(self.heading and self.paragraphs and self.grids))


def split_sections(pages: Sequence[PageProse]) -> list[Section]:
    """The sections in reading order. Every grid is in one of them, bar a logo in the running header."""
    drafts: list[_Draft] = []
    round_number: str | None = None
    last_page = None
    for page, passage in _pages_to_passages(pages):
        opener = passage.opener
        if last_page not in (page.number, page.number - 1):
            # Pages were left out, so nothing runs on to this one.
            drafts.append(_Draft(None, page.number, ""))
            round_number = None
        last_page = page.number
        if isinstance(opener, Heading):
            drafts.append(_Draft(opener, page.number, _context_after(drafts[-1]), opener.box))
        elif isinstance(opener, Banner) and _opens_round(opener, round_number, drafts[-1]):
            drafts.append(_Draft(None, page.number, ""))
        if isinstance(opener, Banner):
            round_number = opener.number or round_number
            if drafts[-1].heading is None and opener.phrase.text not in drafts[-1].context:
                drafts[-1].context = f"{drafts[-1].context} {opener.phrase.text}".strip()
        for part in split_at_lost_heading(passage, page.grids, drafts[-1].progress):
            if isinstance(part.opener, LostHeading):
                drafts.append(_Draft(None, page.number, _context_after(drafts[-1]), is_lost=True))
            _add_passage(drafts[-1], part, page)
    return without_authors([_draft_to_section(draft) for draft in _without_repeats(drafts) if _is_puzzle(draft)])


def _pages_to_passages(pages: Sequence[PageProse]) -> Iterator[tuple[PageProse, Passage]]:
    phrases = [page_to_phrases(close_up_headings(page)) for page in pages]
    running = running_phrases(pages, phrases)
    for page, on_page in zip(pages, phrases, strict=True):
        body = body_size(on_page)
        banners = find_banners(on_page, page, body)
        rest = [phrase for phrase in on_page if phrase not in running and all(b.phrase is not phrase for b in banners)]
        headings, rest = with_run_ins(find_headings(rest, page.grids, body), rest, page.grids, body)
        rest = [phrase for phrase in rest if not any(phrase in heading.phrases for heading in headings)]
        for title in banner_titles(headings, banners):
            headings.remove(title)
            banners.append(Banner(title.lead, None, is_running=False))
        logos = logo_positions(page, pages, banners)
        areas = page_to_columns(
            Box(0, 0, page.width, page.height),
            [heading.box for heading in headings],
            [phrase.box for phrase in rest if phrase.is_sentence],
            page.grids,
        )
        for passage in areas_to_passages(areas, [*banners, *headings], rest, page.grids):
            yield page, replace(passage, grids=[position for position in passage.grids if position not in logos])


def _opens_round(banner: Banner, round_number: str | None, last: _Draft) -> bool:
    """A running header repeats the round's number, and a banner's later lines add to its first."""
    if banner.number is not None and round_number is not None:
        return banner.number != round_number
    if last.grids or last.heading is not None:
        return not banner.is_running
    return bool(last.paragraphs)


def _context_after(last: _Draft) -> str:
    """What a heading inherits: the round's banner, and the introduction that stood under it."""
    is_introduction = last.heading is None and bool(last.context) and not last.is_lost
    return f"{last.context}\n{' '.join(last.paragraphs)}".strip() if is_introduction else last.context


def _add_passage(draft: _Draft, passage: Passage, page: PageProse) -> None:
    boxes = [page.grids[position] for position in passage.grids]
    captions = caption_grids(boxes, passage.phrases)
    draft.grids += [GridRef(page.number, *pair) for pair in zip(passage.grids, captions, strict=True)]
    draft.paragraphs += phrases_to_paragraphs(passage.phrases)
    draft.points += boxed_points(passage.phrases)
    if draft.box is None and boxes:
        draft.page, draft.box = page.number, boxes[0]


def _without_repeats(drafts: Sequence[_Draft]) -> list[_Draft]:
    """A grouped heading may be repeated, without its rules, over each of its grids or on its next page."""
    kept: list[_Draft] = []
    for draft in drafts:
        if kept and draft.heading and not draft.paragraphs and _repeats(draft.heading, kept[-1].heading):
            kept[-1].grids += draft.grids
        else:
            kept.append(draft)
    return kept


def _repeats(heading: Heading, earlier: Heading | None) -> bool:
    if earlier is None or not heading.text.numbers or not set(heading.text.numbers) <= set(earlier.text.numbers):
        return False
    return re.sub(r"(?i)\W*\bcont(?:inued|d|'d)?\b\W*$", "", heading.text.title) == earlier.text.title


def _is_puzzle(draft: _Draft) -> bool:
    """Without a grid, a heading needs rules and a sign that they are a puzzle's."""
    heading = draft.heading
    if draft.grids or heading is None:
        return bool(draft.grids)
    return bool(draft.paragraphs) and bool(
        heading.text.points or heading.text.announced or is_known_title(heading.text.title)
    )


def _draft_to_section(draft: _Draft) -> Section:
    body = paragraphs_to_body(draft.paragraphs)
    text = draft.heading.text if draft.heading else None
    return Section(
        title=title_of(draft.heading, body.rules) if draft.heading else None,
        numbers=text.numbers if text else (),
        points=(text.points or draft.points) if text else (),
        page=draft.page,
        box=draft.box or NOWHERE,
        rules=body.rules,
        answer=body.answer,
        example_answer=body.example_answer,
        context=draft.context,
        grids=tuple(draft.grids),
    )
