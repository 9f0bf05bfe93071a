"""`mechwright convert`."""

import click

from mechwright.cli.one_design import file_argument, file_type_option, report_on
from mechwright.cli.options import with_workspace
from mechwright.cli.printing import print_json, print_text
from mechwright.cli.reports.text import marks_text
from mechwright.cli.results import checked
from mechwright.cli.workspace import Workspace
from mechwright.documents import FileType


@click.command()
@file_argument
@file_type_option
@with_workspace
def convert(file: str, file_type: FileType | None, workspace: Workspace) -> None:
    """Print a design as canonical JSON, pinned to its catalog. `-` is standard input."""
    source = workspace.read(file, file_type)
    report = report_on(source)
    # The JSON will not show what the conversion changed, so this is the last chance to say it.
    changed = [finding.to_json() for finding in source.document().findings]
    result = checked(source, report.header() | {"valid": report.valid, "findings": changed})
    print_text(marks_text(result, result.marks), err=True)
    print_json(report.loaded.canonical())
