import cv2
import numpy as np

from gridkey.ocr.flatten import flatten
from gridkey.ocr.geometry import Box
from tests.ocr.sheets import sheet_picture


def board(ground, line):
    picture = np.full((320, 320, 3), ground, np.uint8)
    picture[20:301:40, 20:301] = picture[20:301, 20:301:40] = line
    return picture


def test_a_render_passes_untouched():
    page = flatten(sheet_picture())
    assert not page.scanned
    assert np.array_equal(page.image, sheet_picture()[..., 0])
    assert np.array_equal(page.detail(Box(100, 500, 400, 700), 1), sheet_picture()[500:700, 100:400, 0])


def test_a_small_screenshot_is_magnified():
    page = flatten(board(255, 0))
    assert page.image.shape == (960, 960)
    assert np.allclose(page.to_source(np.array([[61.5, 300.0]])), [[20.5, 100]])
    assert page.image[300, 55:68].argmin() == 61 - 55


def test_dark_mode_is_inverted_and_keeps_its_hues():
    picture = board((40, 30, 25), 200)
    cv2.circle(picture, (80, 80), 12, (60, 220, 60), -1)
    page = flatten(picture)
    assert page.inverted
    assert not page.scanned
    assert page.image[120, 120] == 255
    assert page.image[120, 61] < 80
    blue, green, red = page.detail(Box(240, 240, 241, 241), 1)[0, 0].astype(int)
    assert green > max(blue, red) + 100


def test_white_marks_on_a_coloured_ground_stay_visible_in_detail():
    picture = board((0, 130, 0), 0)
    cv2.circle(picture, (80, 80), 14, (255, 255, 255), -1)
    page = flatten(picture)
    assert not page.inverted
    assert page.image[120, 120] == 255
    detail = cv2.cvtColor(page.detail(Box(0, 0, 300, 300), 1), cv2.COLOR_BGR2GRAY)
    assert int(detail[240, 240]) - int(detail[120, 120]) > 100


def test_many_black_cells_are_not_dark_mode():
    picture = board(255, 0)
    picture[:140] = picture[:, :100] = 0
    for x in range(30, 300, 40):
        cv2.putText(picture, "17", (x, 90), cv2.FONT_HERSHEY_SIMPLEX, 0.5, (255, 255, 255))
    assert not flatten(picture).inverted
