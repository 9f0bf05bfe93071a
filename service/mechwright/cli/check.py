"""`mechwright check`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from mechwright.cli import reports
from mechwright.cli.checking import each_checked
from mechwright.cli.discovery import Designs, exclude_option, paths_argument
from mechwright.cli.one_design import file_type_option
from mechwright.cli.options import waivers_option, with_workspace
from mechwright.cli.printing import CannotRun, counted, print_text, write_file
from mechwright.cli.reports.github import tell_the_runner
from mechwright.cli.reports.text import summary
from mechwright.cli.results import SEVERITIES, Run
from mechwright.cli.sources import STDIN
from mechwright.cli.workspace import Workspace
from mechwright.core.names import listed
from mechwright.core.results.findings import Severity
from mechwright.documents import FileType


def _report_files(
    context: click.Context, option: click.Parameter, given: Sequence[str]
) -> dict[Path, str]:
    files = {}
    for each in given:
        name, _, path = each.partition("=")
        if name not in reports.NAMES or path in ("", STDIN):
            raise click.BadParameter(f"Give FORMAT=FILE, where FORMAT is {listed(reports.NAMES)}.")
        files[Path(path)] = name
    return files


@click.command()
@paths_argument
@click.option(
    "--format",
    "report",
    type=click.Choice(reports.NAMES),
    default="text",
    show_default=True,
    help="The report to print.",
)
@click.option(
    "--report",
    "report_files",
    multiple=True,
    callback=_report_files,
    metavar="FORMAT=FILE",
    help="Also write a report to a file.",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--min-severity",
    type=click.Choice(SEVERITIES),
    default="note",
    show_default=True,
    help="List nothing milder than this. It is still counted.",
)
@click.option("--fix", is_flag=True, help="Apply the findings' fixes to JSON and YAML files.")
@click.option("--since", metavar="REF", help="Also show what changed since this Git commit.")
@click.option("--server", metavar="URL", help="Have a running service evaluate the designs.")
@click.option(
    "--designs-only",
    is_flag=True,
    help="Pass over named files that are not designs, and succeed if none is. For hooks.",
)
@exclude_option
@file_type_option
@waivers_option
@with_workspace
def check(
    paths: Sequence[str],
    report: str,
    report_files: dict[Path, str],
    strict: bool,
    min_severity: Severity,
    fix: bool,
    since: str | None,
    server: str | None,
    designs_only: bool,
    exclude: Sequence[str],
    file_type: FileType | None,
    workspace: Workspace,
) -> None:
    """Check the designs in files and folders. `-` is standard input.

    Exits 0 if all are legal, 1 if one is illegal or unreadable, and 2 if it could not run or found
    no design.
    """
    if fix and (server is not None or STDIN in paths):
        raise click.UsageError("--fix works on files, without --server.")
    history = None
    if since is not None:
        from mechwright.cli.history import History

        history = History(since, paths)
    designs = Designs(paths, workspace, exclude, file_type=file_type, designs_only=designs_only)
    files = list(each_checked(designs, server, fix=fix))
    if not files and not designs_only:
        others = len(designs.passed_over)
        passed = f" Passed over {counted(others, 'other file')}." if others else ""
        raise CannotRun(f"Found no design to check.{passed}")
    if any(path.resolve() == Path(file.path).resolve() for path in report_files for file in files):
        raise click.UsageError("--report would overwrite a design.")
    changed = history.changed(files, designs, workspace) if history else ()
    run = Run(files, designs.passed_over, strict, min_severity, since, changed)
    print_text(reports.written(report, run), styled=report == "text")
    if report in reports.SILENT_ON_COUNTS:
        click.echo(summary(run), err=True)
    if report == "github":
        tell_the_runner(run)
    for path, name in report_files.items():
        text = reports.written(name, run)
        write_file(path, (click.unstyle(text) if name == "text" else text).encode())
    sys.exit(0 if run.passed else 1)
