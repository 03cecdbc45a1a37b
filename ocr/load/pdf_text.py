"""The letters of a PDF page's text layer, in the page's own coordinates."""

import ctypes
import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ...errors import InputError
from .pdf_objects import EVERYWHERE, Bounds, address_of

BOLD_NAME = re.compile(rb"bold|black|heavy|demi|medi(?!um)|bx(ti|sl)?\d|[-,]bd?$", re.IGNORECASE)
FORCE_BOLD_FLAG = 1 << 18
LINE_END_HYPHEN = 2  # pdfium's code for it
# TeX's bitmap fonts give no Unicode, and keep these below the printable codes.
TEX_CODES = {11: "ff", 12: "fi", 13: "fl", 14: "ffi", 15: "ffl", 16: "“", 17: "”", 21: "–", 22: "—"}
TEX_CODES |= {27: "ff", 28: "fi", 29: "fl", 30: "ffi", 31: "ffl"}
FEWEST_LETTERS_TO_TURN = 8
MAX_CHARACTERS = 50_000  # about ten pages of small print

# In type sizes.
USUAL_WIDTH = 0.47
POSSIBLE_WIDTHS = (0.08, 2.5)
OVERPRINT_SHIFT = 0.1


@dataclass(frozen=True, eq=False)
class Style:
    """What the letters of one text object share."""

    font: int
    size: float
    bold: bool
    turn: int | None  # clockwise quarters that bring the letters upright; None if they are slanted
    visible: bool
    mapped: bool  # the font says which characters its glyphs are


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


def read_letters(sheet: pdfium.PdfPage, clips: Mapping[int, Bounds]) -> list[Letter]:
    """The letters that are drawn, once each."""
    layer = sheet.get_textpage()
    if layer.count_chars() > MAX_CHARACTERS:
        raise InputError(f"it has more than {MAX_CHARACTERS} characters; give a picture of just the puzzle")
    handle = layer.raw
    x, y, room = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
    styles: dict[int, Style] = {}
    letters = []
    after_space = False
    for index in range(layer.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, index)
        # Spaces that pdfium guessed are left to our own measure of the gaps.
        if code <= ord(" ") and raw.FPDFText_IsGenerated(handle, index):
            continue
        run = raw.FPDFText_GetTextObject(handle, index)
        if not run:
            continue
        address = address_of(run)
        style = styles.get(address) or styles.setdefault(address, _read_style(handle, index, run))
        text = _code_to_text(code, style)
        if text.isspace():
            after_space = True
            continue
        raw.FPDFText_GetCharOrigin(handle, index, x, y)
        raw.FPDFText_GetLooseCharBox(handle, index, room)
        letter = Letter(text, style, x.value, y.value, room.left, room.bottom, room.right, room.top, after_space)
        if style.visible and _lies_within(letter, clips.get(address, EVERYWHERE)):
            letters.append(letter)
        after_space = False
    layer.close()
    return _without_overprints(_with_true_sizes(letters))


def dominant_turn(letters: Sequence[Letter], displayed_turn: int) -> int:
    """The clockwise quarters by which the displayed page must be turned for most of its text to stand upright."""
    turns = Counter(letter.style.turn for letter in letters)
    best = max(range(4), key=lambda turn: turns[turn])
    if turns[best] < max(FEWEST_LETTERS_TO_TURN, 2 * turns[displayed_turn]):
        return 0
    return (best - displayed_turn) % 4


def _lies_within(letter: Letter, bounds: Bounds) -> bool:
    left, bottom, right, top = bounds
    return left < (letter.left + letter.right) / 2 < right and bottom < (letter.bottom + letter.top) / 2 < top


def _code_to_text(code: int, style: Style) -> str:
    if code == LINE_END_HYPHEN:
        return "-"
    return TEX_CODES[code] if code in TEX_CODES and not style.mapped else chr(min(code, 0x10FFFF))


def _read_style(handle: Any, index: int, run: Any) -> Style:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(handle, index, matrix)
    font_size = raw.FPDFText_GetFontSize(handle, index)
    stretch = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
    quarters = math.atan2(matrix.b * font_size, matrix.a * font_size) / (math.pi / 2)
    turn = round(quarters) % 4 if abs(math.remainder(quarters, 1)) < 0.05 else None
    font = raw.FPDFTextObj_GetFont(run)
    name = ctypes.create_string_buffer(128)
    raw.FPDFFont_GetBaseFontName(font, name, len(name))
    mode = raw.FPDFTextObj_GetTextRenderMode(run)
    bold = (
        BOLD_NAME.search(name.value.rpartition(b"+")[2]) is not None
        or max(raw.FPDFFont_GetFlags(font), 0) & FORCE_BOLD_FLAG != 0
        or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
    )
    visible, mapped = mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE, not raw.FPDFText_HasUnicodeMapError(handle, index)
    return Style(address_of(font), abs(font_size) * stretch, bold, turn, visible, mapped)


def _with_true_sizes(letters: list[Letter]) -> list[Letter]:
    """Bitmap fonts state their size in units of their own, so theirs is judged from the width of their letters."""
    widths = defaultdict(list)
    for letter in letters:
        width = letter.top - letter.bottom if letter.style.turn in (1, 3) else letter.right - letter.left
        widths[letter.style.font, letter.style.size].append(width)
    narrowest, widest = POSSIBLE_WIDTHS
    means = {font: fmean(each) for font, each in widths.items()}
    odd = {(font, size): mean for (font, size), mean in means.items() if not narrowest * size < mean < widest * size}
    resized = {
        style: replace(style, size=odd[style.font, style.size] / USUAL_WIDTH)
        for style in {letter.style for letter in letters}
        if (style.font, style.size) in odd
    }
    return [letter._replace(style=resized[letter.style]) if letter.style in resized else letter for letter in letters]


def _without_overprints(letters: list[Letter]) -> list[Letter]:
    """Some programs fake bold type by printing it several times, a hair apart."""
    kept: list[Letter] = []
    near: dict[tuple[str, float], list[int]] = {}
    for letter in letters:
        reach = OVERPRINT_SHIFT * letter.style.size or 1
        column = letter.x // reach
        for index in near.get((letter.text, column), ()):
            first = kept[index]
            # The letters of a ligature share their place, and their text object too.
            if first.style is not letter.style and max(abs(first.x - letter.x), abs(first.y - letter.y)) < reach:
                kept[index] = first._replace(style=replace(first.style, bold=True))
                break
        else:
            for side in (-1, 0, 1):
                near.setdefault((letter.text, column + side), []).append(len(kept))
            kept.append(letter)
    return kept
