"""Recognise a page's prose with Tesseract.

Only the lines of text are handed over, stacked and brought to one size: that is faster than a whole page, and no
grid, clue or second column can confuse them.
"""

import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np

from ..diagnostics import Code, diagnose
from ..errors import NO_MEMORY, NO_SPACE, InputError, MissingProgramError, shortage_behind
from .geometry import Box, Image
from .page import Page, Word
from .text_lines import INK_LEVEL, TextLine, find_text_lines

TIMEOUT_SECONDS = 60
# Its searches for light type and for typewriter spacing would only cost time.
OPTIONS = "--psm 6 --dpi 300 -c tessedit_do_invert=0 -c textord_all_prop=1 -c tessedit_create_tsv=1"
INSTALLERS = {"win32": "winget install UB-Mannheim.TesseractOCR", "darwin": "brew install tesseract"}
ADVICE = f"install it with `{INSTALLERS.get(sys.platform, 'sudo apt-get install tesseract-ocr')}`"
# Its installer for Windows leaves the PATH alone: for all users, and for one.
WINDOWS_FOLDERS = (
    ("PROGRAMFILES", "Tesseract-OCR"),
    ("PROGRAMFILES(X86)", "Tesseract-OCR"),
    ("LOCALAPPDATA", "Programs/Tesseract-OCR"),
    ("LOCALAPPDATA", "Tesseract-OCR"),
)
ROOM_BYTES = 8192
KILLED = -9  # the status of a process that the system ends for lack of memory

# Of the stack, in its pixels.
TYPE_SIZE = 27  # larger type is read no better, only more slowly
ROW_HEIGHT = 46
ROW_BASELINE = 32
MARGIN = 12
LONGEST_SIDE = 32000  # Tesseract's coordinates have 16 bits

LEAST_CONFIDENCE = 35  # a line's mean, out of 100; below it the line is a picture or a pattern
SAME_SIZE = 0.1  # sizes that differ by less are taken for one
BOLD_STROKE = 1.25  # of the usual stroke, for the size of type
STROKE_GROWTH = 0.75  # measured strokes widen more slowly than the type grows

CODE = re.compile(r"(?=(.*[A-Z0-9]){2})[A-Z0-9cosuvwxz]{3,}[,.;]?")
TWINS = re.compile("|".join(f"{small}{small.upper()}|{small.upper()}{small}" for small in "cosuvwxz"))


def find_tesseract() -> str | None:
    usual = (str(Path(os.environ[root], folder)) for root, folder in WINDOWS_FOLDERS if root in os.environ)
    return shutil.which("tesseract", path=os.pathsep.join([*os.get_exec_path(), *usual]))


def tesseract_installed() -> bool:
    return find_tesseract() is not None


def recognise_words(page: Page, grids: Sequence[Box]) -> tuple[Word, ...]:
    """The words outside the grids, line by line. A page without prose needs no Tesseract."""
    lines = find_text_lines(page.image, grids)[: LONGEST_SIDE // ROW_HEIGHT]
    if not lines:
        return ()
    rows: list[list[tuple[str, Box, float]]] = [[] for _ in lines]
    for text, box, confidence in _run_tesseract(_lines_to_stack(lines)):
        rows[min(int(box.y) // ROW_HEIGHT, len(lines) - 1)].append((text, box, confidence))
    words, strokes = [], []
    for line, size, row in zip(lines, _common_sizes(lines), rows, strict=True):
        if not row or np.mean([confidence for _, _, confidence in row]) < LEAST_CONFIDENCE:
            continue
        for text, box, _ in row:
            left, right = ((x - MARGIN) * line.size / TYPE_SIZE for x in (box.left, box.right))
            pixels = line.pixels[:, max(int(left) - 1, 0) : max(int(right), 0) + 2]
            mended = _with_case_mended(text, pixels)
            words.append(Word.on_baseline(mended, line.box.left + left, line.box.left + right, line.baseline, size))
            strokes.append(_stroke_width(pixels) / size**STROKE_GROWTH)
    return _with_bold(words, strokes)


def _lines_to_stack(lines: Sequence[TextLine]) -> Image:
    width = min(round(max(line.box.width * TYPE_SIZE / line.size for line in lines)) + 2 * MARGIN, LONGEST_SIDE)
    rows = []
    for line in lines:
        # A cubic resize takes a tenth of a cubic warp's time.
        scale = TYPE_SIZE / line.size
        pixels = cv2.resize(line.pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
        placing = np.array([[1.0, 0, MARGIN], [0, 1, round(ROW_BASELINE - (line.baseline - line.box.top) * scale)]])
        rows.append(cv2.warpAffine(pixels, placing, (width, ROW_HEIGHT), flags=cv2.INTER_NEAREST, borderValue=(255,)))
    return np.vstack(rows)


def _run_tesseract(stack: Image) -> Iterator[tuple[str, Box, float]]:
    # pytesseract's own files would lie in the shared temporary folder, for every user to read.
    with TemporaryDirectory(prefix="gridkey-", ignore_cleanup_errors=True) as folder:
        picture, table = Path(folder, "lines.bmp"), Path(folder, "words.tsv")
        picture.write_bytes(cv2.imencode(".bmp", stack)[1].tobytes())
        _picture_to_table(picture, table)
        records = table.read_text(encoding="utf-8").splitlines()[1:]
    for record in records:
        *_, left, top, width, height, confidence, text = record.split("\t")
        if text.strip():
            yield text.strip(), Box(0, 0, int(width), int(height)).shifted(int(left), int(top)), float(confidence)


def _picture_to_table(picture: Path, table: Path) -> None:
    if not (program := find_tesseract()):
        raise MissingProgramError(
            diagnose(
                Code.MISSING_PROGRAM, "reading the text of scans and photos needs Tesseract; {advice}", advice=ADVICE
            )
        )
    pytesseract = _import_pytesseract()
    # Its threads cost more than they save, and pages already run side by side.
    os.environ["OMP_THREAD_LIMIT"] = "1"
    pytesseract.tesseract_cmd = program
    try:
        pytesseract.run_tesseract(str(picture), str(table.with_suffix("")), "tsv", "eng", OPTIONS, 0, TIMEOUT_SECONDS)
    except (pytesseract.TesseractError, OSError) as error:
        if shortage := NO_MEMORY if getattr(error, "status", None) == KILLED else shortage_behind(error):
            raise InputError(shortage) from error
        raise MissingProgramError(
            diagnose(Code.MISSING_PROGRAM, "Tesseract does not run, or lacks its English data; {advice}", advice=ADVICE)
        ) from error
    except RuntimeError as error:
        raise InputError(
            diagnose(
                Code.OUT_OF_RESOURCES,
                "Tesseract took over {seconds} s; crop the picture to the puzzle",
                seconds=TIMEOUT_SECONDS,
            )
        ) from error
    finally:
        # Tesseract cuts its table short on a full disk, and says nothing. So see that there is still room.
        _check_room(table.with_suffix(".room"))


@cache
def _import_pytesseract() -> Any:
    """Without pandas, which it loads only for an output that is not used here, and which takes as long as a photo."""
    if "pandas" in sys.modules or "pytesseract" in sys.modules:
        return import_module("pytesseract.pytesseract")
    sys.modules["pandas"] = None  # type: ignore[assignment]
    try:
        return import_module("pytesseract.pytesseract")
    finally:
        # A program that imports it later gets a copy of its own, with pandas.
        for name in ("pandas", "pytesseract", "pytesseract.pytesseract"):
            sys.modules.pop(name, None)


def _check_room(path: Path) -> None:
    try:
        path.write_bytes(bytes(ROOM_BYTES))
    except OSError as error:
        raise InputError(NO_SPACE) from error


def _common_sizes(lines: Sequence[TextLine]) -> list[float]:
    """Each line's size, with lines that measure nearly alike given the very same."""
    measured = np.array([line.size for line in lines])
    lengths = np.array([line.box.width for line in lines])
    alike = np.abs(np.log(measured[:, None] / measured)) < SAME_SIZE
    sizes, open_lines = measured.copy(), np.ones(len(lines), bool)
    while open_lines.any():
        group = alike[np.argmax((alike & open_lines) @ lengths * open_lines)] & open_lines
        sizes[group] = np.average(measured[group], weights=lengths[group])
        open_lines &= ~group
    return list(sizes.tolist())


def _with_case_mended(text: str, pixels: Image) -> str:
    """In codes such as CBXAX, Tesseract takes a capital for its small twin, or reads it as both."""
    if not CODE.fullmatch(text) or text == text.upper():
        return text
    heights = cv2.connectedComponentsWithStats((pixels < INK_LEVEL).astype(np.uint8))[2][1:, cv2.CC_STAT_HEIGHT]
    letters = heights[heights > 0.55 * heights.max(initial=0)]
    if not len(letters) or letters.min() < 0.85 * np.median(letters) or letters.min() < 0.8 * letters.max():
        return text
    surplus = sum(character.isalnum() for character in text) - len(letters)
    if surplus > 0:
        text = TWINS.sub(lambda twins: twins[0][0], text, count=surplus)
    return text.upper()


def _stroke_width(pixels: Image) -> float:
    """The ink in one crossing of a stroke, which blur does not change."""
    if not pixels.size:
        return 0.0
    ink = 255 - pixels.astype(np.int16)
    middle = ink[:, 1:-1]
    crossings = np.count_nonzero((middle > 255 - INK_LEVEL) & (middle > ink[:, :-2]) & (middle >= ink[:, 2:]))
    return float(ink.sum() / 255 / max(crossings, 1))


def _with_bold(words: Sequence[Word], strokes: Sequence[float]) -> tuple[Word, ...]:
    """A short word has too few strokes to measure, so it goes with the next one."""
    usual = float(np.median(strokes)) if strokes else 0
    marked: list[Word] = []
    for word, stroke in zip(reversed(words), reversed(strokes), strict=True):
        follows = len(word.text) < 4 and marked and marked[-1].box.bottom == word.box.bottom
        marked.append(replace(word, bold=marked[-1].bold if follows else stroke > BOLD_STROKE * usual))
    return tuple(reversed(marked))
