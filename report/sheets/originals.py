"""The files that a Report came from, opened again to be drawn on."""

from dataclasses import dataclass
from pathlib import Path

import pypdfium2 as pdfium

from ...errors import InputError
from ...ocr.geometry import Image


@dataclass(frozen=True)
class Original:
    path: Path
    password: str | None = None
    pages: tuple[int, ...] | None = None  # those that were read; None for all

    def open_pdf(self) -> pdfium.PdfDocument:
        # One password is given for all files, and this one may need none.
        for password in dict.fromkeys((self.password, None)):
            try:
                return pdfium.PdfDocument(self.path, password=password)
            except (pdfium.PdfiumError, OSError):
                continue
        raise InputError(f"{self.path.name} cannot be opened again to draw on it; check that it has not changed")

    def page_numbers(self, count: int) -> list[int]:
        return [number for number in range(1, count + 1) if self.pages is None or number in self.pages]


def render_page(page: pdfium.PdfPage, long_side: int) -> Image:
    """The page as displayed, in BGR."""
    bitmap = page.render(scale=long_side / max(page.get_size()), draw_annots=False)
    pixels: Image = bitmap.to_numpy()[:, :, :3].copy()
    return pixels
