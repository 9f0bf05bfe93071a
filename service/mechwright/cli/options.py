"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from mechwright.catalog_versions import CatalogError
from mechwright.catalogs import FOLDERS_VARIABLE, Catalogs, configured_catalogs
from mechwright.cli.printing import CannotRun
from mechwright.core.inputs.scalars import Choice
from mechwright.core.inputs.shapes import load
from mechwright.core.problems import Problem
from mechwright.pipeline import Settings, default_versions
from mechwright.systems import SYSTEM_IDS

Command = Callable[..., None]


def _catalogs(context: click.Context, option: click.Parameter, folders: list[Path]) -> Catalogs:
    try:
        return Catalogs(folders) if folders else configured_catalogs()
    except CatalogError as error:
        raise CannotRun(str(error)) from None


def versions(context: click.Context, option: click.Parameter, given: list[str]) -> dict[str, str]:
    """Reads an option that is given as SYSTEM=VERSION or as VERSION."""
    try:
        return default_versions(given)
    except Problem as problem:
        raise click.BadParameter(str(problem)) from None


def _system(context: click.Context, argument: click.Parameter, given: str) -> str:
    try:
        return str(load(Choice(SYSTEM_IDS), given))
    except Problem as problem:
        raise click.BadParameter(str(problem)) from None


# Gives the command `catalogs: Catalogs`.
catalogs_option = click.option(
    "--catalogs",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    multiple=True,
    callback=_catalogs,
    metavar="DIR",
    help=f"A folder of a group's own catalog versions. Else ${FOLDERS_VARIABLE}.",
)
catalog_option = click.option(
    "--catalog",
    multiple=True,
    callback=versions,
    metavar="[SYSTEM=]VERSION",
    help="The catalog version for a design that pins none. Else the newest.",
)
waivers_option = click.option("--no-waivers", is_flag=True, help="Ignore each design's `waive`.")
system_argument = click.argument("system", callback=_system)


def with_settings(command: Command) -> Command:
    """Adds --catalog and --catalogs, and gives the command them as `settings: Settings`.

    If the command has `waivers_option`, that goes into the settings too.
    """

    @wraps(command)
    def run(
        catalogs: Catalogs, catalog: dict[str, str], no_waivers: bool = False, **others: Any
    ) -> None:
        command(settings=Settings(catalogs, catalog, waivers=not no_waivers), **others)

    return catalog_option(catalogs_option(run))
