"""The letters of a PDF page's text layer, in the page's own coordinates."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

BOLD_NAME = re.compile(rb"bold|black|heavy|demi|medi(?!um)|bx(ti|sl)?\d|[-,]bd?$", re.IGNORECASE)
FORCE_BOLD_FLAG = 1 << 18
LINE_END_HYPHEN = 2  # pdfium's code for it
FEWEST_LETTERS_TO_TURN = 8


class Style(NamedTuple):
    size: float
    bold: bool
    turn: int | None  # clockwise quarters that bring the letter upright; None if it is slanted
    visible: bool


class Letter(NamedTuple):
    text: str
    style: Style
    x: float  # of its origin, on the baseline
    y: float
    left: float  # of the room that it takes
    bottom: float
    right: float
    top: float
    after_space: bool


def read_letters(sheet: pdfium.PdfPage) -> list[Letter]:
    layer = sheet.get_textpage()
    handle = layer.raw
    x, y, room = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
    styles: dict[int, Style] = {}
    letters = []
    after_space = False
    for index in range(layer.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, index)
        text = "-" if code == LINE_END_HYPHEN and raw.FPDFText_IsHyphen(handle, index) else chr(min(code, 0x10FFFF))
        if text in " \xa0\t\r\n":
            # Spaces that pdfium guessed are left to our own measure of the gaps.
            after_space = after_space or not raw.FPDFText_IsGenerated(handle, index)
            continue
        run = raw.FPDFText_GetTextObject(handle, index)
        if not run:
            continue
        address = ctypes.addressof(run.contents)
        if address not in styles:
            styles[address] = _read_style(handle, index, run)
        raw.FPDFText_GetCharOrigin(handle, index, x, y)
        raw.FPDFText_GetLooseCharBox(handle, index, room)
        letters.append(
            Letter(text, styles[address], x.value, y.value, room.left, room.bottom, room.right, room.top, after_space)
        )
        after_space = False
    layer.close()
    return [letter for letter in letters if letter.style.visible]


def dominant_turn(letters: Sequence[Letter], displayed_turn: int) -> int:
    """The clockwise quarters by which the displayed page must be turned for most of its text to stand upright."""
    turns = Counter(letter.style.turn for letter in letters)
    best = max(range(4), key=lambda turn: turns[turn])
    if turns[best] < max(FEWEST_LETTERS_TO_TURN, 2 * turns[displayed_turn]):
        return 0
    return (best - displayed_turn) % 4


def _read_style(handle: Any, index: int, run: Any) -> Style:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(handle, index, matrix)
    font_size = raw.FPDFText_GetFontSize(handle, index)
    stretch = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
    quarters = math.atan2(matrix.b * font_size, matrix.a * font_size) / (math.pi / 2)
    turn = round(quarters) % 4 if abs(quarters - round(quarters)) < 0.05 else None
    font = raw.FPDFTextObj_GetFont(run)
    name = ctypes.create_string_buffer(128)
    raw.FPDFFont_GetBaseFontName(font, name, len(name))
    mode = raw.FPDFTextObj_GetTextRenderMode(run)
    bold = (
        BOLD_NAME.search(name.value.rpartition(b"+")[2]) is not None
        or max(raw.FPDFFont_GetFlags(font), 0) & FORCE_BOLD_FLAG != 0
        or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
    )
    return Style(abs(font_size) * stretch, bold, turn, mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE)
