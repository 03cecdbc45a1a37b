from gridkey.solve.grid import Cell
from gridkey.solve.shapes import PENTOMINOES, TETROMINOES, bar, orientations, shape_name


def test_the_named_shapes_have_all_the_fixed_polyominoes_between_them():
    assert len({turned for shape in PENTOMINOES.values() for turned in orientations(shape)}) == 63
    assert len({turned for shape in TETROMINOES.values() for turned in orientations(shape)}) == 19


def test_a_shape_keeps_its_name_wherever_and_however_it_lies():
    for name, shape in [*PENTOMINOES.items(), *TETROMINOES.items()]:
        assert {shape_name(Cell(row + 3, col + 7) for row, col in turned) for turned in orientations(shape)} == {name}


def test_other_shapes_have_no_name():
    assert shape_name(bar(3)) is None
    assert shape_name([]) is None
