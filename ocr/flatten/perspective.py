"""Find the perspective in which a page's level and plumb lines would run as the measured ones do."""

import numpy as np

from ..geometry import Floats
from .directions import Directions

TOLERANCES = np.radians([12, 8, 5, 3, 2, 1.5, 1, 1])  # narrowed step by step, so that clutter drops out
# How strongly, against one clear patch, the view is believed to be square on.
NO_SHEAR = 0.05
NO_CONVERGENCE = 0.005
LEAST_EVIDENCE = 1.0  # clear patches
STEEPEST_CONVERGENCE = 0.9
FOCAL_LENGTH = 0.85  # of a usual phone camera, in long sides of the picture


def fit_perspective(directions: Directions, centre: Floats) -> Floats:
    """The homography from the picture to a flat page that keeps `centre`, and the scale there."""
    if directions.weights.sum() < LEAST_EVIDENCE:
        return np.eye(3)
    skew = _commonest_skew(directions)
    cos, sin = np.cos(skew), np.sin(skew)
    unskew = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]]) @ shifting(-centre)
    level, plumb = _vanishing_points(project(unskew, directions.places), directions.angles - skew, directions.weights)
    page_to_view = np.column_stack([_unit_step(level), _unit_step(plumb), [0, 0, 1]])
    page_to_view[:, :2] /= np.sqrt(np.linalg.det(page_to_view))
    return np.asarray(shifting(centre) @ np.linalg.inv(page_to_view) @ unskew)


def project(matrix: Floats, points: Floats) -> Floats:
    """Points through a homography; those beyond its horizon land far away on their own side."""
    moved = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(moved[..., :2] / np.maximum(moved[..., 2:], 0.05))


def shifting(by: Floats) -> Floats:
    return np.array([[1, 0, by[0]], [0, 1, by[1]], [0, 0, 1]])


def _commonest_skew(directions: Directions) -> float:
    skews = np.radians(np.arange(-45, 45))
    # Dots line up along diagonals as well, so a turn of 45 degrees needs clearly more support than none.
    support = np.exp(3 * np.cos(4 * (directions.angles - skews[:, None]))) @ directions.weights
    return float(skews[np.argmax(support * (1 + 0.1 * np.cos(4 * skews)))])


def _vanishing_points(places: Floats, angles: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Lines that meet in (1, a, b) have slope a + b (slope x - y), and likewise the plumb ones."""
    plumb = np.abs(np.sin(angles)) > np.abs(np.cos(angles))
    slopes = np.tan(np.where(plumb, np.pi / 2 - angles, angles))
    x, y = places.T
    terms = np.column_stack([~plumb, ~plumb * (slopes * x - y), plumb, plumb * (slopes * y - x)])
    belief = NO_SHEAR * np.outer([1, 0, 1, 0], [1, 0, 1, 0]) + np.diag([1e-6, NO_CONVERGENCE] * 2)
    fit = np.zeros(4)
    for tolerance in TOLERANCES:
        trust = weights / (1 + ((terms @ fit - slopes) / tolerance) ** 2) ** 2
        fit = np.linalg.solve(terms.T * trust @ terms + belief, terms.T * trust @ slopes)
    fit = np.clip(fit, -STEEPEST_CONVERGENCE, STEEPEST_CONVERGENCE)
    return np.array([1, fit[0], fit[1]]), np.array([fit[2], 1, fit[3]])


def _unit_step(vanishing_point: Floats) -> Floats:
    """Scale a vanishing point to a direction of length one in space, which undoes foreshortening."""
    return np.asarray(vanishing_point / np.linalg.norm(vanishing_point * [1, 1, FOCAL_LENGTH]))
