"""Copies of a mark are read once, and near copies each by itself."""

import pytest

from gridkey.ocr.marks import components
from tests.pen import Pen


def test_copies_are_classified_once_and_keep_their_own_places(monkeypatch):
    seen, read_glyphs = [], components.read_glyphs
    monkeypatch.setattr(components, "read_glyphs", lambda inks: seen.extend(inks) or read_glyphs(inks))
    pen = Pen(4, 4)
    for at in range(4):
        pen.text(at + 0.5, at + 0.5, "7")
    cells = pen.grid().drawing.cells
    assert len(seen) == 1
    assert {(int(ink.whole.box.y), int(ink.whole.box.x), ink.whole.readings.best) for ink in cells.values()} == {
        (at, at, "7") for at in range(4)
    }


def test_the_writing_on_a_copy_moves_with_it():
    pen = Pen(4, 4)
    for y in (0.5, 2.5):
        pen.box(-1, y - 0.4, -0.2, y + 0.4, 1).text(-0.6, y, "4", 0.6, tone=0)
    margin = sorted(pen.grid().drawing.margin, key=lambda mark: mark.box.y)
    assert [(int(inner.box.y), inner.readings.best) for mark in margin for inner in mark.inner] == [(0, "4"), (2, "4")]


def test_white_on_black_is_no_copy_of_black_on_white():
    pen = Pen(4, 4).box(1, 1, 2, 2, 1).circle(1.5, 1.5, 0.2, 0, width=0).circle(2.5, 2.5, 0.2, 1, width=0)
    cells = pen.grid().drawing.cells
    assert (cells[1, 1].whole.tone, cells[2, 2].whole.tone) == pytest.approx((0, 1), abs=0.05)


def test_a_ring_with_a_small_gap_is_no_copy_of_a_whole_one():
    pen = Pen(4, 4).circle(-0.5, 0.5, 0.3).circle(-0.5, 1.5, 0.3).box(-0.33, 1.27, -0.27, 1.33, 0)
    whole, broken = sorted(pen.grid().drawing.margin, key=lambda mark: mark.box.y)
    assert whole.silhouette.convexity > 0.9 > broken.silhouette.convexity
