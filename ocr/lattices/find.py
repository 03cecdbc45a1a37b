"""The search as a whole: seeds, candidates grown from them, and the choice among rivals."""

import numpy as np

from ..geometry import Floats
from ..lattice import Lattice
from ..page import Page
from .candidates import (
    FAINTEST_LINE,
    Candidate,
    dotted_candidate,
    have_dots,
    line_strengths,
    may_divide,
    ruled_candidate,
)
from .canvas import Canvas
from .seeds import Seeds, find_seeds
from .surroundings import dots_run_out, lines_run_out, with_slashed_bands

MAX_TRIALS = 200
BATCH = 16
COMPLETE = 0.9  # fill at which a grid needs no second opinion
SPARSE = 0.7  # fill below which the lines may be a loop drawn between dots
SAME_PITCH = 1.25


def find_lattices(page: Page) -> list[Lattice]:
    """Every square-celled grid of at least 3 x 3 cells on the page, in reading order."""
    canvas = Canvas.of(page.image, page.scanned)
    candidates = _seeds_to_candidates(canvas, find_seeds(canvas))
    return _in_reading_order([_finished(canvas, candidate) for candidate in _winners(candidates)])


def _seeds_to_candidates(canvas: Canvas, seeds: Seeds) -> list[Candidate]:
    trials: list[Candidate] = []
    untried = np.ones(len(seeds.corners), bool)
    levels = np.array([canvas.level_for(pitch) for pitch in seeds.pitches])
    while untried.any() and len(trials) < MAX_TRIALS:
        # Most seeds lie in prose, and it is far quicker to dismiss them together.
        batch = np.flatnonzero(untried & (levels == levels[untried.argmax()]))[:BATCH]
        cells = seeds.cells[batch]
        for index, strength, dotted in zip(batch, line_strengths(canvas, cells), have_dots(canvas, cells), strict=True):
            if untried[index] and strength >= FAINTEST_LINE:
                trials.append(ruled_candidate(canvas, seeds.cells[index], strength))
                untried &= ~_explained(canvas, seeds, trials[-1])
                dotted &= trials[-1].fill < SPARSE
            else:
                dotted &= untried[index]
            if dotted:
                trials.append(dotted_candidate(canvas, seeds.cells[index]))
                untried &= ~_explained(canvas, seeds, trials[-1])
        untried[batch] = False
    return [trial for trial in trials if trial.fill]


def _explained(canvas: Canvas, seeds: Seeds, trial: Candidate) -> Floats:
    """The seeds that could only repeat this trial, or lose to it."""
    pitch, box = trial.lattice.pitch, trial.lattice.box
    ratios = seeds.pitches / pitch
    xs, ys = (seeds.corners + (seeds.rights + seeds.downs) / 2).T
    near = box.grown(pitch * 0.6 if trial.fill else 0)
    inside = (xs > near.left) & (xs < near.right) & (ys > near.top) & (ys < near.bottom)
    if trial.fill >= COMPLETE:
        parts = np.rint(1 / ratios)
        for count in set(parts[inside & (parts > 1) & (np.abs(parts * ratios - 1) < 0.1)].tolist()):
            if may_divide(canvas, trial, int(count)):
                inside &= parts != count
        return np.asarray(inside)
    phases = (seeds.corners - trial.lattice.nodes[0, 0]) / pitch
    in_step = (np.abs(phases - np.rint(phases)) < 0.25).all(axis=1)
    return np.asarray(inside & in_step & (ratios > 1 / SAME_PITCH) & (ratios < SAME_PITCH))


def _winners(candidates: list[Candidate]) -> list[Candidate]:
    kept: list[Candidate] = []
    for candidate in sorted(candidates, key=lambda c: -c.lattice.box.area):
        box = candidate.lattice.box
        rivals = [other for other in kept if other.lattice.box.overlap(box) > 0.3 * box.area]
        if all(_displaces(candidate, rival) for rival in rivals):
            kept = [other for other in kept if other not in rivals] + [candidate]
    return kept


def _displaces(smaller: Candidate, larger: Candidate) -> bool:
    """Whether a candidate explains the ink better than one that covers more of the page."""
    share = smaller.lattice.box.area / larger.lattice.box.area
    finer = larger.lattice.pitch / smaller.lattice.pitch
    if finer > 2.5:
        return share > 0.25 or larger.fill < COMPLETE
    if finer > SAME_PITCH:
        return share > 0.5 and not smaller.halved and not smaller.dotted
    if finer > 1 / SAME_PITCH:
        return smaller.fill**2 * share > larger.fill**2 and not smaller.dotted
    return finer > 0.4 and share > 0.8 and larger.halved


def _finished(canvas: Canvas, candidate: Candidate) -> Lattice:
    nodes = candidate.lattice.nodes
    if candidate.dotted:
        return Lattice(np.ascontiguousarray(nodes), cut_off=dots_run_out(canvas, nodes))
    nodes = with_slashed_bands(canvas, nodes)
    return Lattice(np.ascontiguousarray(nodes), cut_off=lines_run_out(canvas, nodes))


def _in_reading_order(lattices: list[Lattice]) -> list[Lattice]:
    """Row by row: a grid that begins above the middle of a row's first grid stands in that row."""
    rows: list[list[Lattice]] = []
    for lattice in sorted(lattices, key=lambda each: each.box.top):
        if rows and lattice.box.top < rows[-1][0].box.y:
            rows[-1].append(lattice)
        else:
            rows.append([lattice])
    return [lattice for row in rows for lattice in sorted(row, key=lambda each: each.box.left)]
