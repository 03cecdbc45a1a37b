import pickle
from functools import cache

import cv2
import numpy as np
import pytest

from gridkey.ocr.flatten import flatten
from gridkey.ocr.geometry import Box
from tests.ocr.sheets import BLACK_CELL, GREY_CELLS, NODES, Camera, cell_middle, sheet_picture


def locate(page, camera, targets):
    """Where places of the sheet have landed on the page, by Newton's method."""
    places = np.tile(np.array(page.image.shape[::-1]) / 2, (targets.size // 2, 1))
    for _ in range(8):
        here, right, down = (camera.to_sheet(page.to_source(places + step)) for step in ([0, 0], [1, 0], [0, 1]))
        slopes = np.stack([right - here, down - here], axis=-1)
        places += np.linalg.solve(slopes, (targets.reshape(-1, 2) - here)[..., None])[..., 0]
    return places.reshape(targets.shape)


def assert_upright_and_square(page, camera):
    nodes = locate(page, camera, NODES)
    across, down = np.diff(nodes[..., 0], axis=1), np.diff(nodes[..., 1], axis=0)
    pitch = across.mean()
    assert pitch > 25
    assert down.mean() == pytest.approx(pitch, rel=0.04)
    assert np.ptp(nodes[..., 1], axis=1).max() < 0.1 * pitch
    assert np.ptp(nodes[..., 0], axis=0).max() < 0.1 * pitch


@cache
def usual_page():
    return flatten(Camera().shoot(sheet_picture()))


def level_at(page, camera, place):
    x, y = locate(page, camera, place).round().astype(int)
    return page.image[y - 3 : y + 4, x - 3 : x + 4].mean()


@pytest.mark.parametrize(
    ("camera", "prose", "dots"),
    [
        (Camera(), True, False),
        (Camera(degrees=93, size=(1400, 1100), zoom=0.65), True, False),
        (Camera(degrees=176), True, True),
        (Camera(degrees=-30, keystone=(-0.2, 0.3), zoom=0.7), True, False),
        (Camera(degrees=-85, zoom=1.25, size=(640, 480)), False, False),
        (Camera(degrees=188, zoom=1.2, size=(600, 800)), False, True),
    ],
    ids=["askew", "sideways", "upside-down-dots", "steep", "small-bare-sideways", "bare-dots-upside-down"],
)
def test_a_photo_comes_out_upright_and_square(camera, prose, dots):
    page = flatten(camera.shoot(sheet_picture(prose, dots)))
    assert page.scanned
    assert not page.inverted
    assert_upright_and_square(page, camera)


def test_shadow_and_table_go_and_fills_stay():
    page, camera = usual_page(), Camera()
    assert min(level_at(page, camera, cell_middle(row, col)) for row, col in [(1, 0), (5, 0), (2, 5)]) > 245
    assert level_at(page, camera, cell_middle(*BLACK_CELL)) < 30
    assert all(165 < level_at(page, camera, cell_middle(*cell)) < 220 for cell in GREY_CELLS)
    rim = np.ones(page.image.shape, bool)
    rim[40:-40, 40:-40] = False
    assert np.mean(page.image[rim] < 200) < 0.001


def test_detail_shows_what_the_image_shows():
    page = usual_page()
    left, top = locate(page, Camera(), NODES[0, 0]).astype(int) - 10
    detail = page.detail(Box(left, top, left + 301, top + 200), 2)
    assert detail.shape == (400, 602, 3)
    halved = cv2.resize(cv2.cvtColor(detail, cv2.COLOR_BGR2GRAY), (301, 200), interpolation=cv2.INTER_AREA)
    assert np.abs(halved.astype(int) - page.image[top : top + 200, left : left + 301]).mean() < 3
    assert page.detail(Box(-900, -900, -800, -850), 1).min() == 255


def test_show_through_goes_and_red_print_is_dark():
    front = sheet_picture().copy()
    front[..., 2] = np.maximum(front[..., 2], 220)
    back = 0.95 + 0.05 * cv2.GaussianBlur(sheet_picture()[::-1], (0, 0), 2) / 255
    camera = Camera()
    page = flatten(camera.shoot((front * back).astype(np.uint8)))
    assert level_at(page, camera, cell_middle(*BLACK_CELL)) < 60
    x, y = locate(page, camera, np.array([450.0, 1150.0])).astype(int)
    assert np.percentile(page.image[y - 60 : y + 20, x - 200 : x + 200], 1) > 235


def test_a_hard_shadow_is_not_taken_for_a_fill():
    camera = Camera(zoom=1.3)
    photo = camera.shoot(sheet_picture())
    photo[:, :420] = photo[:, :420] * 0.6
    page = flatten(photo)
    assert level_at(page, camera, cell_middle(1, 0)) > 240
    assert_upright_and_square(page, camera)


def test_padding_is_told_from_blank_paper():
    camera = Camera(degrees=12)
    page = flatten(camera.shoot(sheet_picture())[:, :700])
    seen = page.in_view(locate(page, camera, NODES))
    assert seen[:, :4].all()
    assert not seen[0, -1]


def test_a_level_photo_with_its_noise_compressed_away_is_still_a_photo():
    light = np.linspace(0.45, 0.8, sheet_picture().shape[1])[:, None]
    photo = (cv2.GaussianBlur(sheet_picture(), (0, 0), 1.5) * light).astype(np.uint8) // 2 * 2
    page = flatten(photo)
    assert page.scanned
    assert page.image[-60, 40:-40].min() > 245


def test_the_grain_of_a_table_does_not_bend_the_page():
    camera = Camera(zoom=0.6)
    photo = camera.shoot(sheet_picture())
    xs, ys = np.meshgrid(*map(np.arange, camera.size))
    places = camera.to_sheet(np.stack([xs, ys], axis=-1))
    table = ((places < 0) | (places > sheet_picture().shape[1::-1])).any(axis=-1)
    photo[table & ((xs + 2 * ys) % 50 < 12)] //= 2
    assert_upright_and_square(flatten(photo), camera)


@pytest.mark.parametrize("shape", [(16, 16), (16, 3000), (700, 20), (300, 400)])
@pytest.mark.parametrize("levels", [(0, 1), (255, 256), (0, 256), (100, 110)], ids=["black", "white", "noise", "grey"])
def test_a_picture_of_nothing_gives_a_page(shape, levels):
    page = flatten(np.random.default_rng(1).integers(*levels, (*shape, 3), dtype=np.uint8))
    assert page.image.dtype == np.uint8
    assert 0 < page.image.size < 20e6
    assert page.detail(Box(0, 0, 10, 7), 1.5).shape[:2] == (10, 15)


def test_what_is_in_view_can_be_asked_in_another_process():
    page, places = usual_page(), np.array([[300.0, 300], [-5000, 300]])
    assert pickle.loads(pickle.dumps(page.in_view))(places).tolist() == [True, False]
