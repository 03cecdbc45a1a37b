"""`python -m training` rebuilds the glyph weights and scores them on fonts that were not trained on."""

import argparse
from pathlib import Path

import cv2
import torch

from gridkey.ocr.glyphs.network import WEIGHTS, load_network, save_network

from .fit import BATCH_SIZE, fit_temperature, model_to_network, train_model
from .fonts import HELD_OUT_PACKAGES, PRINT_PACKAGES, packages_to_fonts
from .samples import draw_samples
from .score import score_table

CALIBRATION_SAMPLES = 10_000
TEST_SAMPLES = 30_000


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--samples", type=int, default=420_000, help="how many glyphs to draw")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--weights", type=Path, default=WEIGHTS, help="the file to write (default: the package's own)")
    parser.add_argument("--score-only", action="store_true", help="score the weights without training")
    arguments = parser.parse_args()
    if arguments.samples < BATCH_SIZE or arguments.epochs < 1:
        parser.error(f"training needs at least {BATCH_SIZE} samples and one epoch")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    # With more threads the order of sums, and so the weights, would depend on the machine.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    held_out = packages_to_fonts(HELD_OUT_PACKAGES)
    if not arguments.score_only:
        samples = draw_samples(packages_to_fonts(PRINT_PACKAGES), arguments.samples, arguments.seed)
        model = train_model(samples, arguments.epochs, arguments.seed)
        temperature = fit_temperature(model, draw_samples(held_out, CALIBRATION_SAMPLES, arguments.seed + 1))
        save_network(model_to_network(model, temperature), arguments.weights)
    print(score_table(load_network(arguments.weights), draw_samples(held_out, TEST_SAMPLES, arguments.seed + 2)))


if __name__ == "__main__":
    main()
