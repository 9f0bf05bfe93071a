"""`mechwright parts`."""

from typing import Any

import click

from mechwright.cli.options import system_argument, with_settings
from mechwright.cli.printing import (
    CannotRun,
    inert,
    print_json,
    print_text,
    shown,
    text_or_json_option,
)
from mechwright.core.catalogs.catalog import entry_json
from mechwright.core.catalogs.entries import Entry
from mechwright.core.problems import Problem
from mechwright.pipeline import Settings
from mechwright.systems import system_by_id


@click.command()
@system_argument
@click.argument("query", nargs=-1)
@click.option("--kind", help="Only this kind of entry. `weapon` is every kind of weapon.")
@click.option("--limit", type=click.IntRange(1), help="List this many at most.")
@text_or_json_option
@with_settings
def parts(
    system: str,
    query: tuple[str, ...],
    kind: str | None,
    limit: int | None,
    as_json: bool,
    settings: Settings,
) -> None:
    """Search SYSTEM's catalog, best match first. With no QUERY, list all of its parts.

    Exits 1 if nothing matches.
    """
    try:
        kinds = system_by_id(system).kinds_named(kind)
        catalog = settings.catalog_for(system)
    except Problem as problem:
        raise CannotRun(str(problem)) from None
    found = [entry_json(entry) for entry in catalog.search(" ".join(query), kinds)[:limit]]
    if as_json:
        print_json({"entries": found})
    else:
        print_text("".join(map(_lines, found)))
    if not found:
        raise click.ClickException(f"Catalog {catalog.version} of {system} has no such part.")


def _lines(entry: dict[str, Any]) -> str:
    figures = [
        f"{key} {shown(value)}"
        for key, value in entry.items()
        if key not in Entry.declared and not _has_rows(value)
    ]
    about = inert(f"{entry['name']} ({entry['kind']}, {entry['provenance']})")
    heading = f"{click.style(inert(entry['id']), bold=True)}: {about}\n"
    return heading + (f"    {', '.join(figures)}\n" if figures else "")


def _has_rows(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)
