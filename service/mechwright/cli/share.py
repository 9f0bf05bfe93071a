"""`mechwright share`."""

import click

from mechwright import sharing
from mechwright.cli.one_design import file_argument, file_type_option, report_on, tell_problem
from mechwright.cli.options import service_address, with_workspace
from mechwright.cli.printing import print_json, print_text, text_or_json_option
from mechwright.cli.workspace import Workspace
from mechwright.core.problems import Problem
from mechwright.documents import FileType


@click.command()
@file_argument
@click.option(
    "--workbench",
    metavar="URL",
    callback=service_address,
    help="Print a link that opens the design in the workbench at this address.",
)
@text_or_json_option
@file_type_option
@with_workspace
def share(
    file: str,
    workbench: str | None,
    as_json: bool,
    file_type: FileType | None,
    workspace: Workspace,
) -> None:
    """Print a code that holds the whole design. `-` is standard input."""
    source = workspace.read(file, file_type)
    try:
        code = sharing.share(report_on(source).loaded)
    except Problem as problem:
        tell_problem(source, problem)
        raise SystemExit(1) from None
    if as_json:
        print_json({"code": code, "path": f"/v1/shared/{code}"})
    else:
        print_text(f"{sharing.workbench_link(workbench, code) if workbench else code}\n")
