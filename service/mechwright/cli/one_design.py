"""For the commands that take one design."""

import os
import sys
from pathlib import Path

import click

from mechwright.cli.printing import CannotRun, print_text
from mechwright.cli.reports.text import marks_text
from mechwright.cli.results import checked, refused
from mechwright.cli.sources import BY_NAME, STDIN, Source, type_of
from mechwright.cli.workspace import Workspace
from mechwright.core.evaluation.report import Report
from mechwright.core.names import quoted
from mechwright.core.problems import Problem
from mechwright.documents import FileType
from mechwright.naming import evaluate_named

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
        return source.report()
    except Problem as problem:
        tell_problem(source, problem)
        sys.exit(1)


def tell_problem(source: Source, problem: Problem) -> None:
    file = checked(source, refused(problem))
    print_text(marks_text(file, file.marks), err=True)


def report_named(name: str, workspace: Workspace, file_type: FileType | None = None) -> Report:
    """The report on a file or else, if there is no such file, on an example or a share code."""
    if name == STDIN or os.access(name, os.F_OK):
        return report_on(workspace.read(name, file_type))
    if type_of(name):
        raise CannotRun(f"There is no file {quoted(name)}.")
    try:
        return evaluate_named(name, workspace.settings_in(Path.cwd()))
    except Problem as problem:
        raise CannotRun(f"There is no file {quoted(name)}. {problem}") from None
