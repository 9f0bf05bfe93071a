"""`mechwright render`."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import click

from mechwright import playing
from mechwright.cli.discovery import Designs, exclude_option, paths_argument
from mechwright.cli.many_designs import Output, Reports, output_option
from mechwright.cli.one_design import file_type_option
from mechwright.cli.options import waivers_option, with_workspace
from mechwright.cli.printing import CannotRun
from mechwright.cli.sources import Source
from mechwright.cli.units import STATE_FILE
from mechwright.cli.workspace import Workspace
from mechwright.core.evaluation.report import Report
from mechwright.core.problems import Problem
from mechwright.documents import FileType
from mechwright.formats import ALL_FORMATS


def _pairs(context: click.Context, option: click.Parameter, given: Sequence[str]) -> dict[str, str]:
    if not all("=" in each for each in given):
        raise click.BadParameter("Give NAME=VALUE.")
    return dict(each.split("=", 1) for each in given)


def _options_help() -> str:
    lines = [
        f"{each.name}: -O {option.name}={'|'.join(option.choices) or option.example}"
        for each in ALL_FORMATS.values()
        for option in each.options
    ]
    return "\b\n" + "\n".join(lines)


@click.command(epilog=_options_help())
@paths_argument
@click.option("--format", "name", type=click.Choice(ALL_FORMATS), default="text", show_default=True)
@click.option(
    "--option",
    "-O",
    "options",
    multiple=True,
    callback=_pairs,
    metavar="NAME=VALUE",
    help="A setting of the format. They are listed below.",
)
@output_option
@click.option("--state", **STATE_FILE, help="A JSON file with a state, whose damage is marked.")
@exclude_option
@file_type_option
@waivers_option
@with_workspace
def render(
    paths: Sequence[str],
    name: str,
    options: dict[str, str],
    output: str | None,
    state: Any,
    exclude: Sequence[str],
    file_type: FileType | None,
    workspace: Workspace,
) -> None:
    """Print a design's sheet, legal or not. `-` is standard input.

    For several files or a folder, --output is a folder, which gets a file for each design.
    A file may also hold a unit of play, whose damage is then marked.
    """
    chosen = ALL_FORMATS[name]
    designs = Designs(paths, workspace, exclude, file_type=file_type)
    written = Output(paths, output, chosen.suffix, designs)
    reports = Reports(designs, partial(_report_on_design_or_unit, state=state))
    for source, report in reports:
        try:
            content = chosen.render(report, options)
        except Problem as problem:
            raise CannotRun(str(problem)) from None
        written.add(source, content, chosen.media_type.partition("/")[2])
    reports.finish()


def _report_on_design_or_unit(source: Source, state: Any) -> Report:
    unit = source.document().data
    if not playing.is_unit(unit):
        report = source.report()
        if state is None:
            return report
        unit = {"design": unit}
    try:
        return playing.marked_report(
            unit | ({} if state is None else {"state": state}), source.settings
        )
    except Problem as problem:
        raise CannotRun(str(problem)) from None
