import numpy as np

from gridkey.ocr.lattice import EXACT, Lattice


def test_a_mesh_lies_where_its_single_places_do_also_in_the_margins():
    even = 40.0 * np.dstack(np.indices((4, 6))[::-1])
    lattice = Lattice(even + np.random.default_rng(1).normal(100, 3, even.shape))
    xs, ys = np.linspace(-2, 7, 28), np.linspace(-1.5, 4, 12)
    assert np.allclose(np.dstack(lattice.mesh_to_page(xs, ys)), lattice.to_page(*np.meshgrid(xs, ys)))


def test_a_lattice_is_squared_up_only_within_the_error_of_measuring():
    even = 100 + 40.0 * np.dstack(np.indices((5, 7))[::-1])
    measured = Lattice(even + np.random.default_rng(1).uniform(-0.3, 0.3, even.shape))
    assert np.allclose(measured.squared_up().nodes, even, atol=0.15)
    assert measured.squared_up().drift < EXACT < measured.drift
    oblong = Lattice(even * [1, 1.05])
    assert oblong.squared_up() is oblong
