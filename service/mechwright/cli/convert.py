"""`mechwright convert`."""

import click

from mechwright.cli.one_design import file_argument, file_type_option, report_on
from mechwright.cli.options import with_settings
from mechwright.cli.printing import print_json, print_text
from mechwright.cli.reports.text import marks_text
from mechwright.cli.results import checked
from mechwright.cli.sources import read_source
from mechwright.documents import FileType
from mechwright.pipeline import Settings


@click.command()
@file_argument
@file_type_option
@with_settings
def convert(file: str, file_type: FileType | None, settings: Settings) -> None:
    """Print a design as canonical JSON, pinned to its catalog. `-` is standard input."""
    source = read_source(file, settings, file_type)
    report = report_on(source, settings)
    # The JSON will not show what the conversion changed, so this is the last chance to say it.
    changed = [finding.to_json() for finding in source.document().findings]
    result = checked(source, report.to_json() | {"findings": changed})
    print_text(marks_text(result, result.marks), err=True)
    print_json(report.loaded.canonical())
