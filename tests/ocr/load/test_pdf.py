import io

import numpy as np
import PIL.Image
import pypdf
import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader

from gridkey.errors import InputError, PasswordError
from gridkey.ocr.geometry import Box
from tests.ocr.sheets import HEADING, HEIGHT, RULES, SCALE, WIDTH, draw_sheet, pdf_of, sheet_picture


def texts(page):
    return [word.text for word in page.words]


def edited(content, edit):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(content))
    edit(writer.pages[0])
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def bitmap_font_pdf(shown):
    """As TeX's bitmap fonts are: no names, no spaces, and a size in printer's dots."""
    glyph = b"42 0 5 0 37 50 d1 5 0 32 50 re f"
    text = b"BT /F 0.12 Tf 30 200 Td [%s] TJ ET" % b" -28000 ".join(b"<%s>" % word.hex().encode() for word in shown)
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[3 0 R]/Count 1>>",
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
        b"<</Length %d>>stream\n%s\nendstream" % (len(text), text),
        b"<</Type/Font/Subtype/Type3/FontMatrix[1 0 0 1 0 0]/FontBBox[0 0 42 50]/FirstChar 0/LastChar 127"
        b"/Widths[%s]/Encoding<</Differences[0%s]>>/CharProcs<</a1 6 0 R>>>>" % (b"42 " * 128, b"/a1" * 128),
        b"<</Length %d>>stream\n%s\nendstream" % (len(glyph), glyph),
    ]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % each for each in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>"


def test_words_have_place_size_and_weight(first_page):
    page = first_page(pdf_of(draw_sheet))
    assert texts(page)[:17] == f"{HEADING} {RULES[0]}".split()[:17]
    heading, rule = page.words[0], page.words[5]
    assert (heading.bold, rule.bold, page.scanned) == (True, False, False)
    assert heading.size / rule.size == pytest.approx(15 / 10.5)
    assert page.to_source(np.array([[heading.box.left, heading.box.y]]))[0] == pytest.approx([30, 46], abs=1)


def test_detail_is_exact_and_white_beyond_the_page(first_page):
    page = first_page(pdf_of(lambda canvas: canvas.rect(-50, 732, 122, 200, stroke=0, fill=1), (612, 792)))
    detail = page.detail(Box(-10, -20, 291, 280), 2.5)
    assert detail.shape == (750, 752, 3)
    rows, cols = np.nonzero(detail[..., 0] < 128)
    assert [cols.min(), rows.min(), cols.max() + 1, rows.max() + 1] == pytest.approx([25, 50, 525, 466.7], abs=1)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_rotated_and_cropped_page_is_set_upright(first_page, degrees):
    def crop(page):
        page.cropbox = pypdf.generic.RectangleObject([20, 30, WIDTH - 10, HEIGHT - 15])

    cropped = edited(pdf_of(draw_sheet), crop)
    plain, turned = first_page(cropped), first_page(edited(cropped, lambda page: page.rotate(degrees)))
    assert sorted(texts(turned)) == sorted(texts(plain))
    assert np.abs(turned.image.astype(int) - plain.image).mean() < 1
    width, height = WIDTH - 30, HEIGHT - 45
    corner = {90: (height, 0), 180: (width, height), 270: (0, width)}[degrees]
    assert turned.to_source(np.zeros((1, 2)))[0] == pytest.approx(corner, abs=0.01)


def test_content_that_lies_sideways_is_set_upright(first_page):
    def draw(canvas):
        canvas.transform(0, 1, -1, 0, HEIGHT, 0)
        draw_sheet(canvas)

    page = first_page(pdf_of(draw, (HEIGHT, WIDTH)))
    assert np.abs(page.image.astype(int) - first_page(pdf_of(draw_sheet)).image).mean() < 1
    assert "Lantern" in texts(page)


def test_only_what_is_seen_is_a_word(first_page):
    def draw(canvas):
        for shift in (0, 0.3, 0.6):
            canvas.drawString(30 + shift, 400, "Heavy")
            canvas.drawString(30 + shift, 380, "ball")
        canvas.drawString(30, 300, "plain")
        canvas.drawString(30, 300, "invisible", mode=3)
        canvas.beginForm("inset", 0, 0, 100, 100)
        canvas.drawString(20, 20, "inset")
        canvas.drawString(20, 290, "clipped")
        canvas.endForm()
        canvas.translate(10, 10)
        canvas.doForm("inset")
        canvas.setFillGray(1)
        canvas.drawString(30, 200, "white", mode=0)

    words = {(word.text, word.bold) for word in first_page(pdf_of(draw)).words}
    assert {text for text, _ in words} == {"Heavy", "ball", "plain", "inset"}
    assert len(words) == 4


def test_tex_words_are_parted_by_gaps_and_ligatures_spelt_out(first_page):
    page = first_page(bitmap_font_pdf([b"\x0cll", b"the", b"rest", b"of", b"it"]))
    assert texts(page) == ["fill", "the", "rest", "of", "it"]
    assert page.words[0].size == pytest.approx(10 * 200 / 72, rel=0.25)


def test_a_garbled_text_layer_gives_no_words(first_page):
    assert first_page(bitmap_font_pdf([b"ILOO", b"WKH", b"UHVW", b"RI", b"LW"])).words is None


def test_drawn_prose_beside_a_page_number_gives_no_words(first_page):
    def draw(canvas):
        canvas.drawImage(ImageReader(PIL.Image.fromarray(sheet_picture()[:400])), 0, HEIGHT - 160, WIDTH, 160)
        canvas.drawString(170, 20, "Page 3")

    assert first_page(pdf_of(draw)).words is None


def test_a_scan_is_flattened_whatever_text_lies_under_it(first_page):
    def draw(canvas):
        draw_sheet(canvas)
        canvas.drawImage(ImageReader(scan), 0, 0, WIDTH, HEIGHT)

    scan = PIL.Image.fromarray(sheet_picture()).convert("L").rotate(182, PIL.Image.Resampling.BICUBIC, fillcolor=255)
    page = first_page(pdf_of(draw))
    assert page.scanned
    assert page.words is None
    origin, along = page.to_source(np.array([[300.0, 600], [700, 600]]))
    assert along - origin == pytest.approx(np.array([-0.9994, 0.035]) * 400 / SCALE, abs=1.5)


@pytest.mark.parametrize(("mode", "channels"), [("L", ()), ("RGB", (3,))])
def test_a_scan_keeps_what_colour_it_has(first_page, mode, channels):
    picture = sheet_picture().copy()
    picture[300:340, 300:340] = 200, 0, 0
    scan = ImageReader(PIL.Image.fromarray(picture).convert(mode))
    page = first_page(pdf_of(lambda canvas: canvas.drawImage(scan, 0, 0, WIDTH, HEIGHT)))
    assert page.detail(Box(0, 0, 500, 500), 1).shape == (500, 500, *channels)


def test_passwords(first_page):
    locked = pdf_of(draw_sheet, encrypt=StandardEncryption("mill", "owner", strength=128))
    assert first_page(locked, "mill").words
    with pytest.raises(PasswordError, match="--password"):
        first_page(locked)
    with pytest.raises(PasswordError, match="does not open"):
        first_page(locked, "pond")
    unprintable = pdf_of(draw_sheet, encrypt=StandardEncryption("", "owner", canPrint=0))
    assert first_page(unprintable).words
    assert first_page(unprintable, "meant for another file").words


def test_page_sizes_are_bounded(first_page):
    assert max(first_page(pdf_of(draw_sheet, (9000, 3000))).image.shape) == 4700
    with pytest.raises(InputError, match="200 inches"):
        first_page(pdf_of(draw_sheet, (20000, 500)))


def test_too_many_characters_are_refused(first_page):
    with pytest.raises(InputError, match="more than 50000 characters"):
        first_page(pdf_of(lambda canvas: [canvas.drawString(0, y, f"{y} abc" * 100) for y in range(0, 400, 3)]))


def test_too_many_pages_are_refused(first_page):
    with pytest.raises(InputError, match="more than 2000 pages"):
        first_page(pdf_of(lambda canvas: [canvas.showPage() for _ in range(2000)]))
