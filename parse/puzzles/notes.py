"""What one reading of a drawing found, what it had to choose, and what it could not explain."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from ...diagnostics import Diagnostic
from ...ocr.drawing import Mark
from ...solve.grid import Cell, Point
from ...solve.outcome import Place
from ...solve.puzzle import Clue, Symbol

FAINT_CHANCE = 0.004  # a reading that is less likely than this, relative to the best, is not considered


@dataclass(frozen=True)
class Choice:
    """Something that can be read in several ways: each with its likelihood relative to the first."""

    key: Hashable
    place: Place | None
    options: tuple[tuple[str, float], ...]


@dataclass
class Notes:
    overrides: Mapping[Hashable, str] = field(default_factory=dict)
    choices: dict[Hashable, Choice] = field(default_factory=dict)
    problems: list[Diagnostic] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)
    unread: dict[Cell, Diagnostic] = field(default_factory=dict)  # clues left out, which can only add solutions
    trust: float = 1  # in the classifier's chances, as the power to which they are raised

    def choose_glyph(self, key: Hashable, place: Place, chances: Sequence[tuple[str, float]]) -> str:
        return self.choose(key, place, [(name, chance**self.trust) for name, chance in chances])

    def choose(self, key: Hashable, place: Place | None, options: Sequence[tuple[str, float]]) -> str:
        """The likeliest option, unless this reading was told to take another."""
        ranked = sorted(options, key=lambda option: -option[1])
        best = ranked[0][1]
        likely = tuple((name, chance / best) for name, chance in ranked if chance >= FAINT_CHANCE * best)
        if len(likely) > 1:
            self.choices[key] = Choice(key, place, likely)
        return self.overrides.get(key, ranked[0][0])


@dataclass
class Contents:
    """What was found inside the grid."""

    clues: dict[Cell, Clue] = field(default_factory=dict)
    points: dict[Point, Symbol] = field(default_factory=dict)
    pictograms: dict[Cell, Mark] = field(default_factory=dict)
    dots: list[Cell] = field(default_factory=list)
    letters: dict[Point, Mark] = field(default_factory=dict)
    ground_symbols: dict[Cell, Symbol] = field(default_factory=dict)  # those that a cell's fill alone stands for
    shaded: set[Cell] = field(default_factory=set)  # with a fill that stands for nothing
    unexplained: dict[Cell, Diagnostic] = field(
        default_factory=dict
    )  # with marks that are no clue, and how to say that

    def with_symbols(self, named: Mapping[Cell, Symbol]) -> dict[Cell, Clue]:
        return self.clues | {cell: Clue(symbol=symbol) for cell, symbol in named.items()}
