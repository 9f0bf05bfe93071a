"""`mechwright roster`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from mechwright.cli.discovery import Designs, exclude_option, paths_argument
from mechwright.cli.many_designs import Reports
from mechwright.cli.one_design import file_type_option
from mechwright.cli.options import waivers_option, with_workspace
from mechwright.cli.printing import CannotRun, escaped, print_text, warn_of_other_names, write_file
from mechwright.cli.roster_tables import WRITERS
from mechwright.cli.sources import shown_path
from mechwright.cli.workspace import Workspace
from mechwright.core.problems import Problem
from mechwright.documents import FileType
from mechwright.roster import Roster, read_columns, read_sort


def _read_by(reader: Callable[[Sequence[str]], Any]) -> Callable[..., Any]:
    def read(context: click.Context, option: click.Parameter, given: Sequence[str]) -> Any:
        try:
            return reader(given)
        except Problem as problem:
            raise click.BadParameter(str(problem)) from None

    return read


@click.command()
@paths_argument
@click.option(
    "--columns",
    multiple=True,
    callback=_read_by(read_columns),
    metavar="STAT,…",
    help="The stats to show. Else each system's own.",
)
@click.option(
    "--sort",
    multiple=True,
    callback=_read_by(read_sort),
    metavar="[-]STAT,…",
    help="Stats, or name, system or valid. A minus puts the largest first.",
)
@click.option("--format", "name", type=click.Choice(WRITERS), default="table", show_default=True)
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file, and not to standard output.",
)
@exclude_option
@file_type_option
@waivers_option
@with_workspace
def roster(
    paths: Sequence[str],
    columns: list[str] | None,
    sort: dict[str, bool],
    name: str,
    output: Path | None,
    exclude: Sequence[str],
    file_type: FileType | None,
    workspace: Workspace,
) -> None:
    """Tabulate the stats of the designs in files and folders, with their totals."""
    designs = Designs(paths, workspace, exclude, file_type=file_type)
    if output and designs.has(output):
        raise click.UsageError("--output would overwrite a design.")
    table, reports = Roster(columns, sort), Reports(designs)
    for source, report in reports:
        try:
            table.add(report, path=shown_path(source.path))
        except Problem as problem:
            raise CannotRun(problem.flaws[0].detail) from None
    for system_id in sorted({row.system for row in table.rows}):
        warn_of_other_names("--columns", system_id, columns or ())
        warn_of_other_names("--sort", system_id, sort)
    content = WRITERS[name](table)
    if output:
        write_file(output, content.encode())
    else:
        # The tables have made each cell safe.
        print_text(escaped(content, name) if name == "json" else content, styled=False)
    reports.finish()
