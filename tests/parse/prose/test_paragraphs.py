"""No word of an Answer paragraph may be lost or moved, and no clue may join it."""

from dataclasses import replace

from gridkey.parse.prose import split_sections
from tests.parse.prose.pages import Sheet

START = "Enter the marked rows, and write"


def answer_of(sheet):
    (section,) = split_sections([sheet.page()])
    return section.answer


def begun(line):
    return Sheet().puzzle("3. Tapa (17 points)", 100, 300).line(f"Answer: {line}", 100, 620)


def test_a_short_last_line_that_measures_as_smaller_type_is_kept():
    sheet = begun(f"{START} X where a cell").line("stays empty.", 100, 646, size=15)
    assert answer_of(sheet) == f"{START} X where a cell stays empty."


def test_the_end_of_a_sentence_is_kept_though_it_is_typeset_a_little_off_the_line():
    sheet = begun("Enter the marked rows,")
    end = sheet.words[-1].box.right
    sheet.line("in reverse.", end + 13, 621).grid(end + 200, 600)
    sheet.words = [replace(word, font="Serif") for word in sheet.words]
    assert answer_of(sheet) == "Enter the marked rows, in reverse."


def test_a_line_is_not_cut_at_a_lone_letter_near_a_grid():
    sheet = begun(f"{START} X")
    end = sheet.words[-1].box.right
    sheet.line("for a shaded cell and for", end + 15, 620).line("no other one.", 100, 646).grid(end - 50, 690)
    assert answer_of(sheet) == f"{START} X for a shaded cell and for no other one."


def test_a_clue_beside_a_line_that_ends_in_a_comma_stays_out():
    sheet = begun("Enter the marked rows,")
    end = sheet.words[-1].box.right
    sheet.line("1", end + 20, 624, size=24).line("each from the left.", 100, 646).grid(end + 50, 600)
    assert answer_of(sheet) == "Enter the marked rows, each from the left."
