"""For the commands that take one design."""

import sys

import click

from mechwright.cli.printing import print_text
from mechwright.cli.reports.text import marks_text
from mechwright.cli.results import checked, refused
from mechwright.cli.sources import BY_NAME, Source
from mechwright.core.evaluation.report import Report
from mechwright.core.problems import Problem
from mechwright.pipeline import evaluate_document

file_argument = click.argument(
    "file", type=click.Path(exists=True, dir_okay=False, readable=False, allow_dash=True)
)
file_type_option = click.option(
    "--file-type",
    type=click.Choice(list(BY_NAME), case_sensitive=False),
    callback=lambda context, option, given: BY_NAME.get(given),
    help="How to read a named file or standard input. Else by its suffix or its content.",
)


def report_on(source: Source) -> Report:
    """The design's report. If it cannot be evaluated, this says where and why, and exits 1."""
    try:
        return evaluate_document(source.document(), source.settings)
    except Problem as problem:
        file = checked(source, refused(problem))
        print_text(marks_text(file, file.marks), err=True)
        sys.exit(1)
