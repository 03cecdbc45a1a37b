from pathlib import Path

import numpy as np
import pytest

from gridkey.ocr.glyphs import labels
from gridkey.ocr.glyphs.network import WEIGHTS, Layer, load_network, save_network


def test_the_shipped_weights_are_small_and_know_every_label() -> None:
    assert load_network(WEIGHTS).labels == labels.ALL
    assert WEIGHTS.stat().st_size < 1_500_000


def test_a_layer_is_a_strided_padded_convolution() -> None:
    rng = np.random.default_rng(0)
    maps, weights, bias = rng.random((2, 6, 6, 3)), rng.random((3, 3, 3, 4)), rng.random(4)
    result = Layer(weights, bias, stride=2, padding=1).apply(maps)
    assert result.shape == (2, 3, 3, 4)
    assert np.allclose(result[1, 1, 2], np.tensordot(maps[1, 1:4, 3:6], weights, 3) + bias)
    assert np.allclose(result[0, 0, 0], np.tensordot(maps[0, :2, :2], weights[1:, 1:], 3) + bias)


def test_saved_weights_read_the_same(tmp_path: Path) -> None:
    network, tiles = load_network(WEIGHTS), np.random.default_rng(0).random((3, 32, 32), np.float32)
    save_network(network, tmp_path / "copy.npz")
    assert np.allclose(load_network(tmp_path / "copy.npz").probabilities(tiles), network.probabilities(tiles))


def test_weights_of_another_format_are_refused(tmp_path: Path) -> None:
    np.savez(tmp_path / "other.npz", format=99)
    with pytest.raises(ValueError, match="format 99"):
        load_network(tmp_path / "other.npz")
