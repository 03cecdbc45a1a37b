"""Fleets, banks, pictures and ciphers are read however they are drawn."""

from dataclasses import replace

import pytest

from fixtures.puzzles import Size, load_specimen
from fixtures.read_back import Verdict, judge_report, read_back
from fixtures.typeset import Entry, Style, random_style, typeset_booklet, with_gp_look
from gridkey import pipeline
from gridkey.solve.grid import Side

PLAIN = Style(marker="arrow", example_place="below", example_pitch=20)


@pytest.fixture
def faults(tmp_path):
    """What is not read back of a genre's puzzle, drawn in our plain style with these changes."""

    def read(genre, style=PLAIN, size=Size.EXAMPLE, **changes):
        path, specimen = tmp_path / "drawn.pdf", load_specimen(genre, size)
        drawn = typeset_booklet(
            [Entry(specimen) if size is Size.EXAMPLE else Entry(None, (specimen,))],
            0,
            path,
            style=replace(style, **changes),
        )
        findings = judge_report(drawn, pipeline.solve_files([path], pipeline.Options(jobs=1)))
        assert findings
        return [finding.reason for finding in findings if finding.verdict is not Verdict.RIGHT]

    return read


@pytest.mark.parametrize(
    "look",
    [
        {"fleet": "pointed", "fleet_order": "by length", "bank_scale": 0.83},
        {"fleet": "whole", "fleet_order": "upright", "bank_scale": 0.43, "fleet_half_width": 0.41},
        {"fleet": "outlined", "fleet_order": "by length", "bank_scale": 0.46},
        {"fleet": "outlined pieces", "fleet_order": "counted", "bank_scale": 0.9},
        {"fleet": "ruled", "bank_scale": 0.39, "bank_side": Side.RIGHT},
        {"fleet": "squares", "fleet_half_width": 0.34, "ship_grey": 0.5},
    ],
    ids=lambda look: look["fleet"],
)
def test_a_fleet_is_read(faults, look):
    assert faults("yajilin-battleship", **look) == []


@pytest.mark.parametrize(
    "look",
    [
        {"shapes": "solid", "bank_scale": 0.9, "bank_spacing": 1.4},
        {"shapes": "loose", "full_size_shapes": True, "bank_grey": 0.6},
        {"shapes": "loose", "bank_scale": 0.37},
        {"shapes": "outlined", "full_size_shapes": True},
        {"shapes": "loose", "bank_letters": False, "solution_has_banks": True},
    ],
    ids=lambda look: look["shapes"],
)
def test_a_bank_is_read_whole_and_without_its_copy(faults, look):
    assert faults("pentomino-tapa", **look) == []


@pytest.mark.parametrize(
    "look",
    [
        {"animals": "heads", "picture_size": 0.7},
        {"animals": "faces", "legend": "captions", "clue_shift": (0.1, 0.05)},
        {"animals": "silhouettes", "legend": "named first"},
        {"animals": "outlines", "legend": "none"},
    ],
    ids=lambda look: look["animals"],
)
def test_wolves_are_told_from_sheep(faults, look):
    assert faults("slitherlink-wolves-sheep", **look) == []


def test_a_white_tree_that_touches_a_line_is_still_white(faults):
    assert faults("tents-diagonal-twos", clue_shift=(0, -0.1), line_grey=0.72, ruling="dashed") == []


@pytest.mark.parametrize("family", ["hollow", "inlaid", "greek", "runes"])
def test_a_narrow_cipher_shape_sheds_its_small_letter(faults, family):
    assert faults("arrows-cipher", cipher=family, cipher_hint=True, cipher_size=0.85) == []


@pytest.mark.parametrize("family", ["tile", "disc", "ringed"])
def test_a_framed_cipher_shape_is_the_same_in_a_cell_as_beside_the_grid(faults, family):
    assert faults("skyscrapers-cipher", cipher=family, cipher_set=3, cipher_size=1.1) == []


@pytest.mark.parametrize(
    "look",
    [
        {"cipher": "hollow"},
        {"cipher": "greek", "cipher_size": 1.08},
        {"cipher": "runes", "cipher_size": 1.1},
        {"cipher": "ornament", "cipher_hint": True, "cipher_size": 1.15},
    ],
    ids=lambda look: look["cipher"],
)
def test_two_cipher_shapes_make_one_sum(faults, look):
    assert faults("japanese-sums-cipher", **look) == []


def test_a_full_size_bank_is_followed_to_its_last_row(faults):
    assert (
        faults("pentomino-battleship", size=Size.LARGE, shapes="outlined", full_size_shapes=True, bank_spacing=1.4)
        == []
    )


def test_a_grey_square_that_fills_its_clue_box_is_read(faults):
    assert faults("skyscrapers-even-odd", boxed_clues=True, circle_radius=0.44) == []


def test_a_small_marker_beyond_a_cipher_shape_is_no_shape(faults):
    assert faults("skyscrapers-cipher", cipher="greek", marker="barbed", marker_size=0.62) == []


def test_two_copies_of_a_hairline_ornament_give_no_wrong_solution(tmp_path):
    example, puzzle, *_ = read_back("skyscrapers-cipher", 933, tmp_path / "drawn.pdf")
    assert example.verdict is not Verdict.WRONG
    assert puzzle.verdict is Verdict.RIGHT


def test_the_bowl_of_a_large_digit_is_no_circle(tmp_path):
    findings = read_back("skyscrapers-even-odd", 642, tmp_path / "drawn.pdf")
    assert [finding.verdict for finding in findings] == [Verdict.RIGHT] * 2


@pytest.mark.parametrize("genre", ["magnets-toroidal", "magnets-regions", "arrows", "cave", "pentomino-battleship"])
def test_the_look_of_the_grand_prix_is_read(faults, genre):
    assert faults(genre, with_gp_look(replace(PLAIN, ruling="dashed", translucent_dots=True))) == []


def test_two_small_snowflakes_are_different_cipher_shapes(faults):
    assert faults("arrows-cipher", cipher="floral", cipher_set=4, cipher_size=0.9, example_pitch=15) == []


def test_the_tip_of_an_ornament_is_no_small_letter(faults):
    assert faults("arrows-cipher", random_style(323, wide=True)) == []


@pytest.mark.parametrize(
    ("genre", "seed"),
    [
        pytest.param("japanese-sums-cipher", 934, id="a marker beyond a list of shapes"),
        pytest.param("japanese-sums-cipher", 943, id="markers on a side without shapes"),
        pytest.param("japanese-sums-cipher", 989, id="the shapes of the grid above, over clues"),
        pytest.param("japanese-sums-cipher", 981, id="the same with clues below, and a pencil's tip"),
        pytest.param("japanese-sums-cipher", 6100, id="the dot of a small question mark"),
        pytest.param("skyscrapers-cipher", 944, id="hairlines on small discs"),
        pytest.param("japanese-sums-cipher", 13031, id="the next grid's marker where a shape could stand"),
        pytest.param("japanese-sums-cipher", 12011, id="two small flowers of one outline"),
        pytest.param("slitherlink-wolves-sheep", 14006, id="a legend's pictures that taper like markers"),
        pytest.param("magnets-toroidal", 14020, id="an example whose lattice takes in its clues"),
        pytest.param("magnets-toroidal", 14029, id="a half-drawn line beside a dot"),
        pytest.param("slitherlink-wolves-sheep", 17112, id="a sheep as round as a ring"),
        pytest.param("slitherlink-wolves-sheep", 17116, id="the dots of two grids above, one cell away"),
        pytest.param("loop-shaded", 17054, id="a bold 0 in the margin"),
        pytest.param("spiral-galaxies-battleships", 365, id="upright hollow ships"),
        pytest.param("star-battle", 7121, id="a count of stars above the next grid"),
        pytest.param("slitherlink-wolves-sheep", 7115, id="a legend in one line, with equals signs"),
        pytest.param("masyu-colorblind-yajilin", 7070, id="a crossing that the example's key lacks"),
        pytest.param("pentomino-tapa", 9161, id="the example's bank beside that of its solution"),
        pytest.param("pentomino-tapa", 416, id="a run of Os above a grid with a bank"),
        pytest.param("cave", 9135, id="a solution in colour over heavy lines"),
        pytest.param("japanese-sums-cipher", 7194, id="a narrow letter close to another, in a solution"),
        pytest.param("japanese-sums-cipher", 11194, id="a range between an example and the next grid"),
        pytest.param("star-battle", 11123, id="the next grid's count of stars, nearer than the own"),
        pytest.param("slitherlink-wolves-sheep", 11114, id="dots on the corners of a grey inside"),
        pytest.param("slitherlink-wolves-sheep", 11115, id="a legend just after a line of text"),
        pytest.param("yajilin-battleship", 11036, id="a hollow ship that seems to taper"),
        pytest.param("magnets-regions", 11200, id="pale dots beside heavy borders"),
        pytest.param("skyscrapers-cipher", 12058, id="an ornament that a paler cut would shatter"),
        pytest.param("magnets", 9079, id="bold digits in a column between ticks"),
        pytest.param("skyscrapers-cipher", 11155, id="a flower drawn in hairlines"),
        pytest.param("japanese-sums-cipher", 12007, id="very small Greek letters"),
        pytest.param("japanese-sums-cipher", 12024, id="two letters set smaller than single ones"),
        pytest.param("japanese-sums-cipher", 11192, id="a rune that points at the grid from close by"),
        pytest.param("statue-park", 91404, id="a bank that squares of half the size fit better"),
        pytest.param("pento-blokus", 93286, id="a bar that fits the squares of the example's bank too"),
        pytest.param("pentomino-areas", 91290, id="the same with the two sizes close together"),
        pytest.param("pentomino-tapa", 30162, id="a bar that is left over from two banks"),
        pytest.param("skyscrapers-even-odd", 30152, id="the bowl of a small 5"),
        pytest.param("japanese-sums-cipher", 9193, id="a bold E and F on small discs"),
    ],
)
def test_a_page_is_read_back_despite(tmp_path, genre, seed):
    findings = read_back(genre, seed, tmp_path / "drawn.pdf", style=random_style(seed, wide=True))
    assert {finding.verdict for finding in findings} == {Verdict.RIGHT}
