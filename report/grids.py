"""The Report's grids, drawn for the terminal."""

from .figure.compose import figure_marks
from .figure.terminal import marks_to_terminal
from .model import Report
from .printable import printable
from .wording import heading_of


def report_to_grids(report: Report, colour: bool = False) -> str:
    several_files = len({result.source for result in report.puzzles}) > 1
    blocks = []
    for result in report.puzzles:
        if result.puzzle:
            source = f"{result.source}, " if several_files else ""
            caption = printable(f"{source}{heading_of(result)}: {result.key or result.status.value}")
            blocks.append(f"{caption}\n{marks_to_terminal(figure_marks(result), result.puzzle.cells, colour)}\n\n")
    return "".join(blocks)
