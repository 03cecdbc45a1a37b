"""Which of a PDF page's text is seen, found by rendering the page with and without it.

That one test covers text that is painted over, transparent, white on white, clipped or on a hidden layer.
"""

from collections.abc import Iterable, Sequence

import cv2
import numpy as np
import pypdfium2.raw as raw

from ..geometry import Image, stacked
from .pdf_objects import Bounds, Text, address_of
from .pdf_view import View

FAINTEST_INK = 24  # grey levels between a letter and its ground
MOST_PASSES = 5  # so many texts on one spot are told apart

Window = tuple[slice, slice]


class TextInk:
    """What each text object adds to the page. Those that add nothing are switched off."""

    def __init__(self, view: View, texts: Sequence[Text]) -> None:
        self._view = view
        self._changes: dict[int, Image] = {}  # by the address of the text object
        self.whole_page: Image | None = None  # the last rendering, if no text that is drawn is missing from it
        modes = [raw.FPDFTextObj_GetTextRenderMode(text.handle) for text in texts]
        drawn = [text for text, mode in zip(texts, modes, strict=True) if mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE]
        switch(texts, on=False)
        if not drawn:
            return
        before = view.render(view.box, 1)
        is_whole = True
        for members in self._passes(drawn):
            switch((text for text, _ in members), on=True)
            after = view.render(view.box, 1)
            change, before = cv2.absdiff(after, before, dst=before), after
            for text, window in members:
                if (
                    raw.FPDFTextObj_GetTextRenderMode(text.handle) == raw.FPDF_TEXTRENDERMODE_CLIP
                    and change[window].size
                ):
                    # Its outline is filled by what is drawn later, whether it is switched on or not.
                    change[window] = np.ptp(after[window], axis=(0, 1))
                self._changes[address_of(text.handle)] = change
                if strength(change[window]) < FAINTEST_INK:
                    switch([text], on=False)
                    is_whole &= not change[window].any()
        self.whole_page = before if is_whole else None

    def of(self, addresses: Sequence[int], bounds: Sequence[Bounds]) -> list[Image]:
        """For each text object, by how much it changes each pixel and colour within some bounds."""
        nothing = np.zeros((0, 0, 3), np.uint8)
        return [
            self._changes.get(address, nothing)[window]
            for address, window in zip(addresses, self._windows(bounds), strict=True)
        ]

    def _passes(self, texts: Sequence[Text]) -> list[list[tuple[Text, Window]]]:
        """Texts that overlap are rendered apart, or a correction would lend its ink to what it covers."""
        passes: list[list[tuple[Text, Window]]] = [[] for _ in range(MOST_PASSES)]
        taken = np.zeros((int(self._view.box.height), int(self._view.box.width)), np.uint8)  # a bit for each pass
        for text, window in zip(texts, self._windows([text.bounds for text in texts]), strict=True):
            used = int(np.bitwise_or.reduce(taken[window], axis=None))
            free = next((index for index in range(MOST_PASSES) if not used >> index & 1), MOST_PASSES - 1)
            taken[window] |= 1 << free
            passes[free].append((text, window))
        return [members for members in passes if members]

    def _windows(self, bounds: Sequence[Bounds]) -> list[Window]:
        boxes = self._view.to_boxes(stacked(bounds))
        sides = np.hstack([np.floor(boxes[:, :2]), np.ceil(boxes[:, 2:])])
        sides = sides.clip(0, self._view.box.length).astype(int)
        return [(slice(top, bottom), slice(left, right)) for left, top, right, bottom in sides.tolist()]


def switch(texts: Iterable[Text], on: bool) -> None:
    """Text that is switched off is neither rendered nor in the text layer."""
    for text in texts:
        raw.FPDFPageObj_SetIsActive(text.handle, on)


def strength(ink: Image) -> int:
    """Its highest level. NumPy takes several times as long over a letter."""
    return int(cv2.norm(ink, cv2.NORM_INF))


def is_cut(ink: Image) -> bool:
    """Whether half of a letter is gone, as at the edge of a box that covers it."""
    height, width = ink.shape[:2]
    halves = ink[: (height + 1) // 2], ink[height // 2 :], ink[:, : (width + 1) // 2], ink[:, width // 2 :]
    return any(strength(half) < FAINTEST_INK for half in halves)
