"""Reading a group's folder into a library, for `serve`."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click

from mechwright.cli.discovery import Designs
from mechwright.cli.printing import CannotRun, inert
from mechwright.cli.sources import shown_path
from mechwright.cli.workspace import Workspace
from mechwright.core.problems import Problem
from mechwright.library import Library, LibraryDesign
from mechwright.pipeline import Settings, load_design


def service_settings(workspace: Workspace, folder: Path | None) -> Settings:
    """Only a --config judges the designs that are sent. One that is found judges its own files."""
    settings = workspace.settings_in(folder or Path.cwd())
    if not workspace.config_file:
        settings = replace(settings, leagues=())
    if folder is None:
        return settings
    # The service's own catalogs will evaluate them, whichever mechwright.toml is nearest.
    designs = list(_designs_in(folder, workspace, settings))
    if not designs:
        raise CannotRun(f"Found no design for the library in {shown_path(str(folder))}.")
    return replace(settings, library=Library(designs))


def _designs_in(folder: Path, workspace: Workspace, settings: Settings) -> Iterator[LibraryDesign]:
    """A file that cannot be evaluated is named and left out, so that it stops no other."""
    paths: dict[str, str] = {}
    for source in Designs([str(folder)], workspace):
        id_ = shown_path(os.path.relpath(source.path, folder)).rpartition(".")[0]
        try:
            loaded = load_design(source.document().data, settings.under(source.settings.leagues))
        except Problem as problem:
            _leave_out(source.path, str(problem))
            continue
        if paths.setdefault(id_, source.path) == source.path:
            design = LibraryDesign.of(id_, loaded.canonical(), source.file_type.name, source.raw)
            yield replace(design, leagues=source.settings.leagues)
        else:
            _leave_out(source.path, f"{shown_path(paths[id_])} already has the id {id_}.")


def _leave_out(path: str, reason: str) -> None:
    click.echo(inert(f"{shown_path(path)} is left out of the library. {reason}"), err=True)
