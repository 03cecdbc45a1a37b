"""A PDF's own characters and lines as the second witness."""

import io
from dataclasses import replace

import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.pdfgen.canvas import Canvas

from gridkey.ocr.glyphs import Readings
from gridkey.ocr.lattice import Lattice
from gridkey.ocr.lattices import find_lattices
from gridkey.ocr.marks import read_grids
from gridkey.ocr.pdf_characters import confirm_grids
from gridkey.ocr.ruled_lattices import with_ruled_lattices
from gridkey.parse.puzzles.characters import separate
from tests.ocr.load.pdfs import line, pdf_with, stream

CELL, LEFT, TOP = 30, 100, 500
CLUES = {(0, 0): "2", (0, 3): "5", (1, 1): "7", (2, 4): "4", (3, 2): "8", (4, 0): "13"}


def grid_pdf(clues=CLUES, grey=0.0, font="Helvetica", size=16, finish=None, **options):
    file = io.BytesIO()
    canvas = Canvas(file, **options)
    canvas.setStrokeGray(grey)
    canvas.setLineWidth(0.6)
    canvas.grid([LEFT + CELL * col for col in range(6)], [TOP - CELL * row for row in range(6)])
    canvas.setFont(font, size)
    for (row, col), text in clues.items():
        canvas.drawCentredString(LEFT + CELL * (col + 0.5), TOP - CELL * (row + 0.7), text)
    if finish:
        finish(canvas)
    canvas.save()
    return file.getvalue()


def witnessed(page, place, misread):
    """The readings in one cell, after `misread` has spoilt its marks and the characters have had their say."""
    (grid,) = read_grids(page, find_lattices(page), page.words)
    cells = dict(grid.drawing.cells)
    ink = cells.pop(place)
    if marks := tuple(misread(separate(ink.marks))):
        cells[place] = replace(ink, marks=marks, whole=marks[0])
    (grid,) = confirm_grids([replace(grid, drawing=replace(grid.drawing, cells=cells))], page.vectors)
    marks = separate(grid.drawing.cells[place].marks) if place in grid.drawing.cells else []
    return [[label for label, chance in mark.readings.ranked if chance > 0.05] for mark in marks]


def read_as(*ranked):
    return lambda marks: [replace(marks[0], readings=Readings(ranked))]


def as_one_three(marks):
    return [replace(marks[1], box=marks[0].box.union(marks[1].box))]


DOUBTFUL = read_as(("3", 0.6), ("8", 0.4))


@pytest.mark.parametrize(
    ("place", "misread", "expected"),
    [
        ((3, 2), DOUBTFUL, [["8"]]),
        ((3, 2), read_as(("3", 1.0)), [["3", "8"]]),
        ((3, 2), lambda marks: [], [["8"]]),
        ((4, 0), lambda marks: marks[1:], [["1"], ["3"]]),
        ((4, 0), as_one_three, [["1"], ["3"]]),
    ],
)
def test_characters_settle_doubt_and_bring_back_digits(first_page, place, misread, expected):
    assert witnessed(first_page(grid_pdf()), place, misread) == expected


def test_only_a_character_that_changes_the_reading_needs_the_second_parser(first_page, monkeypatch):
    page = first_page(grid_pdf())
    monkeypatch.setattr(type(page.vectors), "confirms", lambda *_: False)
    assert witnessed(page, (3, 2), read_as(("8", 0.6), ("3", 0.4))) == [["8"]]
    assert witnessed(page, (3, 2), read_as(("3", 0.6), ("8", 0.4))) == [["3", "8"]]


def test_a_character_that_the_ink_suggests_before_any_other_needs_no_second_parser(first_page, monkeypatch):
    page = first_page(grid_pdf())
    monkeypatch.setattr(type(page.vectors), "confirms", lambda *_: False)
    assert witnessed(page, (3, 2), read_as(("noise", 0.6), ("8", 0.4))) == [["8"]]


def test_a_lost_number_comes_back_with_its_operator(first_page):
    assert witnessed(first_page(grid_pdf(CLUES | {(2, 2): "6+"})), (2, 2), lambda marks: []) == [["6"], ["+"]]


def test_a_digit_printed_twice_comes_back_once(first_page):
    page = first_page(grid_pdf(finish=lambda c: c.drawCentredString(LEFT + 2.5 * CELL + 0.3, TOP - 3.7 * CELL, "8")))
    assert witnessed(page, (3, 2), lambda marks: []) == [["8"]]


def test_an_invisible_digit_is_no_witness(first_page):
    def hide_a_three(canvas):
        canvas.drawCentredString(LEFT + 2.5 * CELL, TOP - 2.7 * CELL, "3", mode=3)

    page = first_page(grid_pdf(finish=hide_a_three))
    (grid,) = confirm_grids(read_grids(page, find_lattices(page), page.words), page.vectors)
    assert grid.drawing.cells.keys() == CLUES.keys()


def test_the_codes_of_a_symbol_font_are_no_witness(first_page):
    page = first_page(grid_pdf())
    lying = [letter._replace(text=str(9 - int(letter.text))) for letter in page.vectors.letters]
    vectors = replace(page.vectors, letters=lying)
    vectors.__dict__["confirms"] = lambda character: True
    assert witnessed(replace(page, vectors=vectors), (3, 2), read_as(("8", 1.0))) == [["8"]]


@pytest.mark.parametrize("opener", ["", "sesame"])
def test_a_protected_file_has_its_witness(first_page, opener):
    page = first_page(grid_pdf(encrypt=StandardEncryption(opener, "owner")), "sesame")
    assert witnessed(page, (3, 2), DOUBTFUL) == [["8"]]


def test_a_page_that_defeats_pdfplumber_is_read_without_it(first_page, capfd):
    page = first_page(pdf_with(line(b"Tapa")))  # it has no cross-reference table
    assert [word.text for word in page.words] == ["Tapa"]
    assert not page.vectors.confirms(page.vectors.characters(str.isalpha)[0])
    assert capfd.readouterr().err == ""


def shapes(page, found):
    return [(lattice.rows, lattice.cols) for lattice in with_ruled_lattices(page, found)]


def test_lines_give_a_lattice_too_faint_for_the_search(first_page):
    page = first_page(grid_pdf(grey=0.98))
    assert find_lattices(page) == []
    assert shapes(page, []) == [(5, 5)]


def faint_pdf(shape, boxes):
    file = io.BytesIO()
    canvas = Canvas(file)
    canvas.setStrokeGray(0.98)
    for box in boxes:
        getattr(canvas, shape)(*box)
    canvas.save()
    return file.getvalue()


STEPS = range(LEFT, LEFT + 4 * CELL + 1, CELL)
EDGES = [(start, at, start + CELL, at) for at in STEPS for start in STEPS[:-1]]


@pytest.mark.parametrize(
    ("shape", "boxes"),
    [
        ("rect", [(x, y, CELL, CELL) for x in STEPS[:-1] for y in STEPS[:-1]]),
        ("line", EDGES + [(y0, x0, y1, x1) for x0, y0, x1, y1 in EDGES]),
    ],
)
def test_a_faint_grid_may_be_drawn_in_small_pieces(first_page, shape, boxes):
    assert shapes(first_page(faint_pdf(shape, boxes)), []) == [(4, 4)]


@pytest.mark.parametrize(
    "boxes",
    [
        [(2 * x, 2 * y, CELL, CELL) for x in STEPS for y in STEPS],
        [(LEFT + 9 * x, TOP + 9 * y, 9, 9) for x, y in [(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)]],
    ],
    ids=["scattered", "pentomino"],
)
def test_shapes_are_not_worth_parsing(first_page, monkeypatch, boxes):
    page = first_page(faint_pdf("rect", boxes))
    monkeypatch.setattr(type(page.vectors), "rules", lambda _: pytest.fail("the page was parsed"))
    assert shapes(page, []) == []


@pytest.mark.parametrize("rotation", [90, 180])
def test_lines_lie_on_their_ink_on_a_turned_page(first_page, rotation):
    page = first_page(grid_pdf(finish=lambda canvas: canvas.setPageRotation(rotation)))
    (ruled,), (found,) = with_ruled_lattices(page, []), find_lattices(page)
    assert ruled.box == pytest.approx(found.box, abs=1.5)


def test_lines_that_do_not_show_give_no_lattice(first_page):
    assert shapes(first_page(grid_pdf(grey=1.0)), []) == []


def test_a_table_of_words_is_no_lattice(first_page):
    words = {(row, col): "Name" for row in range(5) for col in range(2)}
    assert shapes(first_page(grid_pdf(words, size=8)), []) == []


def test_lines_correct_an_outer_row(first_page):
    page = first_page(grid_pdf())
    nodes = find_lattices(page)[0].nodes
    longer = nodes[[0, 1, 2, 3, 4, 5, 5]]
    longer[-1] += nodes[1] - nodes[0]
    assert shapes(page, [Lattice(nodes[:-1])]) == shapes(page, [Lattice(longer)]) == [(5, 5)]


def test_a_row_that_is_painted_over_stays_lost(first_page):
    def paint(canvas):
        canvas.setFillGray(1)
        canvas.rect(LEFT - 5, TOP - 5 * CELL - 5, 6 * CELL, CELL + 4, stroke=0, fill=1)

    page = first_page(grid_pdf(finish=paint))
    assert shapes(page, find_lattices(page)) == [(4, 5)]


def test_words_carry_their_font_without_its_subset_prefix(first_page):
    page = first_page(pdf_with(line(b"Tapa")).replace(b"/Helvetica", b"/ABCDEF+Plain"))
    assert [word.font for word in page.words] == ["Plain"]


def test_a_font_of_drawn_glyphs_is_named_by_its_descriptor(first_page):
    font = b"/Type3/FontMatrix[.01 0 0 .01 0 0]/FontBBox[0 0 50 70]/FirstChar 97/LastChar 97/Widths[50]"
    font += b"/Encoding<</Differences[97/a]>>/CharProcs<</a 7 0 R>>/ToUnicode 8 0 R"
    font += b"/FontDescriptor<</FontName/ABCDEF+Drawn-Bold/FontBBox[0 0 50 70]>>"
    extra = stream(b"50 0 5 0 45 70 d1 5 0 40 70 re f"), stream(b"1 beginbfchar <61> <0061> endbfchar")
    content = pdf_with(line(b"aaa"), extra=extra).replace(b"/Type1/BaseFont/Helvetica", font)
    page = first_page(content.replace(b"trailer", b"trailer\n") + b"\n%%EOF\n")
    assert [(word.font, word.bold) for word in page.words] == [("Drawn-Bold", True)]
