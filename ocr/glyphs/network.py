"""The trained convolutional network: its weights file and its forward pass."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..geometry import Floats

WEIGHTS = Path(__file__).with_name("weights.npz")
FORMAT = 1


@dataclass(frozen=True)
class Layer:
    """A convolution with weights of shape (rows, columns, inputs, outputs). A dense layer spans its input."""

    weights: Floats
    bias: Floats
    stride: int
    padding: int

    def apply(self, maps: Floats) -> Floats:
        """Convolve a batch of shape (count, rows, columns, channels)."""
        if edge := self.padding:
            maps = np.pad(maps, ((0, 0), (edge, edge), (edge, edge), (0, 0)))
        rows, columns, inputs, outputs = self.weights.shape
        windows = sliding_window_view(maps, (len(maps), rows, columns, inputs))[0, :: self.stride, :: self.stride, 0]
        patches = np.moveaxis(windows, 2, 0)
        result: Floats = patches.reshape(-1, rows * columns * inputs) @ self.weights.reshape(-1, outputs)
        result += self.bias
        return result.reshape(*patches.shape[:3], outputs)


@dataclass(frozen=True)
class Network:
    labels: tuple[str, ...]
    layers: tuple[Layer, ...]

    def probabilities(self, tiles: Floats) -> Floats:
        """A row for each tile, a column for each label."""
        maps = tiles[..., np.newaxis]
        for layer in self.layers[:-1]:
            maps = np.maximum(layer.apply(maps), 0)
        scores = self.layers[-1].apply(maps).reshape(len(tiles), -1).astype(np.float64)
        odds: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        return odds


def save_network(network: Network, path: Path) -> None:
    arrays: dict[str, Floats] = {
        "format": np.array(FORMAT),
        "labels": np.array(network.labels),
        "steps": np.array([(layer.stride, layer.padding) for layer in network.layers]),
    }
    for index, layer in enumerate(network.layers):
        arrays[f"weights{index}"] = layer.weights.astype(np.float16)
        arrays[f"bias{index}"] = layer.bias.astype(np.float32)
    with path.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)


def load_network(path: Path) -> Network:
    with np.load(path) as arrays:
        if arrays["format"] != FORMAT:
            raise ValueError(
                f"{path} holds glyph weights of format {arrays['format']}, not {FORMAT}; reinstall gridkey"
            )
        layers = tuple(
            Layer(np.ascontiguousarray(arrays[f"weights{index}"], np.float32), arrays[f"bias{index}"], stride, padding)
            for index, (stride, padding) in enumerate(arrays["steps"].tolist())
        )
        return Network(tuple(arrays["labels"].tolist()), layers)
