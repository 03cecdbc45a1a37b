"""Pages of a PDF, as they are rendered."""

import math
from dataclasses import replace
from pathlib import Path

import cv2
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ...diagnostics import Code, Remedy, diagnose
from ...errors import InputError, PasswordError
from ..page import Page
from .document import Document
from .file_types import Kind
from .pdf_annotations import choose_annotations, flattened
from .pdf_objects import holds_only_a_grey_picture, list_contents
from .pdf_scans import has_drawn_prose, scan_resolution
from .pdf_text import Letter, dominant_turn, read_letters, with_font_names
from .pdf_vectors import PdfVectors
from .pdf_view import View
from .pdf_visibility import switch
from .pdf_words import letters_to_words

PIXELS_PER_POINT = 200 / 72
# Long sides. Small pages get more than 200 dpi, and posters less.
TYPESET_PIXELS = (1400, 4700)
SCAN_PIXELS = (1000, 4700)
MAX_SIDE_POINTS = 14400  # 200 inches, the most that the PDF standard asks viewers to show


class PdfDocument(Document):
    kind = Kind.PDF

    def __init__(self, path: Path, password: str | None) -> None:
        self._pdf, self._password = _open_pdf(path, password)
        self._pdf.init_forms()  # gives a filled-in field its look, where the file leaves that to the viewer
        super().__init__(path, len(self._pdf))

    def close(self) -> None:
        self._pdf.close()

    def page(self, number: int) -> Page:
        try:
            return self._read_page(self._pdf[self._index(number)], number)
        except pdfium.PdfiumError:
            raise InputError(
                diagnose(
                    Code.BAD_FILE,
                    "page {page} of {file} is damaged; get a new copy of the file",
                    page=number,
                    file=self.path.name,
                )
            ) from None

    def _read_page(self, pdf_page: pdfium.PdfPage, number: int) -> Page:
        long_side = max(pdf_page.get_size())
        if not 1 <= min(pdf_page.get_size()) <= long_side <= MAX_SIDE_POINTS:
            raise InputError(
                diagnose(
                    Code.BAD_FILE,
                    "page {page} of {file} is empty or over {limit} inches long; print it to a PDF of ordinary size",
                    page=number,
                    file=self.path.name,
                    limit=MAX_SIDE_POINTS // 72,
                )
            )
        contents = list_contents(pdf_page)
        view = View(pdf_page, _scale_within(TYPESET_PIXELS, long_side, PIXELS_PER_POINT))
        is_annotated = choose_annotations(pdf_page)
        letters, rendered = read_letters(view, contents.texts)
        if resolution := scan_resolution(contents, math.prod(pdf_page.get_size()), len(letters)):
            view = View(pdf_page, _scale_within(SCAN_PIXELS, long_side, resolution))
            return _scan_to_page(view, number, is_grey=holds_only_a_grey_picture(pdf_page))
        if is_annotated:
            letters += _read_annotations(view, number - 1, len(contents.texts))
        view = replace(view, turn=dominant_turn(letters, pdf_page.get_rotation() // 90))
        if rendered is None or view.turn:
            rendered = view.render(view.box, 1)
        image = cv2.cvtColor(rendered, cv2.COLOR_BGR2GRAY)
        vectors = PdfVectors(self.path, self._password, number - 1, view, contents, letters)
        words = letters_to_words(with_font_names(letters, vectors.font_name), view)
        if words and has_drawn_prose(words, contents, image):
            words = None
        return Page(number, image, view.render, view.to_points, words, vectors=vectors)


def _read_annotations(view: View, index: int, own_texts: int) -> list[Letter]:
    with flattened(view.pdf_page, index) as pdf_page:
        texts = list_contents(pdf_page).texts
        switch(texts[:own_texts], on=False)
        return read_letters(View(pdf_page, view.scale), texts[own_texts:])[0]


def _scale_within(pixels: tuple[int, int], long_side: float, wanted: float) -> float:
    fewest, most = pixels
    return min(max(long_side * wanted, fewest), most) / long_side


def _scan_to_page(view: View, number: int, is_grey: bool) -> Page:
    from ..flatten import flatten  # typeset booklets never need it

    page = flatten(view.render(view.box, 1, is_grey), number)
    return replace(page, to_source=lambda pixels: view.to_points(page.to_source(pixels)))


def _open_pdf(path: Path, password: str | None) -> tuple[pdfium.PdfDocument, str | None]:
    """Also gives the password that opened it."""
    try:
        return pdfium.PdfDocument(path, password=password), password
    except pdfium.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_SECURITY:
            raise InputError(
                diagnose(
                    Code.BAD_FILE,
                    "{file} has a kind of protection that gridkey cannot open; print it to PDF",
                    file=path.name,
                )
            ) from None
        if error.err_code != raw.FPDF_ERR_PASSWORD:
            raise InputError(
                diagnose(Code.BAD_FILE, "{file} is a damaged PDF; download or export it again", file=path.name)
            ) from None
    if not password:
        raise PasswordError(
            diagnose(
                Code.PASSWORD_NEEDED, "{file} is protected by a password", file=path.name, remedy=Remedy.GIVE_PASSWORD
            )
        )
    try:
        # One password is given for all files, and this one may need none.
        return pdfium.PdfDocument(path), None
    except pdfium.PdfiumError:
        raise PasswordError(
            diagnose(Code.PASSWORD_NEEDED, "the password does not open {file}; check it and try again", file=path.name)
        ) from None
