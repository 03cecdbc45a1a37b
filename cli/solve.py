"""`gridkey solve`."""

import json
import shutil
from argparse import Namespace

from ..pipeline import solve_files
from ..report.document import report_to_json
from ..report.table import report_to_table
from .console import print_failures, progress_bar, wants_colour
from .inputs import arguments_to_options, expand_folders


def run(arguments: Namespace) -> int:
    options = arguments_to_options(arguments)
    with progress_bar() as progress:
        report = solve_files(expand_folders(arguments.files), options, progress)
    if arguments.json:
        print(json.dumps(report_to_json(report)))
    elif report.puzzles or not report.failures:
        print(report_to_table(report, shutil.get_terminal_size((120, 24)).columns, wants_colour()))
    print_failures(report)
    return report.exit_status
