"""`mechwright render`."""

from collections.abc import Sequence
from pathlib import Path

import click

from mechwright.cli.one_design import file_argument, file_type_option, report_on
from mechwright.cli.options import waivers_option, with_workspace
from mechwright.cli.printing import CannotRun, write_file
from mechwright.cli.workspace import Workspace
from mechwright.core.problems import Problem
from mechwright.documents import FileType
from mechwright.formats import FORMATS


def _pairs(context: click.Context, option: click.Parameter, given: Sequence[str]) -> dict[str, str]:
    if not all("=" in each for each in given):
        raise click.BadParameter("Give NAME=VALUE.")
    return dict(each.split("=", 1) for each in given)


def _options_help() -> str:
    lines = [
        f"{each.name}: -O {option.name}={'|'.join(option.choices) or option.example}"
        for each in FORMATS.values()
        for option in each.options
    ]
    return "\b\n" + "\n".join(lines)


@click.command(epilog=_options_help())
@file_argument
@click.option("--format", "name", type=click.Choice(FORMATS), default="text", show_default=True)
@click.option(
    "--option",
    "-O",
    "options",
    multiple=True,
    callback=_pairs,
    metavar="NAME=VALUE",
    help="A setting of the format. They are listed below.",
)
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file, and not to standard output.",
)
@file_type_option
@waivers_option
@with_workspace
def render(
    file: str,
    name: str,
    options: dict[str, str],
    output: Path | None,
    file_type: FileType | None,
    workspace: Workspace,
) -> None:
    """Print a design's sheet, legal or not. `-` is standard input."""
    if output and output.resolve() == Path(file).resolve():
        raise click.UsageError("--output would overwrite the design.")
    report = report_on(workspace.read(file, file_type))
    try:
        content = FORMATS[name].render(report, options)
    except Problem as problem:
        raise CannotRun(str(problem)) from None
    if output:
        write_file(output, content)
    else:
        click.echo(content, nl=not content.endswith(b"\n"))
