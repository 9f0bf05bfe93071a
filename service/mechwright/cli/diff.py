"""`mechwright diff`."""

from collections.abc import Iterator
from typing import Any

import click

from mechwright.catalogs import Catalogs
from mechwright.cli.options import catalogs_option, system_argument
from mechwright.cli.printing import (
    CannotRun,
    change_line,
    inert,
    print_json,
    print_text,
    text_or_json_option,
)
from mechwright.core.problems import Problem


@click.command()
@system_argument
@click.argument("old")
@click.argument("new")
@text_or_json_option
@catalogs_option
def diff(system: str, old: str, new: str, as_json: bool, catalogs: Catalogs) -> None:
    """Show what SYSTEM's catalog version NEW adds to OLD, removes from it and changes in it."""
    versions = catalogs.versions_of(system)
    try:
        changes = versions.get(old).diff(versions.get(new))
    except Problem as problem:
        raise CannotRun(str(problem)) from None
    if as_json:
        print_json(changes)
    else:
        print_text("\n".join(_lines(changes)) + "\n")


def _lines(changes: dict[str, Any]) -> Iterator[str]:
    for key, sign, colour in (("added", "+", "green"), ("removed", "-", "red")):
        for entry in changes[key]:
            about = inert(
                f"{entry['id']}: {entry['name']} ({entry['kind']}, {entry['provenance']})"
            )
            yield click.style(f"{sign} {about}", fg=colour)
    for entry in changes["changed"]:
        yield click.style(f"~ {inert(entry['id'])}", fg="yellow")
        yield from (f"    {change_line(change)}" for change in entry["changes"])
    counts = ", ".join(f"{len(changes[key]):,} {key}" for key in ("added", "removed", "changed"))
    yield f"{changes['system']} {changes['from']} -> {changes['to']}: {counts}."
