"""`mechwright render`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from mechwright import playing
from mechwright.cli.one_design import file_argument, file_type_option, report_on
from mechwright.cli.options import waivers_option, with_workspace
from mechwright.cli.printing import CannotRun, escaped, print_text, write_file
from mechwright.cli.sources import Source
from mechwright.cli.units import STATE_FILE
from mechwright.cli.workspace import Workspace
from mechwright.core.evaluation.document import Document
from mechwright.core.evaluation.report import Report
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
@click.option("--state", **STATE_FILE, help="A JSON file with a state, whose damage is marked.")
@file_type_option
@waivers_option
@with_workspace
def render(
    file: str,
    name: str,
    options: dict[str, str],
    output: Path | None,
    state: Any,
    file_type: FileType | None,
    workspace: Workspace,
) -> None:
    """Print a design's sheet, legal or not. `-` is standard input.

    FILE may also hold a unit of play, whose damage is then marked.
    """
    if output and output.resolve() == Path(file).resolve():
        raise click.UsageError("--output would overwrite the design.")
    source = workspace.read(file, file_type)
    try:
        report = _report_on_design_or_unit(source, state)
        content = FORMATS[name].render(report, options)
    except Problem as problem:
        raise CannotRun(str(problem)) from None
    if output:
        write_file(output, content)
    else:
        text = escaped(content.decode(), FORMATS[name].media_type.partition("/")[2])
        print_text(text.removesuffix("\n") + "\n", styled=False)


def _report_on_design_or_unit(source: Source, state: Any) -> Report:
    unit: Any = source.content.data if isinstance(source.content, Document) else None
    if not playing.is_unit(unit):
        report = report_on(source)
        if state is None:
            return report
        unit = {"design": source.document().data}
    given = {} if state is None else {"state": state}
    return playing.marked_report(unit | given, source.settings)
