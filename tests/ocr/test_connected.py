import numpy as np

from gridkey.ocr.connected import connected_patches, outlines_to_boxes, patch_outlines


def test_outlines_give_the_boxes_of_the_numbered_patches():
    mask = np.random.default_rng(0).random((60, 80)) < 0.3
    mask[10:30, 10:30], mask[12:28, 12:28], mask[18:22, 18:22] = True, False, True
    stats = connected_patches(mask)[2][1:]
    numbered = np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:4]]).tolist()
    assert [18, 18, 22, 22] in numbered
    assert sorted(outlines_to_boxes(patch_outlines(mask)).tolist()) == sorted(numbered)


def test_a_blank_mask_has_no_boxes():
    assert outlines_to_boxes(patch_outlines(np.zeros((5, 5), bool))).shape == (0, 4)
