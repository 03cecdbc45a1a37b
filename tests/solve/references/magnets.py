"""Magnets and its variants."""

from gridkey.solve.grid import ORTHOGONAL, Cell
from gridkey.solve.puzzle import Puzzle, Symbol
from tests.solve import brute
from tests.solve.brute import Reference, number, symbols

_ROWS, _COLS = 2, 3
_POLES = {Symbol.PLUS: "+", Symbol.MINUS: "-"}


def _beside(cell, wrap):
    return [Cell(row % _ROWS, col % _COLS) if wrap else Cell(row, col) for row, col in brute.around(cell)]


def _borders(labels, wrap):
    if not wrap:
        return brute.borders_of(labels)
    steps = [(cell, way, cell.step(way)) for cell in labels for way in ORTHOGONAL]
    return frozenset(
        cell.edge(way) for cell, way, to in steps if labels[cell] != labels[to.row % _ROWS, to.col % _COLS]
    )


def magnets_reference(genre, layouts, wrap=False):
    def draw(rng):
        labels = dict(zip(brute.cells_of(_ROWS, _COLS), rng.choice(layouts), strict=True))
        givens = brute.scatter(rng, _ROWS, _COLS, rng.randint(0, 1), symbols(*_POLES, Symbol.CROSS))
        counts = [number(value, symbol=sign) for value in "011?" for sign in _POLES]
        outside = brute.scatter_outside(rng, _ROWS, _COLS, rng.randint(0, 2), counts)
        return Puzzle(genre, _ROWS, _COLS, givens, outside, borders=_borders(labels, wrap))

    def pair_up(plus, minus):
        if not plus:
            return not minus
        return any(pair_up(plus[1:], minus - {other}) for other in minus.intersection(_beside(plus[0], wrap)))

    def signs_form_magnets(puzzle, grid):
        return all(
            pair_up([cell for cell in region if grid[cell] == "+"], {cell for cell in region if grid[cell] == "-"})
            for region in puzzle.regions(wrap)
        )

    rules = {
        "givens": lambda p, grid: all(grid[cell] == _POLES.get(clue.symbol, ".") for cell, clue in p.clues.items()),
        "counts": lambda p, grid: all(
            clue.numbers[0].value in (None, line.count(_POLES[clue.symbol])) for clue, line in brute.views(p, grid)
        ),
        "equal signs are not adjacent": lambda p, grid: all(
            grid.get(other) != token for cell, token in grid.items() if token != "." for other in _beside(cell, wrap)
        ),
        "signs form magnets within regions": signs_form_magnets,
    }
    return Reference(genre, draw, lambda puzzle: brute.fillings(puzzle, ".+-"), rules)


REFERENCES = [
    magnets_reference("magnets", ["abcabc", "aabccb", "abbacc"]),
    magnets_reference("magnets-toroidal", ["abcabc", "abacbc", "abbacc"], wrap=True),
    magnets_reference("magnets-regions", ["aaaaaa", "aababb", "aaabbb", "abbcbb"]),
]
