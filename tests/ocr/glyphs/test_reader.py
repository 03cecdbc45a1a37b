import string
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import pytest
import reportlab
from PIL import Image as Picture
from PIL import ImageDraw, ImageFont

from gridkey.ocr.geometry import Image
from gridkey.ocr.glyphs import Readings, labels, read_glyphs

BUNDLED = Path(reportlab.__file__).parent / "fonts"
FONTS = {
    "pillow": ImageFont.load_default(64),
    **{name: ImageFont.truetype(BUNDLED / f"{name}.ttf", 64) for name in ("Vera", "VeraBd", "VeraIt")},
}
LOOK_ALIKES = {"0": ("O", labels.RING), "O": ("0", labels.RING), "1": ("I",), "I": ("1",)}


def cropped(canvas: Image) -> Image:
    ink = canvas.astype(np.float32) / canvas.max()
    left, top, width, height = cv2.boundingRect((ink > 0.5).astype(np.uint8))
    return ink[top - 2 : top + height + 2, left - 2 : left + width + 2]


def printed(text: str, font: str = "Vera") -> Image:
    picture = Picture.new("L", (200, 140))
    ImageDraw.Draw(picture).text((40, 30), text, 255, FONTS[font])
    return np.array(picture)


def paper() -> Image:
    return np.zeros((80, 80), np.uint8)


def polygon(*corners: tuple[int, int]) -> Image:
    return cv2.fillPoly(paper(), [np.array(corners)], 255, cv2.LINE_AA)


def lines(*paths: object) -> Image:
    return cv2.polylines(paper(), [np.array(path, np.int32) for path in paths], False, 255, 2, cv2.LINE_AA)


def read(canvas: Image) -> Readings:
    return read_glyphs([cropped(canvas)])[0]


def chance_of(character: str, canvas: Image) -> float:
    return read(canvas).chance(character, *LOOK_ALIKES.get(character, ()))


def coarse(canvas: Image) -> Image:
    small = cv2.resize(canvas, None, fx=0.2, fy=0.2, interpolation=cv2.INTER_AREA)
    return cv2.resize(small, None, fx=3, fy=3, interpolation=cv2.INTER_CUBIC)


def with_line_stub(canvas: Image) -> Image:
    left, top, _, height = cv2.boundingRect(canvas)
    return cv2.line(canvas, (left - 4, top), (left - 4, top + height // 2), 180)


DAMAGE: dict[str, Callable[[Image], Image]] = {
    "coarse": coarse,
    "defocus": lambda canvas: cv2.GaussianBlur(canvas, (0, 0), 4),
    "motion": lambda canvas: cv2.blur(canvas, (9, 3)),
    "tilt": lambda canvas: cv2.warpAffine(canvas, cv2.getRotationMatrix2D((60, 60), 6, 1), (200, 140)),
    "narrow": lambda canvas: cv2.resize(canvas, None, fx=0.75, fy=1),
    "huge": lambda canvas: cv2.resize(canvas, None, fx=8, fy=8),
    "line stub": with_line_stub,
}
WAVE = np.column_stack([np.arange(10, 70), 4 * np.sin(np.arange(60) / 4)])
STAR_RADII, STAR_ANGLES = np.tile([32, 13], 5), np.arange(10) * np.pi / 5
SHAPES = {
    labels.RING: cv2.circle(paper(), (40, 40), 25, 255, 2, cv2.LINE_AA),
    labels.DISC: cv2.circle(paper(), (40, 40), 25, 255, cv2.FILLED, cv2.LINE_AA),
    labels.SQUARE: cv2.rectangle(paper(), (15, 15), (65, 65), 255, cv2.FILLED),
    labels.FRAME: cv2.rectangle(paper(), (15, 15), (65, 65), 255, 2),
    labels.DIAMOND: polygon((40, 10), (70, 40), (40, 70), (10, 40)),
    labels.STAR: polygon(*(40 + STAR_RADII * [np.sin(STAR_ANGLES), -np.cos(STAR_ANGLES)]).T.astype(int)),
    labels.WAVES: lines(*(WAVE + np.array([0, y]) for y in (25, 40, 55))),
    labels.CROSS: lines([(15, 15), (65, 65)], [(65, 15), (15, 65)]),
    labels.PLUS: lines([(40, 10), (40, 70)], [(10, 40), (70, 40)]),
    labels.DIAGONAL_ARROW: cv2.arrowedLine(paper(), (15, 65), (65, 15), 255, 3, cv2.LINE_AA, tipLength=0.3),
    labels.PICTURE: polygon((40, 8), (56, 32), (47, 32), (66, 58), (14, 58), (33, 32), (24, 32))
    | polygon((36, 58), (44, 58), (44, 72), (36, 72)),
    labels.NOISE: lines([(10, 10), (70, 10), (70, 30)]),
}
UP_ARROWS = {
    "thin": cv2.arrowedLine(paper(), (40, 70), (40, 10), 255, 2, cv2.LINE_AA, tipLength=0.3),
    "block": polygon((40, 10), (65, 40), (50, 40), (50, 70), (30, 70), (30, 40), (15, 40)),
    "triangle": polygon((40, 15), (68, 60), (12, 60)),
}


@pytest.mark.parametrize("font", FONTS)
def test_clean_digits_are_read_surely(font: str) -> None:
    assert [digit for digit in labels.DIGITS if chance_of(digit, printed(digit, font)) < 0.95] == []


@pytest.mark.parametrize("font", ["pillow", "Vera", "VeraBd"])
def test_letters_and_signs(font: str) -> None:
    characters = string.ascii_uppercase + "ab?+-=/(),"
    assert [character for character in characters if chance_of(character, printed(character, font)) < 0.5] == []


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("font", ["pillow", "VeraBd"])
def test_damaged_digits(font: str, damage: str) -> None:
    assert [digit for digit in labels.DIGITS if chance_of(digit, DAMAGE[damage](printed(digit, font))) < 0.7] == []


def test_a_digit_blurred_past_reading_is_in_doubt() -> None:
    for digit in "35689":
        assert read(cv2.GaussianBlur(printed(digit, "VeraBd"), (0, 0), 13)).chance(*labels.DIGITS) < 0.9


def test_a_smear_that_fades_the_stem_gives_no_other_digit() -> None:
    for digit in "17":
        others = set(labels.DIGITS) - {digit}
        assert read(cv2.blur(printed(digit, "pillow"), (13, 3))).chance(*others) < 0.05


def test_digits_on_their_side_are_not_digits() -> None:
    for digit in "23456789":
        assert read(np.rot90(printed(digit)).copy()).chance(*labels.DIGITS) < 0.1


@pytest.mark.parametrize("label", SHAPES)
def test_shapes(label: str) -> None:
    assert read(SHAPES[label]).best == label


@pytest.mark.parametrize("style", UP_ARROWS)
def test_arrows_point_four_ways(style: str) -> None:
    assert tuple(read(np.rot90(UP_ARROWS[style], -turns).copy()).best for turns in range(4)) == labels.ARROWS


def test_ship_ends_are_named_for_their_round_side() -> None:
    north = cv2.rectangle(SHAPES[labels.DISC].copy(), (15, 40), (65, 65), 255, cv2.FILLED)
    assert tuple(read(np.rot90(north, -turns).copy()).best for turns in range(4)) == labels.SHIP_ENDS


@pytest.mark.parametrize("number", ["10", "17", "23", "48"])
def test_touching_digits_are_a_pair(number: str) -> None:
    assert read(printed(number[0], "VeraBd") | np.roll(printed(number[1], "VeraBd"), 36, axis=1)).best == labels.PAIR


def test_a_digit_with_an_arrow() -> None:
    assert read(cv2.arrowedLine(printed("2"), (86, 90), (86, 42), 255, 3, tipLength=0.3)).best == labels.DIGIT_ARROW


def test_a_pen_stroke_is_handwriting() -> None:
    two = [(22, 24), (30, 13), (42, 10), (48, 19), (41, 40), (24, 62), (15, 64), (17, 55), (29, 56), (44, 68), (58, 60)]
    assert read(lines(two)).best == labels.HANDWRITING


def test_batches_keep_their_order_around_blank_crops() -> None:
    inks = [*(cropped(printed(digit)) for digit in "237"), np.zeros((9, 9), np.float32), np.zeros((0, 4), np.float32)]
    assert [readings.best for readings in read_glyphs(inks * 30)] == [*"237", labels.NOISE, labels.NOISE] * 30
    assert read_glyphs([]) == []


@pytest.mark.parametrize("shape", [(1, 1), (1, 300), (300, 2), (20, 20)])
def test_any_crop_gets_ranked_probabilities_and_is_left_unchanged(shape: tuple[int, int]) -> None:
    ink = np.random.default_rng(0).uniform(0.1, 0.9, shape).astype(np.float32)
    original = ink.copy()
    chances = [chance for _, chance in read_glyphs([ink])[0].ranked]
    assert chances == sorted(chances, reverse=True)
    assert chances[-1] > 0.001
    assert 0.93 < sum(chances) < 1.0001
    assert np.array_equal(ink, original)


def test_chance_sums_each_label_once() -> None:
    assert Readings((("0", 0.5), ("O", 0.25), ("D", 0.125))).chance("0", "O", "0", "7") == 0.75
