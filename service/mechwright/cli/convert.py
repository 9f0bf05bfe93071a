"""`mechwright convert`."""

from collections.abc import Sequence

import click

from mechwright.cli.discovery import Designs, exclude_option, paths_argument
from mechwright.cli.many_designs import Output, Reports, output_option
from mechwright.cli.one_design import file_type_option
from mechwright.cli.options import with_workspace
from mechwright.cli.printing import print_text
from mechwright.cli.reports.text import marks_text
from mechwright.cli.results import checked
from mechwright.cli.workspace import Workspace
from mechwright.core.output import json_bytes
from mechwright.documents import FileType


@click.command()
@paths_argument
@output_option
@exclude_option
@file_type_option
@with_workspace
def convert(
    paths: Sequence[str],
    output: str | None,
    exclude: Sequence[str],
    file_type: FileType | None,
    workspace: Workspace,
) -> None:
    """Print a design as canonical JSON, pinned to its catalog. `-` is standard input.

    For several files or a folder, --output is a folder, which gets a file for each design.
    """
    designs = Designs(paths, workspace, exclude, file_type=file_type)
    written, reports = Output(paths, output, ".json", designs), Reports(designs)
    for source, report in reports:
        # The JSON will not show what the conversion changed, so this is the last chance to say it.
        changed = [finding.to_json() for finding in source.document().findings]
        result = checked(source, report.header() | {"valid": report.valid, "findings": changed})
        print_text(marks_text(result, result.marks), err=True)
        written.add(source, json_bytes(report.loaded.canonical(), indent=True), "json")
    reports.finish()
