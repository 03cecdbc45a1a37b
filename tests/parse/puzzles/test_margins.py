"""Outside clues and star counts among captions and labels, and at the edge of the picture."""

from dataclasses import replace

import pytest

from gridkey.ocr.marks import read_grids
from gridkey.ocr.page import Word
from gridkey.parse.puzzles.cells import Expectations
from gridkey.parse.puzzles.drawn_settings import yielding_to_prose
from gridkey.parse.puzzles.reader import GridReader
from gridkey.solve.puzzle import Settings
from gridkey.solve.registry import genre_by_id
from tests.pen import MARGIN, PITCH, Pen


def read(pen, genre, words=(), right=None, bottom=None):
    page = pen.page()
    ends = [None if end is None else round((end + MARGIN) * PITCH) for end in (bottom, right)]
    page = replace(page, image=page.image[: ends[0], : ends[1]])
    image = page.detail

    def cropped(box, scale):
        pixels = image(box, scale)
        pixels[max(round((page.image.shape[0] - box.top) * scale), 0) :] = 255
        pixels[:, max(round((page.image.shape[1] - box.left) * scale), 0) :] = 255
        return pixels

    drawing = read_grids(replace(page, detail=cropped), [pen.lattice()], words)[0].drawing
    return GridReader(drawing, genre_by_id(genre), Expectations()).read(Settings())


def clues(reading):
    return {
        str(line): " ".join(clue.numbers[0].text for clue in clues) for line, clues in reading.puzzle.outside.items()
    }


def word(pen, text, x, y, size, half_width):
    pen.text(x, y, text, size)
    left, right, baseline = ((at + MARGIN) * PITCH for at in (x - half_width, x + half_width, y + 0.36 * size))
    return Word.on_baseline(text, left, right, baseline, size * PITCH)


@pytest.mark.parametrize("has_text_layer", [True, False])
def test_a_clue_next_to_a_caption_is_kept(has_text_layer):
    pen = Pen(4, 4).text(-0.5, 2.5, "2", 0.55)
    words = [word(pen, "Example", 0.85, -0.5, 0.55, 1.17), word(pen, "3", 2.5, -0.5, 0.55, 0.17)]
    reading = read(pen, "skyscrapers", words if has_text_layer else ())
    assert (clues(reading), reading.problems) == ({"left of row 3": "2", "top of column 3": "3"}, ())


def test_the_number_of_a_caption_is_no_clue():
    pen = Pen(4, 4).text(-0.5, 2.5, "2", 0.65)
    words = [word(pen, "Puzzle", 0.65, -0.5, 0.4, 0.62), word(pen, "3", 1.5, -0.5, 0.4, 0.13)]
    assert clues(read(pen, "skyscrapers", words)) == {"left of row 3": "2"}


def test_a_question_mark_that_tapers_is_a_clue_and_hides_none():
    pen = Pen(4, 4).text(1.5, -0.5, "?").text(1.5, -1.3, "2").text(2.5, -0.5, "1")
    drawing = pen.grid().drawing
    tapering = [replace(mark, silhouette=replace(mark.silhouette, points="↓")) for mark in drawing.margin]
    reader = GridReader(replace(drawing, margin=tuple(tapering)), genre_by_id("japanese-sums"), Expectations())
    assert clues(reader.read(Settings())) == {"top of column 2": "2 ?", "top of column 3": "1"}


def edged():
    pen = Pen(4, 4).text(-0.5, 0.5, "2").text(1.5, -0.5, "4")
    return pen.text(4.5, 1.5, "3").text(2.5, 4.5, "2")


@pytest.mark.parametrize("edge", [{"right": 4.52}, {"bottom": 4.6}, {"bottom": 4.4}])
def test_a_clue_that_the_edge_cuts_is_not_guessed(edge):
    assert "cut by the edge" in str(read(edged(), "skyscrapers", **edge).problems[0])


def test_a_tight_crop_cuts_nothing():
    reading = read(edged(), "skyscrapers", right=4.67, bottom=4.73)
    assert (len(clues(reading)), reading.problems) == (4, ())


def test_a_row_label_is_no_number_of_stars():
    assert Pen(5, 5).text(-0.5, 1.5, "1", 0.5).reader("star-battle").drawn_settings.stars is None


def test_a_bare_digit_gives_way_to_the_rules():
    reader = Pen(5, 5).text(2.5, -0.5, "1", 0.5).reader("star-battle")
    settled = [yielding_to_prose(reader.drawn_settings, reader.drawing, Settings(stars=said)) for said in (2, None)]
    assert [settings.stars for settings in settled] == [None, 1]


def test_a_clue_next_to_the_number_of_a_caption_is_kept():
    pen = Pen(4, 4).text(-0.5, 0.5, "2", 0.55)
    caption = [word(pen, "Grid", -2.6, 2.5, 0.55, 0.55), word(pen, "7.1", -1.4, 2.5, 0.55, 0.42)]
    reading = read(pen, "skyscrapers", [*caption, word(pen, "3", -0.5, 2.5, 0.55, 0.17)])
    assert clues(reading) == {"left of row 1": "2", "left of row 3": "3"}
