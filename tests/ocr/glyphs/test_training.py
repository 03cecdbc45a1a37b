"""The shipped weights still fit the code that draws their samples. Only labels that need no font are tried."""

from random import Random

import numpy as np
import pytest

from gridkey.ocr.glyphs import labels
from gridkey.ocr.glyphs.network import WEIGHTS, load_network
from training.degrade import Quality
from training.fonts import Fonts
from training.samples import draw_tile


@pytest.mark.parametrize("label", [labels.RING, labels.DISC, labels.FRAME, labels.DIAMOND, *labels.SHIP_ENDS])
def test_fresh_samples_read_as_their_label(label):
    rng, network = Random(0), load_network(WEIGHTS)
    tiles = np.stack([draw_tile(rng, Fonts((), ()), label, Quality.CLEAN) for _ in range(20)])
    assert np.mean(network.probabilities(tiles).argmax(axis=1) == network.labels.index(label)) >= 0.8
