import cv2
import numpy as np
import pytest

from gridkey.ocr.flatten.aspect import cell_aspect


@pytest.mark.parametrize("line_step", [12, 13, 14])
def test_a_pale_grid_outweighs_the_rhythm_of_black_text(line_step):
    page, width, height = np.full((800, 620), 255, np.uint8), 24, 22
    text = "shade some of the cells so that no two of them touch at a side " * 2
    for line in range(12):
        cv2.putText(page, text[3 * line :][:80], (40, 50 + line * line_step), cv2.FONT_HERSHEY_SIMPLEX, 0.38, 0)
    for at in range(9):
        page[200 + at * height, 240 : 240 + 8 * width] = page[200 : 200 + 8 * height, 240 + at * width] = 235
    cv2.rectangle(page, (240, 200), (240 + 8 * width, 200 + 8 * height), 0, 3)
    assert cell_aspect(page) == pytest.approx(width / height, rel=0.03)
