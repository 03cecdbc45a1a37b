"""Lines between pairs against brute force, on boards with enough pairs for the lines to get in each other's way."""

from collections import Counter
from functools import cache
from itertools import islice, pairwise
from random import Random

import pytest

from gridkey.solve import plain_sat
from gridkey.solve.expressions import TRUE
from gridkey.solve.formula import Formula
from gridkey.solve.grid import Cell
from gridkey.solve.outcome import Status
from gridkey.solve.puzzle import Clue, Puzzle, Symbol
from gridkey.solve.rules import paths
from gridkey.solve.rules.planarity import lines_cannot_cross
from gridkey.solve.search import Search
from gridkey.solve.solver import solve
from tests.solve.brute import STEPS, cells_of

BOARDS = 200
MOST_SOLUTIONS = 40  # a board with more is passed over


def around(cell):
    return [Cell(cell.row + down, cell.col + right) for down, right in STEPS.values()]


def draw(rng):
    """The ends of random walks. Some cells that are left over turn black, and at times two ends change places."""
    rows, cols = rng.randint(3, 5), rng.randint(4, 6)
    free, ends = cells_of(rows, cols), []
    for _ in range(rng.randint(2, 7)):
        walk = rng.sample(free, min(len(free), 1))
        while 0 < len(walk) < 9 and (steps := [cell for cell in around(walk[-1]) if cell in free and cell not in walk]):
            walk.append(min(steps, key=lambda cell: sum(near in walk for near in around(cell)) + rng.random()))
        if len(walk) > 1:
            free = [cell for cell in free if cell not in walk]
            ends += walk[0], walk[-1]
    if rng.random() < 0.3:
        ends[0], ends[-1] = ends[-1], ends[0]
    blocks = rng.sample(free, rng.randint(0, len(free)))
    clues = {end: Clue(letter="ABCDEFG"[index // 2]) for index, end in enumerate(ends)}
    clues |= dict.fromkeys(blocks, Clue(symbol=Symbol.BLOCK))
    return Puzzle("arukone", rows, cols, clues), list(zip(ends[::2], ends[1::2], strict=True))


def joinings(pairs, free, line=()):
    if not pairs:
        yield []
        return
    line = line or pairs[0][:1]
    for cell in around(line[-1]):
        if cell == pairs[0][1]:
            yield from ([(*line, cell), *rest] for rest in joinings(pairs[1:], free))
        elif cell in free:
            yield from joinings(pairs, free - {cell}, (*line, cell))


@cache
def boards():
    found = []
    for seed in range(BOARDS):
        puzzle, pairs = draw(Random(seed))
        solutions = list(islice(joinings(pairs, set(puzzle.cells) - set(puzzle.clues)), MOST_SOLUTIONS + 1))
        if len(solutions) <= MOST_SOLUTIONS:
            found.append((puzzle, pairs, solutions))
    return found


def white_cells(puzzle):
    return [cell for cell in puzzle.cells if cell not in puzzle.clues or puzzle.clues[cell].letter]


def fills(puzzle, lines):
    return sum(map(len, lines)) == len(white_cells(puzzle))


def tokens(puzzle, lines):
    steps = {frozenset(step) for line in lines for step in pairwise(line)}
    return tuple(
        "".join(way for way, near in zip(STEPS, around(cell), strict=True) if {cell, near} in steps) or "."
        for cell in puzzle.cells
    )


def assert_solved_as(puzzle, solutions):
    expected = sorted(tokens(puzzle, lines) for lines in solutions)
    listed = solve(puzzle, limit=MOST_SOLUTIONS + 1, explain=False)
    assert sorted(sum(solution.tokens, ()) for solution in listed.solutions) == expected, puzzle
    assert listed.status is [Status.UNSOLVABLE, Status.SOLVED, Status.MULTIPLE][min(len(expected), 2)]
    if len(expected) > 1:
        varied = tuple(cell for cell, *held in zip(puzzle.cells, *expected, strict=True) if len(set(held)) > 1)
        assert solve(puzzle).differing == varied, puzzle


def test_the_boards_are_of_every_kind():
    kinds = Counter(
        (min(len(solutions), 2), all(fills(puzzle, lines) for lines in solutions)) for puzzle, _, solutions in boards()
    )
    assert all(kinds[kind] >= 2 for kind in [(0, True), (1, True), (1, False), (2, False)]), kinds
    assert sum(len(white_cells(puzzle)) < len(puzzle.cells) for puzzle, _, _ in boards()) >= 50


def test_solutions_and_differing_cells_are_those_of_brute_force():
    for puzzle, _, solutions in boards():
        assert_solved_as(puzzle, solutions)


def test_so_they_are_if_every_cell_must_be_used():
    for puzzle, _, solutions in boards():
        full = Puzzle("arukone-full", puzzle.rows, puzzle.cols, puzzle.clues)
        assert_solved_as(full, [lines for lines in solutions if fills(puzzle, lines)])


def test_two_solutions_without_room_for_a_detour_are_those_of_the_general_rules(monkeypatch):
    rows = ["AC......", "......D.", "........", "....AB.B", "....D...", "......C.", "........", "........"]
    clues = {cell: Clue(letter=letter) for cell in cells_of(8, 8) if (letter := rows[cell.row][cell.col]) != "."}
    listed = solve(Puzzle("arukone", 8, 8, clues), limit=3)
    monkeypatch.setattr(paths, "MOST_LISTED", 2)
    general = solve(Puzzle("arukone", 8, 8, clues), limit=3)
    assert (len(listed.solutions), listed.exhausted, general.exhausted) == (2, True, True)
    assert {each.tokens for each in listed.solutions} == {each.tokens for each in general.solutions}


def test_the_plain_solver_goes_on_from_turn_to_turn(monkeypatch):
    monkeypatch.setattr(plain_sat, "MOST_CONFLICTS", 1)
    pigeons = Formula()
    holes = [pigeons.choice(range(4)) for _ in range(5)]
    for hole in range(4):
        pigeons.at_most_one(each[hole] for each in holes)
    with pytest.raises(plain_sat.TooHard):
        plain_sat.PlainSat(pigeons.constraints, pigeons.unknowns, turns=1).find([], pigeons.deadline)
    assert plain_sat.PlainSat(pigeons.constraints, pigeons.unknowns, turns=1000).find([], pigeons.deadline) is None


def can_be_uncrossed(pairs, lines, puzzle):
    formula = Formula()
    owner = {cell: {} for cell in white_cells(puzzle)}
    owner |= {cell: {name: TRUE} for name, line in enumerate(lines) for cell in line}
    lines_cannot_cross(formula, owner, pairs)
    return Search(formula).find() is not None


def test_planarity_excludes_no_solution():
    for puzzle, pairs, solutions in boards():
        assert all(can_be_uncrossed(pairs, lines, puzzle) for lines in solutions[:5]), puzzle


def test_planarity_alone_refutes_pairs_that_alternate_round_the_frame():
    formula = Formula()
    pairs = [(Cell(0, 0), Cell(5, 5)), (Cell(0, 5), Cell(5, 0))]
    owner = {cell: formula.flags(range(2)) for cell in cells_of(6, 6)}
    owner |= {end: {name: TRUE} for name, pair in enumerate(pairs) for end in pair}
    lines_cannot_cross(formula, owner, pairs)
    assert Search(formula).find() is None
