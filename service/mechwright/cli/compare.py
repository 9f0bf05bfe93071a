"""`mechwright compare`."""

import click

from mechwright.cli.changes import main_lines, other_lines
from mechwright.cli.one_design import file_type_option, report_named
from mechwright.cli.options import waivers_option, with_workspace
from mechwright.cli.printing import inert, print_json, print_text, text_or_json_option
from mechwright.cli.workspace import Workspace
from mechwright.comparing import Comparison
from mechwright.documents import FileType


@click.command()
@click.argument("first")
@click.argument("second")
@click.option("--all", "whole", is_flag=True, help="List every change in a list, however many.")
@text_or_json_option
@file_type_option
@waivers_option
@with_workspace
def compare(
    first: str,
    second: str,
    whole: bool,
    as_json: bool,
    file_type: FileType | None,
    workspace: Workspace,
) -> None:
    """Show how the design SECOND differs from FIRST.

    Each is a file, `-` for standard input, an example such as lamtech/kestrel, or a share code.
    """
    before, after = (report_named(name, workspace, file_type) for name in (first, second))
    comparison = Comparison(before, after)
    if as_json:
        print_json(comparison.to_json())
        return
    main, rest = main_lines(comparison), other_lines(comparison, whole=whole)
    lines = [click.style(inert(f"{before.name} -> {after.name}"), bold=True)]
    lines += [f"  {line}" for line in main]
    lines += ["", "Other stats:", *(f"  {line}" for line in rest)] if rest else []
    lines += [] if main or rest else ["  No part, stat or finding differs."]
    print_text("\n".join(lines) + "\n")
