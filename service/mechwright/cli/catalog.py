"""`mechwright catalog`."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from mechwright.catalog_versions import GROUP_VERSION, CatalogError
from mechwright.catalogs import Catalogs, catalog_files, checked_catalog, versions_beside
from mechwright.cli.options import catalogs_option, system_id
from mechwright.cli.printing import CannotRun, counted, inert, print_text, write_file
from mechwright.core import limits
from mechwright.core.catalogs.catalog import Catalog
from mechwright.core.catalogs.entries import TABLE
from mechwright.core.names import listed
from mechwright.core.output import json_bytes
from mechwright.core.problems import Problem
from mechwright.spreadsheets import cells, exporting
from mechwright.spreadsheets.importing import Import, Options
from mechwright.systems import system_by_id

_DECIMAL_MARKS = {"point": cells.POINT, "comma": cells.COMMA}
_EXPORTERS = {".csv": exporting.as_csv, ".xlsx": exporting.as_xlsx}


def _renamed(context: click.Context, option: click.Parameter, given: list[str]) -> dict[str, str]:
    if not all("=" in each for each in given):
        raise click.BadParameter("Give it as HEADING=KEY, or as HEADING= to leave a column out.")
    return dict(each.rsplit("=", 1) for each in given)


def _sheet_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        click.option("--encoding", help="For a CSV file that is not UTF-8, such as cp1252."),
        click.option(
            "--decimal",
            "decimal_mark",
            type=click.Choice(list(_DECIMAL_MARKS)),
            callback=lambda context, option, given: _DECIMAL_MARKS.get(given),
            help="The decimal mark, for a sheet whose numbers could be read either way.",
        ),
        click.option(
            "--column",
            "renamed",
            multiple=True,
            callback=_renamed,
            metavar="HEADING=KEY",
            help="Read a column as this key. With no key, leave it out.",
        ),
        click.option("--kind", help="The kind of the parts for which the sheet gives none."),
        click.option(
            "--extends",
            metavar="VERSION",
            help="The version that it adds to. Else our newest, unless the sheet has every table.",
        ),
    ):
        command = option(command)
    return command


@click.group()
def catalog() -> None:
    """Make a group's catalog from a spreadsheet, export one, or check one."""


@catalog.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@click.option("--system", required=True, callback=system_id, help="The system that it is for.")
@click.option("--version", required=True, help="With your group's name, such as club-1.0.0.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="A .json file, or a folder of catalogs. Else standard output.",
)
@click.option("--description", help="What the catalog holds.")
@_sheet_options
def import_(
    file: str,
    system: str,
    version: str,
    output: Path | None,
    description: str | None,
    extends: str | None,
    **options: Any,
) -> None:
    """Make a catalog version from a CSV, XLSX or ODS file of parts.

    Each part has a row, under a header of its keys. A fault is told with its sheet and cell, and
    then nothing is written and it exits 1.
    """
    if not GROUP_VERSION.fullmatch(version):
        raise click.UsageError("A group's version carries the group's name, as in club-1.0.0.")
    if output and output.suffix.lower() != ".json":
        output = output / system / f"{version}.json"
    head = {"system": system, "version": version, "extends": extends, "description": description}
    try:
        made, data = _imported(file, head, output and output.parent, Options(**options))
    except Problem as problem:
        _tell(file, problem)
        sys.exit(1)
    if output:
        write_file(output, _file_bytes(data))
    else:
        click.echo(_file_bytes(data), nl=False)
    click.echo(_summary(str(output or file), made, data), err=True)
    if output and output.parts[-2:] != (system, f"{version}.json"):
        click.echo(f"To use it, keep it as {system}/{version}.json in your catalogs.", err=True)


@catalog.command()
@click.option("--system", required=True, callback=system_id, help="The system.")
@click.option("--version", help="The version to export. Else our newest.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A .csv or .xlsx file. Else CSV goes to standard output.",
)
@click.option("--kind", help="Only this kind of entry. `weapon` is every kind of weapon.")
@click.option("--own", is_flag=True, help="Leave out what the version only inherits.")
@catalogs_option
def export(
    system: str,
    version: str | None,
    output: Path | None,
    kind: str | None,
    own: bool,
    catalogs: Catalogs,
) -> None:
    """Write a catalog's parts and tables as a spreadsheet that `import` reads."""
    exporter = _EXPORTERS.get(output.suffix.lower() if output else ".csv")
    if exporter is None:
        raise click.UsageError(f"Name the output {listed(_EXPORTERS)}. LibreOffice opens both.")
    versions = catalogs.versions_of(system)
    try:
        source, kinds = versions.get(version), system_by_id(system).kinds_named(kind)
    except Problem as problem:
        raise CannotRun(str(problem)) from None
    inherited = versions.get(source.extends).entries if own and source.extends else {}
    entries = [
        entry
        for entry in (*source.parts, *source.by_kind.get(TABLE, []))
        if (kinds is None or entry.kind in kinds) and entry is not inherited.get(entry.id)
    ]
    if output:
        write_file(output, exporter(entries))
    else:
        click.echo(exporter(entries), nl=False)


@catalog.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--system", callback=system_id, help="For a spreadsheet: the system that it is for.")
@_sheet_options
def check(paths: Sequence[Path], system: str | None, extends: str | None, **options: Any) -> None:
    """Check catalog files, folders of them, or spreadsheets. Exits 1 if one is faulty."""
    files = [file for path in paths for file in (catalog_files(path) if path.is_dir() else [path])]
    if not files:
        raise CannotRun("Found no catalog to check.")
    faulty = False
    for file in files:
        try:
            if file.suffix.lower() == ".json":
                made, data = checked_catalog(file)
            elif system:
                head = {"system": system, "version": "sheet-0.0.0", "extends": extends}
                made, data = _imported(str(file), head, None, Options(**options))
            else:
                raise click.UsageError("A spreadsheet needs --system.")
            print_text(_summary(str(file), made, data) + "\n")
        except CatalogError as error:
            faulty = True
            print_text("".join(f"{inert(line)}\n" for line in str(error).split("\n")), err=True)
        except Problem as problem:
            faulty = True
            _tell(str(file), problem)
    sys.exit(faulty)


def _imported(
    file: str, head: dict[str, Any], folder: Path | None, options: Options
) -> tuple[Catalog, dict[str, Any]]:
    """The catalog, and its file's data. It may extend a group's version in `folder`."""
    system = system_by_id(head["system"])
    with click.open_file(file, "rb") as stream:
        sheets = Import(stream.read(limits.SPREADSHEET_BYTES + 1), system, options)
    for notice in sheets.notices:
        click.echo(inert(f"{file}: {notice}"), err=True)
    try:
        versions = versions_beside(system.id, folder)
        if head["extends"]:
            head = head | {"extends": versions.get(head["extends"]).version}
    except (CatalogError, Problem) as error:
        raise CannotRun(str(error)) from None
    if not head["extends"] and system.tables_lacking({t["id"] for t in sheets.data["tables"]}):
        head = head | {"extends": versions.newest}
    made: tuple[Catalog, dict[str, Any]] = sheets.loaded(lambda data: versions.made_of(head | data))
    return made


def _tell(file: str, problem: Problem) -> None:
    told = problem.to_json()
    for error in told["errors"]:
        place = f"line {error['line']}" if "line" in error else error["pointer"]
        click.echo(inert(": ".join(filter(None, (file, place, error["detail"])))), err=True)
    if omitted := told.get("errors_omitted"):
        click.echo(f"It has {omitted:,} more that are not listed.", err=True)


def _summary(file: str, made: Catalog, data: dict[str, Any]) -> str:
    parts, tables = (len(data.get(key, ())) for key in ("entries", "tables"))
    base = f", added to {made.extends}" if made.extends else ""
    counts = f"{counted(parts, 'part')} and {counted(tables, 'table')}"
    return inert(f"{file}: {counts} for {made.system}{base}.")


def _file_bytes(data: dict[str, Any]) -> bytes:
    """An entry to a line, as in our own files, so that a change to one shows as one line."""

    def member(key: str, value: Any) -> bytes:
        if not isinstance(value, list):
            return b'  "%s": %s' % (key.encode(), json_bytes(value))
        rows = b",".join(b"\n    " + json_bytes(entry) for entry in value)
        return b'  "%s": [%s\n  ]' % (key.encode(), rows)

    return b"{\n%s\n}\n" % b",\n".join(member(*each) for each in data.items() if each[1])
