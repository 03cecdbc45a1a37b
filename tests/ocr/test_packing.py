import numpy as np
import pytest

from gridkey.ocr.packing import PackedTones


@pytest.mark.parametrize("shape", [(1, 1), (7, 13), (64, 64)])
def test_tones_come_back_within_a_step_or_two(shape):
    tones = np.random.default_rng(1).random(shape, np.float32).round(1)
    assert PackedTones(tones, 4).unpacked() == pytest.approx(tones, abs=6 / 255)
