"""How well a network reads a set of samples."""

import numpy as np

from gridkey.ocr.geometry import Floats
from gridkey.ocr.glyphs import labels
from gridkey.ocr.glyphs.network import Network

from .degrade import Quality
from .samples import Samples

# The caller knows which of these a place can hold, so taking one for another is no error.
LOOK_ALIKES = {"O": "0", labels.RING: "0", "I": "1"}
SURE = 0.99


def samples_to_chances(network: Network, samples: Samples) -> Floats:
    batches = np.array_split(samples.tiles, max(1, len(samples.tiles) // 32))
    return np.vstack([network.probabilities(batch.astype(np.float32) / 255) for batch in batches])


def score_table(network: Network, samples: Samples) -> str:
    merged = np.array([labels.ALL.index(LOOK_ALIKES.get(label, label)) for label in labels.ALL])
    chances = samples_to_chances(network, samples) @ np.eye(len(merged))[merged]
    answers = merged[samples.answers]
    right, sure = chances.argmax(axis=1) == answers, chances.max(axis=1) >= SURE
    best_digit_right = chances[:, : len(labels.DIGITS)].argmax(axis=1) == answers
    as_handwriting = chances.argmax(axis=1) == labels.ALL.index(labels.HANDWRITING)
    is_digit = samples.answers < len(labels.DIGITS)
    lines = ["quality  digits   right  among digits    sure  sure, wrong  as handwriting  other labels right"]
    for quality in Quality:
        chosen = samples.qualities == quality.value
        digits = chosen & is_digit
        lines.append(
            f"{quality.value:8} {digits.sum():6} {right[digits].mean():7.2%} {best_digit_right[digits].mean():13.2%}"
            f" {sure[digits].mean():7.2%} {(sure & ~right)[digits].sum():12} {as_handwriting[digits].sum():15}"
            f" {right[chosen & ~is_digit].mean():19.2%}"
        )
    return "\n".join(lines)
