"""The booklet's last pages: the table of keys."""

import io
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import PurePath

import pypdfium2 as pdfium
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, Paragraph, SimpleDocTemplate, Table

from ..figure.render import BLUE, RED
from ..model import Report, Result
from ..table import HEADER, result_to_row, results_worth_a_row
from ..wording import failure_message, mismatch_warning, notes_on, summary_of
from .pen import FONT, PLAIN_FONT, in_standard_font

MARGIN = 36
COLUMN_WIDTHS = (30, 30, 116, 34, 58, 136, 54, 53)
# A table row cannot be split over pages.
LONGEST_TEXT = 600
BODY = ParagraphStyle("body", fontName=PLAIN_FONT, fontSize=8.5, leading=11)
STRONG = ParagraphStyle("strong", BODY, fontName=FONT)
KEY = ParagraphStyle("key", STRONG, textColor=BLUE.hex)
NOTE = ParagraphStyle("note", BODY, fontSize=7.5, leading=9.5, textColor="#555555")
WARNING = ParagraphStyle("warning", STRONG, textColor=RED.hex, spaceAfter=6)
SOURCE = ParagraphStyle("source", STRONG, fontSize=11, leading=14, spaceBefore=12, spaceAfter=6)
TITLE = ParagraphStyle("title", STRONG, fontSize=18, leading=26)


def draw_summary(report: Report) -> pdfium.PdfDocument:
    story = [_paragraph("Answer keys", TITLE), _paragraph(summary_of(report), BODY)]
    story += [_paragraph(failure_message(failure), WARNING) for failure in report.failures]
    for source, results in groupby(report.puzzles, key=lambda result: result.source):
        story += _source_section(source, list(results))
    data = io.BytesIO()
    margins = dict.fromkeys(("leftMargin", "rightMargin", "topMargin", "bottomMargin"), MARGIN)
    SimpleDocTemplate(data, pagesize=A4, invariant=True, **margins).build(story)
    return pdfium.PdfDocument(data.getvalue())


def _source_section(source: str, results: Sequence[Result]) -> Iterator[Flowable]:
    yield _paragraph(source if "://" in source else PurePath(source).name, SOURCE)
    if warning := mismatch_warning(results):
        yield _paragraph(warning, WARNING)
    rows = [[_paragraph(text, STRONG) for text in HEADER]]
    style: list[tuple[object, ...]] = [("VALIGN", (0, 0), (-1, -1), "TOP")]
    style += [(padding, (0, 0), (-1, -1), 2) for padding in ("LEFTPADDING", "RIGHTPADDING")]
    for result in results_worth_a_row(results):
        style.append(("LINEABOVE", (0, len(rows)), (-1, len(rows)), 0.4, "#bbbbbb"))
        texts = zip(HEADER, result_to_row(result), strict=True)
        rows.append([_paragraph(text, KEY if column == "Key" else BODY) for column, text in texts])
        for note in notes_on(result):
            style += [("SPAN", (2, len(rows)), (-1, len(rows))), ("TOPPADDING", (0, len(rows)), (-1, len(rows)), 0)]
            rows.append(["", "", _paragraph(note, NOTE)])
    yield Table(rows, colWidths=COLUMN_WIDTHS, style=style, repeatRows=1, hAlign="LEFT")


def _paragraph(text: str, style: ParagraphStyle) -> Flowable:
    shown = text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}..."
    return Paragraph(escape(in_standard_font(shown), quote=False), style)
