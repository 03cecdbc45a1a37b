"""The Report's grids, drawn for the terminal."""

from .figure.compose import figure_marks
from .figure.terminal import marks_to_terminal
from .model import Report
from .printable import printable
from .wording import heading_of


def report_to_grids(report: Report, colour: bool = False) -> str:
    return "".join(
        f"{printable(heading_of(result))}: {printable(result.key or result.status.value)}\n"
        f"{marks_to_terminal(figure_marks(result), result.puzzle.cells, colour)}\n\n"
        for result in report.puzzles
        if result.puzzle
    )
