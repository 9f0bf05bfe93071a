"""Options that several commands share."""

import re
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from mechwright.catalog_versions import CatalogError
from mechwright.catalogs import FOLDERS_VARIABLE, Catalogs, configured_catalogs
from mechwright.cli.printing import CannotRun
from mechwright.cli.workspace import CONFIG_NAME, Workspace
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


def system_id(context: click.Context, argument: click.Parameter, given: str | None) -> str | None:
    try:
        return None if given is None else str(load(Choice(SYSTEM_IDS), given))
    except Problem as problem:
        raise click.BadParameter(str(problem)) from None


_catalogs_option = click.option(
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
_config_option = click.option(
    "--config",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help=f"A group's settings and leagues. Else the nearest {CONFIG_NAME}.",
)
waivers_option = click.option("--no-waivers", is_flag=True, help="Ignore each design's `waive`.")
system_argument = click.argument("system", callback=system_id)


def with_workspace(command: Command) -> Command:
    """Adds --catalog, --catalogs and --config, and gives the command `workspace: Workspace`.

    If the command has `waivers_option`, that goes into its settings too.
    """

    @wraps(command)
    def run(
        catalogs: Catalogs,
        catalog: dict[str, str],
        config: Path | None,
        no_waivers: bool = False,
        **others: Any,
    ) -> None:
        settings = Settings(catalogs, catalog, waivers=not no_waivers)
        command(workspace=Workspace(settings, config), **others)

    return catalog_option(_catalogs_option(_config_option(run)))


def with_settings(command: Command) -> Command:
    """For a command that reads no design's file. It gets the working folder's `settings`."""

    @wraps(command)
    def run(workspace: Workspace, **others: Any) -> None:
        command(settings=workspace.settings_in(Path.cwd()), **others)

    return with_workspace(run)


def catalogs_option(command: Command) -> Command:
    """Adds --catalogs and --config, and gives the command `catalogs: Catalogs`."""

    @wraps(command)
    def run(catalogs: Catalogs, config: Path | None, **others: Any) -> None:
        settings = Workspace(Settings(catalogs), config).settings_in(Path.cwd())
        command(catalogs=settings.catalogs, **others)

    return _catalogs_option(_config_option(run))


def service_address(context: click.Context, option: click.Parameter, given: str | None) -> Any:
    if given is not None and not re.fullmatch(r"https?://[^\s#?]+", given):
        raise click.BadParameter("Give an address such as https://mechs.example.")
    return given
