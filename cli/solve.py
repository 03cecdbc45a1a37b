"""`gridkey solve`."""

import json
import shutil
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..errors import GridkeyError, UsageError
from ..report.document import report_to_json
from ..report.grids import report_to_grids
from ..report.model import Report
from ..report.spreadsheet import report_to_csv
from ..report.table import report_to_table
from ..stages.pool import guarded
from .console import print_failures, wants_colour
from .files import check_output, write_whole
from .inputs import Input, arguments_to_options, find_inputs, solve_inputs

OUTPUT_SUFFIXES = (".pdf", ".png", ".csv")


def run(arguments: Namespace) -> int:
    options = replace(arguments_to_options(arguments), debug=arguments.debug)
    inputs = find_inputs(arguments.files, options.password)
    for path in arguments.outputs:
        check_output(path, inputs)
        if path.suffix.lower() not in OUTPUT_SUFFIXES:
            raise UsageError(f"gridkey cannot write {path}; end the name in one of {', '.join(OUTPUT_SUFFIXES)}")
    report = solve_inputs(inputs, options)
    if arguments.json:
        print(json.dumps(report_to_json(report)))
    elif report.puzzles or not report.failures:
        _print_for_people(report, arguments.show)
    print_failures(report)
    for path in arguments.outputs if report.puzzles else ():
        # Damage in a PDF can show for the first time when its pages are copied.
        data = guarded(partial(_render, report, path, inputs, arguments.pages))
        if isinstance(data, GridkeyError):
            raise data
        write_whole(path, data)
    return report.exit_status


def _print_for_people(report: Report, show: bool) -> None:
    # A lone puzzle without a key would otherwise be answered with the word "solved".
    if show or (len(report.puzzles) == 1 and report.puzzles[0].key is None):
        print(report_to_grids(report, wants_colour()), end="")
    print(report_to_table(report, shutil.get_terminal_size((120, 24)).columns, wants_colour()), flush=True)


def _render(report: Report, path: Path, inputs: Sequence[Input], pages: tuple[int, ...] | None) -> bytes:
    suffix = path.suffix.lower()
    if suffix == ".csv":
        return report_to_csv(report)
    from ..report.sheets import Original, report_to_pdf, report_to_png

    originals = {given.name: Original(given.path, given.password, pages) for given in inputs if given.path}
    return report_to_pdf(report, originals) if suffix == ".pdf" else report_to_png(report, originals)
