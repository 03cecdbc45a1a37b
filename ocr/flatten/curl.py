"""Fit the smooth bend that is left of a page once its perspective is undone."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from ..geometry import Floats
from .directions import Directions

SPANS = 10  # of the spline, each way
KNOTS = SPANS + 3
TABLE_STEPS = 10_000  # the spline is looked up, at places far closer than pixels
TOLERANCES = np.radians([10, 6, 4, 2.5, 2])
# Against one clear patch: the cost of bending, of stretching across the lines, and of tilting them.
STIFFNESS = 0.006
NO_STRETCH = 0.001
NO_TILT = 0.0001


@dataclass(frozen=True, eq=False)
class Curl:
    """How far each place of the flat page has moved, as a cubic spline over the unit square."""

    shifts: Floats  # (2, KNOTS, KNOTS): x and y, by row and column

    def bend(self, points: Floats) -> Floats:
        across, down = _basis(points[:, 0]), _basis(points[:, 1])
        return np.asarray(points + np.einsum("anc,nc->na", down @ self.shifts, across))

    def unbend(self, points: Floats) -> Floats:
        flat = points
        for _ in range(3):
            flat = flat + points - self.bend(flat)
        return flat


NO_CURL = Curl(np.zeros((2, KNOTS, KNOTS)))


def fit_curl(directions: Directions) -> Curl:
    """The gentlest bend along which level and plumb lines take the measured directions."""
    plumb = np.abs(np.sin(directions.angles)) > np.abs(np.cos(directions.angles))
    slopes = np.tan(np.where(plumb, np.pi / 2 - directions.angles, directions.angles))
    curl, roughness = NO_CURL, _roughness()
    for tolerance in TOLERANCES:
        places = curl.unbend(directions.places)
        # Plumb lines are the level lines of the transposed page.
        sideways, upward = (
            _fit_shift(at[chosen], slopes[chosen], directions.weights[chosen], so_far, tolerance, roughness)
            for at, chosen, so_far in ((places[:, ::-1], plumb, curl.shifts[0].T), (places, ~plumb, curl.shifts[1]))
        )
        curl = Curl(np.stack([sideways.T, upward]))
    return curl


def _fit_shift(
    places: Floats, slopes: Floats, weights: Floats, so_far: Floats, tolerance: float, roughness: Floats
) -> Floats:
    x, y = places.T
    along = (_basis(x + 1e-3) - _basis(x - 1e-3)) / 2e-3
    terms = (_basis(y)[:, :, None] * along[:, None, :]).reshape(len(x), KNOTS**2)
    trust = weights / (1 + ((terms @ so_far.ravel() - slopes) / tolerance) ** 2) ** 2
    root = np.sqrt(trust)
    terms *= root[:, None]  # the product of a matrix with itself takes half the time
    return np.linalg.solve(terms.T @ terms + roughness, (root * slopes) @ terms).reshape(KNOTS, KNOTS)


def _basis(values: Floats) -> Floats:
    rows = np.rint(np.clip(values, 0, 1) * TABLE_STEPS).astype(int)
    return np.asarray(_basis_table().take(rows, axis=0, mode="clip"))


@cache
def _basis_table() -> Floats:
    distance = np.abs(np.linspace(0, SPANS, TABLE_STEPS + 1)[:, None] + 1 - np.arange(KNOTS))
    outer, inner = np.maximum(2 - distance, 0), np.maximum(1 - distance, 0)
    return np.asarray((outer * outer * outer - 4 * inner * inner * inner) / 6)


@cache
def _roughness() -> Floats:
    same = np.eye(KNOTS)
    first, second = (steps.T @ steps for steps in (np.diff(same, order, axis=0) for order in (1, 2)))
    bending = np.kron(same, second) + np.kron(second, same) + 2 * np.kron(first, first)
    cost = STIFFNESS * bending + NO_STRETCH * np.kron(first, same) + NO_TILT * np.kron(same, first)
    return np.asarray(cost * SPANS**2 + 1e-6 * np.eye(KNOTS**2))
