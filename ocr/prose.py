"""Recognise a page's prose with Tesseract.

Only the lines of text are handed over, stacked and brought to one size: that is faster than a whole page, and no
grid, clue or second column can confuse them.
"""

import os
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np

from ..errors import GridkeyError, MissingProgramError
from .geometry import Box, Image
from .page import Page, Word
from .text_lines import INK_LEVEL, TextLine, find_text_lines

TIMEOUT_SECONDS = 60
OPTIONS = "--psm 6 --dpi 300 -c tessedit_do_invert=0"
ADVICE = "install it with `sudo apt-get install tesseract-ocr` or `brew install tesseract`"

# Of the stack, in its pixels.
TYPE_SIZE = 36
ROW_HEIGHT = 64
ROW_BASELINE = 44
MARGIN = 16
LONGEST_SIDE = 32000  # Tesseract's coordinates have 16 bits

LEAST_CONFIDENCE = 35  # a line's mean, out of 100; below it the line is a picture or a pattern
SAME_SIZE = 0.1  # sizes that differ by less are taken for one
BOLD_STROKE = 1.25  # of the usual stroke, for the size of type
ASCENT, DESCENT = 0.8, 0.2  # in type sizes, as for the words of a PDF


def tesseract_installed() -> bool:
    return shutil.which("tesseract") is not None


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
            place = Box(left, -ASCENT * size, right, DESCENT * size).shifted(line.box.left, line.baseline)
            words.append(Word(text, place, size))
            strokes.append(_stroke_width(line.pixels[:, max(int(left), 0) : max(int(right), 0) + 1]))
    return _with_bold(words, strokes)


def _lines_to_stack(lines: Sequence[TextLine]) -> Image:
    width = min(round(max(line.box.width * TYPE_SIZE / line.size for line in lines)) + 2 * MARGIN, LONGEST_SIDE)
    rows = []
    for line in lines:
        scale = TYPE_SIZE / line.size
        placing = np.array([[scale, 0, MARGIN], [0, scale, ROW_BASELINE - (line.baseline - line.box.top) * scale]])
        rows.append(
            cv2.warpAffine(line.pixels, placing, (width, ROW_HEIGHT), flags=cv2.INTER_CUBIC, borderValue=(255,))
        )
    return np.vstack(rows)


def _run_tesseract(stack: Image) -> Iterator[tuple[str, Box, float]]:
    if not tesseract_installed():
        raise MissingProgramError(f"reading the text of scans and photos needs Tesseract; {ADVICE}")
    import PIL.Image
    import pytesseract

    # Its threads cost more than they save, and pages already run side by side.
    os.environ["OMP_THREAD_LIMIT"] = "1"
    picture = PIL.Image.fromarray(stack)
    picture.format = "BMP"  # pytesseract would otherwise spend time on compressing a PNG
    try:
        table = pytesseract.run_and_get_output(
            picture, "tsv", "eng", f"{OPTIONS} -c tessedit_create_tsv=1", timeout=TIMEOUT_SECONDS
        )
    except (pytesseract.TesseractError, OSError) as error:
        raise MissingProgramError(f"Tesseract does not run, or lacks its English data; {ADVICE}") from error
    except RuntimeError as error:
        raise GridkeyError(f"Tesseract took over {TIMEOUT_SECONDS} s; crop the picture to the puzzle") from error
    for record in table.splitlines()[1:]:
        *_, left, top, width, height, confidence, text = record.split("\t")
        if text.strip():
            yield text.strip(), Box(0, 0, int(width), int(height)).shifted(int(left), int(top)), float(confidence)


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


def _stroke_width(pixels: Image) -> float:
    """Twice the ink over the length of its outline."""
    if not pixels.size or pixels.min() > INK_LEVEL:
        return 0.0
    ink = np.minimum((255 - pixels).astype(np.float32) / (255 - int(pixels.min())), 1)
    outline = cv2.magnitude(cv2.Sobel(ink, -1, 1, 0), cv2.Sobel(ink, -1, 0, 1)).sum() / 8
    return float(2 * ink.sum() / max(outline, 1))


def _with_bold(words: Sequence[Word], strokes: Sequence[float]) -> tuple[Word, ...]:
    if not words:
        return ()
    usual_stroke, usual_size = np.median(strokes), np.median([word.size for word in words])
    # Blur widens all strokes alike, so they grow more slowly than the type does.
    return tuple(
        replace(word, bold=bool(stroke > BOLD_STROKE * usual_stroke * (word.size / usual_size) ** 0.6))
        for word, stroke in zip(words, strokes, strict=True)
    )
