"""The catalogs of every system: ours, and those in a group's own folders."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from mechwright import data
from mechwright.catalog_versions import GROUP_VERSION, CatalogError, CatalogVersions
from mechwright.core import limits
from mechwright.core.catalogs.catalog import Catalog
from mechwright.core.inputs.scalars import choice, title
from mechwright.core.inputs.shapes import load
from mechwright.core.names import listed
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem, too_large
from mechwright.reading.json_text import parse_checked_json
from mechwright.reading.layout import json_layout
from mechwright.reading.positions import Positions
from mechwright.reading.text import decode
from mechwright.systems import SYSTEM_IDS, system_by_id

FOLDERS_VARIABLE = "MECHWRIGHT_CATALOGS"


class Catalogs:
    def __init__(self, folders: Iterable[Path] = ()) -> None:
        """Each of `folders` is laid out as ours is: `<system>/<version>.json`."""
        self._by_system: dict[str, CatalogVersions] = {}
        self.folders = list({folder.resolve(): folder for folder in folders}.values())
        self._theirs = [path for folder in self.folders for path in _files_in(folder)]
        # A group's faulty file is refused now, and not when a design first asks for it.
        for path in self._theirs:
            try:
                self.versions_of(path.parent.name).get(path.stem)
            except CatalogError as error:
                raise _with_lines(error) from None

    def with_folders(self, more: Iterable[Path]) -> "Catalogs":
        folders = [*self.folders, *more]
        return self if folders == self.folders else Catalogs(folders)

    def versions_of(self, system_id: str) -> CatalogVersions:
        if system_id not in self._by_system:
            theirs = [path for path in self._theirs if path.parent.name == system_id]
            self._by_system[system_id] = CatalogVersions(
                system_by_id(system_id), data.CATALOGS / system_id, theirs, parse_checked_json
            )
        return self._by_system[system_id]

    def all(self) -> list[Catalog]:
        systems = map(self.versions_of, SYSTEM_IDS)
        return [versions.get(version) for versions in systems for version in versions.names]


def versions_beside(system_id: str, folder: Path | None) -> CatalogVersions:
    """Ours, and a group's versions in `folder` or else where MECHWRIGHT_CATALOGS says.

    Only those that are asked for are read, so a faulty one does not stand in the way of the rest.
    """
    listed_folders = filter(None, os.environ.get(FOLDERS_VARIABLE, "").split(os.pathsep))
    folders = [Path(each, system_id) for each in listed_folders] + ([folder] if folder else [])
    paths = {path.stem: path for each in folders for path in sorted(each.glob("*.json"))}
    theirs = [path for stem, path in paths.items() if GROUP_VERSION.fullmatch(stem)]
    ours = data.CATALOGS / system_id
    return CatalogVersions(system_by_id(system_id), ours, theirs, parse_checked_json)


def checked_catalog(path: Path) -> tuple[Catalog, dict[str, Any]]:
    """One catalog file, wherever it is, and its data. Raises CatalogError if it is faulty."""
    with path.open("rb") as file:
        raw = file.read(limits.BATCH_BYTES + 1)
    try:
        if len(raw) > limits.BATCH_BYTES:
            raise too_large("The file", limits.BATCH_BYTES)
        given = parse_checked_json(raw)
        system_id, version = _system_and_version(given)
        ours = data.CATALOGS / system_id / path.name
        may_be_named_so = GROUP_VERSION.fullmatch(version) or (
            ours.exists() and ours.read_bytes() == raw
        )
        if version != path.stem or not may_be_named_so:
            detail = "A version is its file's name, and has the group's name, as in club-1.0.0."
            raise Problem(WRONG_SHAPE, Flaw("invalid-value", detail, "/version"))
        return versions_beside(system_id, path.parent).made_of(given)
    except Problem as problem:
        raise _with_lines(CatalogError(path, problem)) from None
    except CatalogError as error:  # a version that it extends
        raise _with_lines(error) from None


def _system_and_version(given: Any) -> tuple[str, str]:
    if not isinstance(given, dict):
        raise Problem(WRONG_SHAPE, Flaw("wrong-type", "A catalog is an object."))
    system_id = load(choice("", SYSTEM_IDS), given.get("system"), "/system")
    return system_id, load(title(), given.get("version"), "/version")


def _with_lines(error: CatalogError) -> CatalogError:
    flaws = error.problem.flaws
    # Only a file that parses has flaws with pointers.
    if not any(flaw.pointer for flaw in flaws):
        return error
    positions = Positions(decode(error.path.read_bytes()), json_layout)
    placed = (replace(flaw, line=positions.of_pointer(flaw.pointer).line) for flaw in flaws)
    return CatalogError(error.path, Problem(error.problem.status, *placed))


def is_group_catalog(path: Path) -> bool:
    """Whether it is named and placed as a group's version is."""
    is_placed = path.suffix == ".json" and path.parent.name in SYSTEM_IDS
    return is_placed and GROUP_VERSION.fullmatch(path.stem) is not None


def catalog_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.json")) + sorted(folder.glob("*/*.json"))


def _files_in(folder: Path) -> list[Path]:
    paths = catalog_files(folder)
    misplaced = [path for path in paths if path.parent.name not in SYSTEM_IDS]
    if misplaced or not paths:
        layout = listed(f"{system_id}/" for system_id in SYSTEM_IDS)
        flaw = Flaw("not-found", f"Expected catalog files in {layout} under {folder}.")
        raise CatalogError(misplaced[0] if misplaced else folder, Problem(WRONG_SHAPE, flaw))
    return paths


def configured_catalogs() -> Catalogs:
    """Ours, and those in the folders that MECHWRIGHT_CATALOGS lists."""
    return _catalogs_in(os.environ.get(FOLDERS_VARIABLE, ""))


@cache
def _catalogs_in(folders: str) -> Catalogs:
    return Catalogs(Path(folder) for folder in folders.split(os.pathsep) if folder)
