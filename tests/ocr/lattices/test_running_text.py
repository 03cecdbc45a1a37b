import pytest

from gridkey.ocr.lattices.running_text import without_running_text
from tests.ocr.sheets import pdf_of

RULE = "Shade some cells so that no two of them share an edge."


def page_with(first_page, text, tint=1.0):
    def draw(canvas):
        canvas.setFillGray(tint)
        canvas.rect(20, 280, 400, 60, stroke=0, fill=1)
        canvas.setFillGray(0)
        canvas.drawString(40, 300, text)

    return first_page(pdf_of(draw))


def test_a_line_of_rules_is_wiped_out_of_a_copy_of_the_page(first_page):
    page = page_with(first_page, RULE)
    assert without_running_text(page).min() > 200
    assert page.image.min() == 0


@pytest.mark.parametrize(
    ("text", "tint"),
    [(RULE, 0.8), ("ANT BEE CAT DOG EEL", 1), ("ant    bee    cat    dog    eel", 1)],
)
def test_clues_and_text_on_a_tint_stay(first_page, text, tint):
    page = page_with(first_page, text, tint)
    assert (without_running_text(page) == page.image).all()
