"""Reading a group's folder into a library, for `serve`."""

import os
from collections.abc import Iterator
from pathlib import Path

import click

from mechwright.cli.discovery import Designs
from mechwright.cli.printing import CannotRun, inert
from mechwright.cli.sources import shown_path
from mechwright.core.problems import Problem
from mechwright.library import Library, LibraryDesign
from mechwright.pipeline import Settings, load_design


def read_library(folder: Path, settings: Settings) -> Library:
    """A file that cannot be evaluated is named and left out, so that it stops no other."""
    designs = list(_designs_in(folder, settings))
    if not designs:
        raise CannotRun(f"Found no design for the library in {shown_path(str(folder))}.")
    return Library(designs)


def _designs_in(folder: Path, settings: Settings) -> Iterator[LibraryDesign]:
    paths: dict[str, str] = {}
    for source in Designs([str(folder)], settings):
        id_ = shown_path(os.path.relpath(source.path, folder)).rpartition(".")[0]
        try:
            loaded = load_design(source.document().data, settings)
        except Problem as problem:
            _leave_out(source.path, str(problem))
            continue
        if paths.setdefault(id_, source.path) == source.path:
            yield LibraryDesign.of(id_, loaded.canonical(), source.file_type.name, source.raw)
        else:
            _leave_out(source.path, f"{shown_path(paths[id_])} already has the id {id_}.")


def _leave_out(path: str, reason: str) -> None:
    click.echo(inert(f"{shown_path(path)} is left out of the library. {reason}"), err=True)
