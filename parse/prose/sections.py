"""Splitting a booklet's prose into sections, and giving each its grids."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ...ocr.geometry import Box
from .body import boxed_points, paragraphs_to_body, phrases_to_paragraphs
from .captions import caption_grids
from .columns import page_to_columns
from .headings import Heading, find_headings
from .margins import Banner, find_banners, running_phrases
from .model import GridRef, PageProse, Section
from .passages import Passage, areas_to_passages
from .phrases import body_size, page_to_phrases
from .titles import is_known_title


@dataclass
class _Draft:
    """A section while its pages are read."""

    heading: Heading | None
    page: int
    context: str
    box: Box | None = None
    paragraphs: list[str] = field(default_factory=list)
    points: tuple[int, ...] = ()
    grids: list[GridRef] = field(default_factory=list)


def split_sections(pages: Sequence[PageProse]) -> list[Section]:
    """The sections in reading order. Every grid is in exactly one of them."""
    drafts: list[_Draft] = []
    round_number: str | None = None
    for page, passage in _pages_to_passages(pages):
        opener = passage.opener
        follows_on = bool(drafts) and page.number - _last_page(drafts[-1]) <= 1
        if isinstance(opener, Heading):
            drafts.append(_Draft(opener, page.number, _context_after(drafts), opener.box))
        elif isinstance(opener, Banner) and _opens_round(opener, round_number, drafts):
            drafts.append(_Draft(None, page.number, ""))
        elif not drafts or (not follows_on and page.number - 1 not in {page.number for page in pages}):
            drafts.append(_Draft(None, page.number, ""))
        if isinstance(opener, Banner):
            round_number = opener.number or round_number
            if drafts[-1].heading is None:
                drafts[-1].context = f"{drafts[-1].context} {opener.phrase.text}".strip()
        _add_passage(drafts[-1], passage, page)
    return [_draft_to_section(draft) for draft in drafts if _is_puzzle(draft)]


def _pages_to_passages(pages: Sequence[PageProse]) -> Iterator[tuple[PageProse, Passage]]:
    phrases = [page_to_phrases(page) for page in pages]
    running = running_phrases(pages, phrases)
    for page, on_page in zip(pages, phrases, strict=True):
        body = body_size(on_page)
        banners = find_banners(on_page, page, body)
        rest = [phrase for phrase in on_page if phrase not in running and all(b.phrase is not phrase for b in banners)]
        headings = find_headings(rest, page.grids, body)
        rest = [phrase for phrase in rest if not any(phrase in heading.phrases for heading in headings)]
        areas = page_to_columns(
            Box(0, 0, page.width, page.height),
            [heading.box for heading in headings],
            [phrase.box for phrase in rest if phrase.is_sentence],
            page.grids,
        )
        for passage in areas_to_passages(areas, [*banners, *headings], rest, page.grids):
            yield page, passage


def _last_page(draft: _Draft) -> int:
    return max((grid.page for grid in draft.grids), default=draft.page)


def _opens_round(banner: Banner, round_number: str | None, drafts: Sequence[_Draft]) -> bool:
    """A running header repeats the round's number, and a banner's later lines add to its first."""
    if banner.number is not None and round_number is not None:
        return banner.number != round_number
    if not drafts or drafts[-1].grids or drafts[-1].heading is not None:
        return not banner.is_running
    return bool(drafts[-1].paragraphs)


def _context_after(drafts: Sequence[_Draft]) -> str:
    """What a heading inherits: the round's banner, and the introduction that stood under it."""
    if not drafts:
        return ""
    last = drafts[-1]
    is_introduction = last.heading is None and bool(last.context)
    return " ".join([last.context, *last.paragraphs]) if is_introduction else last.context


def _add_passage(draft: _Draft, passage: Passage, page: PageProse) -> None:
    boxes = [page.grids[position] for position in passage.grids]
    captions = caption_grids(boxes, passage.phrases)
    draft.grids += [GridRef(page.number, *pair) for pair in zip(passage.grids, captions, strict=True)]
    draft.paragraphs += phrases_to_paragraphs(passage.phrases)
    draft.points += boxed_points(passage.phrases)
    if draft.box is None and boxes:
        draft.page, draft.box = page.number, boxes[0]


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
        title=text.title if text else None,
        numbers=text.numbers if text else (),
        points=(text.points or draft.points) if text else (),
        page=draft.page,
        box=draft.box or Box(0, 0, 0, 0),
        rules=body.rules,
        answer=body.answer,
        example_answer=body.example_answer,
        context=draft.context,
        grids=tuple(draft.grids),
    )
